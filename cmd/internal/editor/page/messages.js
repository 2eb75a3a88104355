// This words Go's messages for the page, and shows short news.

import { byId, setText } from "./stage/dom.js";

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
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @param {string} message */
export function explain(message) {
  const { cause, part, line } = parseMessage(message);
  return line ? `Line ${line} of the ${part}: ${cause}.` : sentence(cause);
}

let fading = 0;

/** @param {string} news */
export function announce(news) {
  setText("news", news);
  clearTimeout(fading);
  fading = setTimeout(() => byId("news").replaceChildren(), 2500 + 50 * news.length);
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
