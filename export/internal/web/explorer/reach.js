// This answers whether one place reaches another.

import { count } from "../stage/dom.js";
import { Selection } from "../stage/selection.js";
import { lightSteps } from "./route.js";
import { routeAlong } from "./solution.js";
/** @import {Network} from "../stage/network.js" */
/** @import {Lighting} from "../stage/painter.js" */

/**
 * Lights a path with the fewest moves, or else all that the first place does reach.
 * @param {Network} network
 * @param {Lighting} plain
 * @param {{places: string[], sources: number[], targets: number[]}} question the two places as typed, and their vertices
 * @returns {{lighting: Lighting, source: number, words: string}}
 */
export function answerReach(network, plain, { places: [from, to], sources, targets }) {
  const paths = sources.map((source) => network.pathBetween(source, targets));
  const [path] = paths.filter((edges) => edges !== null).sort((a, b) => a.length - b.length);
  const within = network.model.partial ? " within these columns" : "";
  if (!path) {
    const lighting = new Selection(network, sources[0]).light({ ...plain, highlight: [] });
    return { lighting, source: sources[0], words: `No, ${from} does not reach ${to}${within}.` };
  }
  const source = sources[paths.indexOf(path)];
  const lighting = { ...lightSteps(network, plain, source, routeAlong(network, path, 0n).steps), highlightName: "fewest moves" };
  return { lighting, source, words: `Yes, ${from} reaches ${to} in ${count(path.length, "move")}${within}.` };
}
