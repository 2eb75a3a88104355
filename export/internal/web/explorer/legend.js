// The legend names only what is in the picture as it is lit.

import { element } from "../stage/dom.js";
import { nodeSample, routeSample, sampleOf } from "../stage/samples.js";
/** @import {Network} from "../stage/network.js" */
/** @import {Lighting} from "../stage/painter.js" */

/**
 * @param {Network} network
 * @param {Lighting} lighting
 */
export function legendOf({ model, movesOff }, lighting) {
  if (!model.legend) return [];
  const entry = (/** @type {HTMLElement} */ sample, /** @type {string} */ text) => element("li", {}, sample, text);
  const roles = new Set(model.nodes.map((node, vertex) => (lighting.hasOwnStyles && node.own ? "" : lighting.roleOf(vertex))));
  const named = ["start", "goal", "dead end", "not reached", "waiting", "current", "done"].filter((role) => roles.has(role));
  const scenery = model.legend.filter((sample) => lighting.hasBarrier || !sample.isBarrier);
  return [
    ...(lighting.highlight.length > 0 ? [entry(routeSample(model), lighting.highlightName ?? "cheapest route")] : []),
    ...named.map((role) => entry(nodeSample(model, role), role)),
    ...scenery.map(({ width, shapes, text, isKey }) => entry(sampleOf(width, shapes), isKey && movesOff.size > 0 ? `${text} (with all moves on)` : text)),
  ];
}
