// This writes edited cells back into the text, so that titles, comments, brackets and separators stay.
// Only Go knows how a text is read. So this proposes texts, and the session keeps the first that reads back as meant.

import { isGrid, tilesOf } from "./brushes.js";
/** @import {Sheet} from "./types.js" */

/** What people put between two cells. */
const separators = ["", " ", ",", ", ", ";", "; ", "\t", "|", " | ", '","', '", "', "','", "', '", "\n", "\r\n", ",\n", ",\r\n"];

/** What they put between two rows. */
const glueSigns = /^[\s"'[\](){},;|]+$/;

const mostProposals = 20;

/**
 * Returns texts that may hold these rows in place of those that were read, the likeliest first.
 * @param {Sheet} sheet
 * @param {string[][]} rows
 * @returns {{text: string, isPlain: boolean}[]}
 */
export function proposeTexts(sheet, rows) {
  const { count, source } = sheet;
  const { text } = source;
  const hasLongCells = [source.rows, rows].some((grid) => grid.some((row) => row.some((cell) => [...cell].length > 1)));
  const needsSeparator = !isGrid(sheet) || hasLongCells;
  const proposals = [];
  const styles = separators.slice(needsSeparator ? 1 : 0).map((separator) => ({ separator, blank: "" }));
  // A spreadsheet writes nothing for an empty field.
  if (isGrid(sheet)) styles.push(...[",", ";", "\t", '","'].map((separator) => ({ separator, blank: tilesOf(sheet).empty })));
  for (const { separator, blank } of styles) {
    const lines = (/** @type {string[][]} */ grid) => grid.map((row) => row.map((cell) => (cell === blank ? "" : cell)).join(separator));
    for (const { start, end, glue } of findBlocks(text, lines(source.rows))) {
      if (proposals.length === mostProposals) break;
      proposals.push({ text: text.slice(0, start) + lines(rows).join(glue) + text.slice(end), isPlain: false });
    }
  }
  if (count === 1) { // The plain form would lose the other puzzles.
    proposals.push({ text: rows.map((row) => `${row.join(needsSeparator ? " " : "")}\n`).join(""), isPlain: true });
  }
  return proposals;
}

/**
 * Finds where the lines follow one another, with the same glue between each two.
 * @param {string} text
 * @param {string[]} lines
 */
function* findBlocks(text, lines) {
  const longestGlue = 200;
  const [first, second] = lines;
  if (first === "") return;
  for (let start = text.indexOf(first); start >= 0; start = text.indexOf(first, start + 1)) {
    const after = text.slice(start + first.length, start + 2 * first.length + longestGlue);
    const glue = second === undefined ? "\n" : after.slice(0, Math.max(after.indexOf(second), 0));
    const block = glueSigns.test(glue) ? lines.join(glue) : null;
    if (block && text.startsWith(block, start)) yield { start, end: start + block.length, glue };
  }
}

/**
 * @param {string[][]} some
 * @param {string[][]} others
 */
export function areSameRows(some, others) {
  return JSON.stringify(some) === JSON.stringify(others);
}

/**
 * Reports whether Go has read the cells that were meant, with the same meaning and beside as many other puzzles.
 * @param {Sheet | null} read
 * @param {Sheet} meant
 */
export function readsAsMeant(read, meant) {
  return read !== null && areSameRows(read.rows, meant.rows) && read.count === meant.count && read.tiles?.start === meant.tiles?.start;
}
