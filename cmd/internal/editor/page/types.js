// These are the types that the page shares with Go, and among its modules.

/**
 * A puzzle with all that shapes its answer. An edit makes another. It changes only when its rows become text.
 * @typedef {object} Draft
 * @property {string} id the same for all edits of one puzzle
 * @property {boolean} isChanged whether the user has changed it since it was opened
 * @property {string} puzzle its kind, where "graph" stands for all graph files
 * @property {string} name of the file that it came from, or ""
 * @property {string} text
 * @property {string[][]} [rows] an edit of the cells, until Go has written it into the text
 * @property {string} rules the rule file, for the kind "custom"
 * @property {string} ruleSet Mario's rules, or "" for those that the text implies
 * @property {number} jumpHeight
 * @property {number} glide
 * @property {Record<string, number>} cost by kind of move
 * @property {string[]} without the kinds of move that are switched off
 * @property {number} number which of the text's puzzles, from 1
 * @property {string[]} avoid the vertices that are blocked
 * @property {string[][]} avoidEdges the ends of the edges that are blocked
 * @property {string[]} via the waypoints, in order
 * @property {string} shade as for the flag of that name, or ""
 * @property {Record<string, string>} set the values of a rule file's options
 * @property {string} start of a graph file, or "" for the one that it marks
 * @property {string[]} goals likewise
 * @property {boolean} undirected whether each edge of a graph file goes both ways
 */

/**
 * What a tool is used on: a vertex, or the two ends of an edge.
 * @typedef {{place?: string, edge?: string[]}} Target
 */

/**
 * The text as cells, top row first. Numbers are one row.
 * @typedef {object} Sheet
 * @property {"tiles" | "cells" | "stones" | "numbers"} form
 * @property {string[][]} rows
 * @property {TileSet} [tiles]
 * @property {number} count how many puzzles the text holds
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
 * @property {string} through the waypoints in words, if they decide the route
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
 * @property {Message | null} problem why the rest is missing
 * @property {string} lacks "start" or "goal", if that is the problem
 * @property {string} rules
 * @property {boolean} can_price
 * @property {string} why_no_search
 * @property {FilmRecord | null} film if the algorithm is "game"
 * @property {string} why_no_shade
 * @property {Changes} changes
 * @property {RuleOption[]} options
 */

/**
 * The blocks and the waypoints that are in the graph, with its n and m before the blocks.
 * @typedef {{avoid: string[], avoid_edge: string[][], waypoints: string[], n: number, m: number}} Changes
 */

/** @typedef {{name: string, default: string}} RuleOption */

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

/** @typedef {{outcome: Outcome | null, lacks: string, n: number, m: number, broken: string}} Preview */
/** @typedef {{text: string, n: number, m: number, proved: boolean}} Largest */
/** @typedef {{reachable: boolean, from: string, to: string | null}} Reach */
/** @typedef {{edits: {field: string, set: string}[] | null, fewest: boolean}} Repair */

/**
 * A request is one of docs/stream.md, with the verbs and the keys of Go's package api.
 * @typedef {Record<string, unknown>} Request
 */

/**
 * @template [Answer=unknown]
 * @typedef {object} Reply
 * @property {Answer[]} [answers]
 * @property {string} [output]
 * @property {string} [output_base64]
 * @property {Message[]} [notes]
 * @property {string} [error] as the command line would print it
 * @property {Message} [failure] the same error in parts
 * @property {{text: string, is_plain: boolean, is_rejected: boolean}} [edit] the text with the request's rows in it
 */

/**
 * An error or a note. The file is "stdin" or "rules_text", and the advice names a flag.
 * @typedef {{text: string, advice?: string, option?: string, file?: string, line?: number, column?: number}} Message
 */

/** @typedef {{puzzle: string, title: string, text: string, rules: string, goal: string}} Example */
/** @typedef {{has_server: boolean, file: string, puzzle: string, examples: Example[]}} Setup */

export {};
