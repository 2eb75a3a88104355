// These are the edits, as functions from a sheet to new rows. They know nothing of the page.

/** @import {Cell, Sheet, TileSet} from "./types.js" */

/** @type {TileSet} A rule file gives its cells their meaning, and most use these. */
const usualTiles = { brick: "#", empty: ".", platform: "", start: "S", goal: "G", has_one_goal: false };

/** @param {Sheet} sheet */
export function isGrid(sheet) {
  return sheet.form === "tiles" || sheet.form === "cells";
}

/** @param {Sheet} sheet */
export function tilesOf(sheet) {
  return sheet.tiles ?? usualTiles;
}

/**
 * @param {Sheet} sheet
 * @param {Cell} cell
 * @returns {string | undefined}
 */
export function textAt({ rows }, { x, y }) {
  return rows[rows.length - 1 - y]?.[x];
}

/**
 * Returns the tools that change a sheet.
 * @param {Sheet} sheet
 * @param {string} rules the rule file
 */
export function brushesFor(sheet, rules) {
  if (sheet.form === "stones") return ["stone", "erase"];
  if (sheet.form === "numbers") return ["write"];
  if (sheet.form === "tiles") return ["brick", ...(tilesOf(sheet).platform ? ["platform"] : []), "erase", "start", "goal"];
  const isUsed = (/** @type {string} */ tile) => rules.includes(`"${tile}"`) || sheet.rows.some((row) => row.includes(tile));
  const named = /** @type {const} */ (["brick", "start", "goal"]).filter((tool) => isUsed(usualTiles[tool]));
  return [...named, ...(named.length > 0 ? ["erase"] : []), "write"];
}

/**
 * Reports whether a tool makes strokes on a sheet.
 * @param {Sheet} sheet
 * @param {string} rules
 * @param {string} tool
 */
export function canPaint(sheet, rules, tool) {
  return tool !== "write" && brushesFor(sheet, rules).includes(tool);
}

/**
 * Returns the rows after a stroke through some cells.
 * @param {Sheet} sheet
 * @param {string} tool
 * @param {Cell[]} stroke
 */
export function paint(sheet, tool, stroke) {
  if (sheet.form === "stones") return [paintStones(sheet.rows[0], tool, stroke)];
  const tiles = tilesOf(sheet);
  const inside = stroke.filter((cell) => textAt(sheet, cell) !== undefined);
  if (inside.length === 0) return sheet.rows;
  if (tool === "start" || tool === "goal") return moveMark(sheet, tool, inside[0], inside[inside.length - 1]);
  const written = tool === "erase" ? tiles.empty : tool === "platform" ? tiles.platform : tiles.brick;
  // A stroke spares the marks, and a pipe that is solid already stays a pipe.
  const spared = tiles.start + (tool === "erase" ? "" : tiles.goal) + written;
  const changed = inside.filter((cell) => !isOneOf(spared, textAt(sheet, cell)));
  return withCells(sheet, changed, written[0]);
}

/**
 * @param {string} characters
 * @param {string | undefined} text
 */
export function isOneOf(characters, text) {
  return text?.length === 1 && characters.includes(text);
}

/**
 * @param {Sheet} sheet
 * @param {{x: number, y: number}[]} cells
 * @param {string} text
 */
export function withCells({ rows }, cells, text) {
  const copy = rows.map((row) => [...row]);
  for (const { x, y } of cells) copy[rows.length - 1 - y][x] = text;
  return copy;
}

/**
 * Puts a mark where a drag ends. A goal is moved if the drag began on one, and is otherwise added.
 * @param {Sheet} sheet
 * @param {"start" | "goal"} mark
 * @param {Cell} from
 * @param {Cell} to
 */
function moveMark(sheet, mark, from, to) {
  const tiles = tilesOf(sheet);
  if (isOneOf(tiles.start + tiles.goal, textAt(sheet, to))) return sheet.rows;
  const isSingle = mark === "start" || tiles.has_one_goal;
  const height = sheet.rows.length;
  const rows = sheet.rows.map((row, i) => row.map((text, x) => {
    const isLifted = isOneOf(tiles[mark], text) && (isSingle || (x === from.x && height - 1 - i === from.y));
    return isLifted ? tiles.empty : text;
  }));
  return withCells({ ...sheet, rows }, [to], tiles[mark][0]);
}

/**
 * @param {string[]} stones
 * @param {string} tool
 * @param {Cell[]} stroke
 */
function paintStones(stones, tool, stroke) {
  const touched = stroke.map((cell) => cell.column);
  if (tool === "erase") return stones.filter((stone, i) => i === 0 || !touched.includes(stone));
  return [...new Set([...stones, ...touched])].sort((a, b) => (BigInt(a) < BigInt(b) ? -1 : 1));
}

/**
 * Adds or drops columns at the right and rows at the top, so that every field keeps its name. The floor goes on.
 * @param {Sheet} sheet
 * @param {number} width
 * @param {number} height
 */
export function resize(sheet, width, height) {
  const { brick, empty } = tilesOf(sheet);
  const isNumbers = sheet.rows.every((row) => row.every((text) => /^-?\d+$/.test(text))) && sheet.form !== "tiles";
  const blank = isNumbers ? "1" : empty;
  const bottomFirst = sheet.rows.toReversed();
  const floor = sheet.form === "tiles" && isOneOf(brick, bottomFirst[0].at(-1)) ? brick[0] : blank;
  const row = (/** @type {number} */ y) => Array.from({ length: width }, (_, x) => bottomFirst[y]?.[x] ?? (y === 0 ? floor : blank));
  return Array.from({ length: height }, (_, y) => row(y)).reverse();
}

/**
 * @param {string[][]} some
 * @param {string[][]} others
 */
export function areSameRows(some, others) {
  return JSON.stringify(some) === JSON.stringify(others);
}
