// The page has one kind of puzzle for any graph, where Go has one for each format. The text tells which is meant.

/** @import {Draft} from "./types.js" */

/** These are Go's kinds. */
export const graphFormats = ["dot", "edges", "graphml"];

/** @param {string} text */
export function graphFormatOf(text) {
  const longestPreamble = 20_000;
  const beginning = text.slice(0, longestPreamble).replace(/\/\*[^]*?\*\/|^[ \t]*(\/\/|#|```).*$/gm, "").trimStart();
  if (/^<(\?xml|!--|!DOCTYPE|graphml)/i.test(beginning)) return "graphml";
  return /^(strict\s+)?(di)?graph\b\s*("[^"]*"|[^\s{]+)?\s*\{/i.test(beginning) ? "dot" : "edges";
}

/**
 * Returns the name that Go and links have for a draft's kind.
 * @param {Draft} draft
 */
export function kindOf({ puzzle, text }) {
  return puzzle === "graph" ? graphFormatOf(text) : puzzle;
}

/**
 * Is the inverse of kindOf.
 * @param {string} kind
 */
export function puzzleOf(kind) {
  return graphFormats.includes(kind) ? "graph" : kind;
}
