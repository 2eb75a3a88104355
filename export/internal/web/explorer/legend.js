// The legend names only what is in the picture as it is lit.

import { element } from "../stage/dom.js";
import { nodeSample, routeSample, sampleOf } from "../stage/samples.js";
/** @import {Model} from "../stage/model.js" */
/** @import {Lighting} from "../stage/painter.js" */

/**
 * @param {Model} model
 * @param {Lighting} lighting
 */
export function legendOf(model, lighting) {
  if (!model.legend) return [];
  const entry = (/** @type {HTMLElement} */ sample, /** @type {string} */ text) => element("li", {}, sample, text);
  const roles = new Set(model.nodes.map((node, vertex) => (lighting.hasOwnStyles && node.own ? "" : lighting.roleOf(vertex))));
  const named = ["start", "goal", "dead end", "not reached", "waiting", "current", "done"].filter((role) => roles.has(role));
  const scenery = model.legend.filter((sample) => lighting.hasBarrier || !sample.isBarrier);
  return [
    ...(lighting.highlight.length > 0 ? [entry(routeSample(model), lighting.tags ? "path found" : "cheapest route")] : []),
    ...named.map((role) => entry(nodeSample(model, role), role)),
    ...scenery.map(({ width, shapes, text }) => entry(sampleOf(width, shapes), text)),
  ];
}
