// This says in words what an edit would do.

import { explain, sentence } from "./messages.js";
/** @import {Outcome, Preview, Reply, View} from "./types.js" */

/** @type {Record<string, string>} */
const subjects = {
  brick: "A brick here", platform: "A platform here", erase: "Erasing this", start: "The start here", goal: "A goal here", stone: "A stone here",
};

/**
 * Returns the effect on the verdict, and a detail.
 * @param {string} tool
 * @param {View} view as it is now
 * @param {Reply<Preview>} reply
 */
export function describeEdit(tool, { outcome, stats }, { answers, failure = { text: "" } }) {
  if (!answers) return [`${subjects[tool]} leaves the puzzle without an answer`, explain(failure)];
  const [after] = answers;
  const effect = `${subjects[tool]} ${effectOn(outcome, after.outcome)}`;
  if (after.broken && tool !== "start" && tool !== "goal") return [effect, sentence(after.broken)];
  const change = (/** @type {string} */ name, /** @type {number | undefined} */ from, /** @type {number} */ to) =>
    from === undefined || from === to ? `${name} = ${to}` : `${name} = ${from} → ${to}`;
  return [effect, `${change("n", stats?.n, after.n)}, ${change("m", stats?.m, after.m)}`];
}

/**
 * @param {Outcome | null} before
 * @param {Outcome} after
 */
function effectOn(before, after) {
  if (!before?.reachable) return after.reachable ? `opens a path of cost ${after.cost}` : `${before ? "still leaves" : "leaves"} no path`;
  if (!after.reachable) return `cuts ${{ 1: "the only route", 2: "both routes" }[before.routes] ?? "every route"}`;
  if (after.cheapest !== before.cheapest) return `makes the cheapest cost ${after.cheapest}, not ${before.cheapest}`;
  if (after.routes !== before.routes && after.routes && before.routes) return `makes ${after.routes} ${after.routes === "1" ? "route" : "routes"}, not ${before.routes}`;
  return "does not change the answer";
}
