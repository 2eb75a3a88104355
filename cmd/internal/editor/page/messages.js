// This words Go's messages for the page, and shows short news.

import { setText } from "./stage/dom.js";
/** @import {Message} from "./types.js" */

/**
 * Returns the part of the page that has the line of a message.
 * @param {Message} message
 */
export function partOf({ file }) {
  return file === "rules_text" ? "rules" : "text";
}

/** @param {string} text */
export function sentence(text) {
  return text.replace(/^(?!n and m)(dp\b|.)/, (first) => first.toUpperCase()) + (/[.?!]$/.test(text) ? "" : ".");
}

/**
 * @param {Message} message
 * @param {Record<string, string>} fields what the page calls the options that it has fields for
 */
export function explain(message, fields = {}) {
  const { option = "", line, text, advice } = message;
  const place = line ? `line ${line} of the ${partOf(message)}` : fields[option];
  return sentence((place ? `${place}: ` : "") + text + (advice ? `; on the command line, ${advice}` : ""));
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
