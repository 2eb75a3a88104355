// This words Go's messages for the page, and shows short news.

import { setText } from "./stage/dom.js";

/**
 * Splits a message into its cause, and its place in the text or the rule file if it has one.
 * @param {string} message
 */
export function parseMessage(message) {
  const [first] = message.split("\n");
  // An error of the whole puzzle has the line on which that begins, which is not where the fault is.
  const rest = first.replace(/^stdin(:\d+(#\d+)?)?: /, "");
  const [prefix = "", file, line = 0, column = 0] = rest.match(/^(stdin|rules_text)(?::(\d+))?(?::(\d+))?: /) ?? [];
  const cause = rest.slice(prefix.length).replace(/; ([^;]*--[a-z])/, "; on the command line, $1");
  return { cause, part: file === "rules_text" ? "rules" : "text", line: Number(line), column: Number(column) };
}

/** @param {string} text */
export function sentence(text) {
  return text.replace(/^(dp\b|.)/, (first) => first.toUpperCase()) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @param {string} message */
export function explain(message) {
  const { cause, part, line } = parseMessage(message);
  return sentence(line ? `line ${line} of the ${part}: ${cause}` : cause);
}

let fading = 0;

/** @param {string} news */
export function announce(news) {
  setText("news", news);
  clearTimeout(fading);
  fading = setTimeout(clearNews, 2500 + 50 * news.length);
}

export function clearNews() {
  setText("news", "");
}

/**
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    announce(`Copied ${what}.`);
  } catch {
    announce(`The browser does not let this page copy. Select ${what}, and copy by hand.`);
  }
}
