// This writes edited cells back into the text. Titles, comments, brackets and separators stay as they were.

/** @import {Sheet} from "./types.js" */

/** What people put between two cells. */
const separators = ["", " ", ",", ", ", ";", "; ", "\t", "|", " | ", '","', '", "', "','", "', '", "\n", "\r\n", ",\n", ",\r\n"];

/**
 * Returns the text with other cells in place of the sheet's. If those cannot be found in it, the
 * cells are written plainly and isPlain says so. It returns null if that would lose other puzzles.
 * @param {string} text
 * @param {Sheet} sheet
 * @param {string[][]} rows
 * @returns {{text: string, isPlain: boolean} | null}
 */
export function writeRows(text, sheet, rows) {
  const isMiscounted = sheet.judge && rows[0].length !== sheet.rows[0].length;
  const hasLongCells = [sheet.rows, rows].some((grid) => grid.some((row) => row.some((cell) => [...cell].length > 1)));
  const needsSeparator = sheet.form === "stones" || sheet.form === "numbers" || hasLongCells;
  for (const separator of isMiscounted ? [] : separators.slice(needsSeparator ? 1 : 0)) {
    const block = findBlock(text, sheet.rows.map((row) => row.join(separator)));
    if (!block) continue;
    const written = rows.map((row) => row.join(separator)).join(block.glue);
    return { text: text.slice(0, block.start) + written + text.slice(block.end), isPlain: false };
  }
  if (sheet.count > 1) return null;
  return { text: rows.map((row) => `${row.join(needsSeparator ? " " : "")}\n`).join(""), isPlain: true };
}

/**
 * Finds the one place where the lines follow one another, with the same glue between each two.
 * @param {string} text
 * @param {string[]} lines
 */
function findBlock(text, lines) {
  const escape = (/** @type {string} */ literal) => literal.replace(/[^\w\s]/g, (sign) => ("\\^$.*+?()[]{}|/".includes(sign) ? `\\${sign}` : sign));
  if (!text.includes(lines[0])) return null;
  const [first, second] = lines.map(escape);
  // The glue has no letter or digit. The signs around the block show that it is not a part of something longer.
  const opening = new RegExp(`(?<=^|[\\s"'[({=:])${first}${second ? `(?=([\\s"'[\\](){},;|]+?)${second})` : ""}`, "g");
  const blocks = [];
  for (const match of text.matchAll(opening)) {
    const glue = match[1] ?? (text.includes("\r\n") ? "\r\n" : "\n");
    const block = lines.join(glue);
    const end = match.index + block.length;
    const endsHere = /^([ \t,;]*([\r\n]|$)|\s*,?\s*["'\])}]|\s*(#|\/\/))/.test(text.slice(end, end + 200));
    if (text.startsWith(block, match.index) && endsHere) blocks.push({ start: match.index, end, glue });
  }
  return blocks.length === 1 ? blocks[0] : null;
}
