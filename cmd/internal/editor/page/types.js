// These are the types that the page shares with Go, and among its modules.

/**
 * A puzzle with all that shapes its answer. It never changes: an edit makes another.
 * @typedef {object} Draft
 * @property {string} puzzle its kind
 * @property {string} name of the file that it came from, or ""
 * @property {string} text
 * @property {string} rules the rule file, for the kind "custom"
 * @property {string} ruleSet Mario's rules, or "" for those that the text implies
 * @property {number} jumpHeight
 * @property {number} glide
 * @property {Record<string, number>} cost by kind of move
 * @property {string[]} without the kinds of move that are switched off
 * @property {number} number which of the text's puzzles, from 1
 */

/**
 * The text as cells, top row first. Numbers are one row.
 * @typedef {object} Sheet
 * @property {"tiles" | "cells" | "stones" | "numbers"} form
 * @property {string[][]} rows
 * @property {TileSet} [tiles]
 * @property {number} count how many puzzles the text holds
 * @property {{text: string, rows: string[][]}} source what Go has last read; the page adds it
 * @property {{text: string, isPlain: boolean}[]} [proposals] the text in use and those yet to try, until Go has read an edit back
 */

/**
 * The characters for each thing in a grid. The first is the one to write.
 * @typedef {{brick: string, empty: string, platform: string, start: string, goal: string, has_one_goal: boolean}} TileSet
 */

/**
 * A cell counts from 0,0 at the bottom left. Its column is the number that the axis gives it.
 * @typedef {{x: number, y: number, column: string}} Cell
 */

/**
 * @typedef {object} Outcome
 * @property {boolean} reachable
 * @property {string} routes their number, or "" in a graph with cycles
 * @property {number} dead_ends
 * @property {string} cheapest
 * @property {string[]} why there is no route
 * @property {boolean} needs_play whether a play may cross the terrain all the same
 * @property {number} rank of the route that the rest is about
 * @property {string} cost
 * @property {string[]} moves
 * @property {string[]} route
 */

/** @typedef {{n: number, m: number, bound_n: number | null, bound_m: number | null, kinds: Record<string, number>}} Stats */

/**
 * The first answer to the verb view. It holds as much as could be found. The second is the model for the stage.
 * @typedef {object} View
 * @property {Sheet | null} sheet
 * @property {Stats | null} stats
 * @property {Outcome | null} outcome
 * @property {string} problem why the rest is missing
 * @property {string} lacks "start" or "goal", if that is the problem
 * @property {string} rules
 * @property {boolean} can_price
 * @property {string} why_no_search
 * @property {FilmRecord | null} film if the algorithm is "game"
 */

/**
 * A play on the terrain. The trail counts in cells from 0,0, and begins before the first action.
 * @typedef {{sentence: string, trail: [number, number][], actions: string[]}} FilmRecord
 */

/**
 * The first answer to the verb walk. The second is as for a view.
 * @typedef {object} Walk
 * @property {Sheet | null} sheet
 * @property {string[]} route
 * @property {string[]} moves
 * @property {string} cost
 * @property {string} refusal
 * @property {string[]} choices
 * @property {string} mark
 * @property {boolean} correct
 * @property {boolean} needs_places
 */

/** @typedef {{sheet: Sheet, outcome: Outcome, n: number, m: number, broken: string}} Preview */
/** @typedef {{reachable: boolean, from: string, to: string | null}} Reach */
/** @typedef {{edits: {field: string, set: string}[] | null, fewest: boolean}} Repair */

/**
 * A request and its reply are those of docs/stream.md.
 * @typedef {Record<string, unknown>} Request
 */

/**
 * @template [Answer=unknown]
 * @typedef {{answers?: Answer[], output?: string, output_base64?: string, notes?: string[], error?: string}} Reply
 */

/** @typedef {{puzzle: string, title: string, text: string, rules: string}} Example */
/** @typedef {{has_server: boolean, file: string, puzzle: string, examples: Example[]}} Setup */

export {};
