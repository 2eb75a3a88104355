// This says in words what an edit would do.

import { explain, sentence } from "./messages.js";
import { count } from "./stage/dom.js";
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
export function describeEdit(tool, { outcome, stats, lacks }, { answers, failure = { text: "" } }) {
  if (!answers) return [`${subjects[tool]} leaves the puzzle without an answer`, explain(failure)];
  const [after] = answers;
  if (after.lacks === "start") return [`${subjects[tool]} ${lacks === "start" ? "cannot be judged without a start" : "leaves no start"}`, "Place one with the Start tool."];
  const change = (/** @type {string} */ name, /** @type {number | undefined} */ from, /** @type {number} */ to) =>
    from === undefined || from === to ? `${name} = ${to}` : `${name} = ${from} → ${to}`;
  const sizes = `${change("n", stats?.n, after.n)}, ${change("m", stats?.m, after.m)}`;
  if (!after.outcome) return [`${subjects[tool]} ${outcome ? "leaves no goal" : effectOnSize(stats?.n ?? 0, after.n)}`, sizes];
  const effect = `${subjects[tool]} ${effectOn(outcome, after.outcome)}`;
  return [effect, after.broken && tool !== "start" && tool !== "goal" ? sentence(after.broken) : sizes];
}

/**
 * Without a goal there is no verdict to change.
 * @param {number} before
 * @param {number} after
 */
function effectOnSize(before, after) {
  if (after === before) return "keeps the number of vertices";
  return after > before ? `adds ${count(after - before, "vertex")}` : `takes away ${count(before - after, "vertex")}`;
}

/**
 * @param {Outcome | null} before
 * @param {Outcome} after
 */
function effectOn(before, after) {
  if (!before?.reachable) return after.reachable ? `opens a path of cost ${after.cost}` : `${before ? "still leaves" : "leaves"} no path`;
  if (!after.reachable) return `cuts ${before.through ? "every route through the waypoints" : ({ 1: "the only route", 2: "both routes" }[before.routes] ?? "every route")}`;
  if (after.cheapest !== before.cheapest) return `makes the cheapest cost ${after.cheapest}, not ${before.cheapest}`;
  if (after.routes !== before.routes && after.routes && before.routes) return `makes ${after.routes} ${after.routes === "1" ? "route" : "routes"}, not ${before.routes}`;
  return "does not change the answer";
}
