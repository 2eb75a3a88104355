// The legend explains the shading, the blocks and the waypoints. A plain picture has none.

import { byId, element } from "./stage/dom.js";
import { sampleOf } from "./stage/samples.js";
import { waypointMark } from "./targets.js";
/** @import {Session} from "./session.js" */
/** @import {Sample} from "./stage/model.js" */

/** @param {Session} session */
export function startLegend(session) {
  session.on("draft", () => makeRoom(session));
  session.on("answer", () => show(session));
}

/**
 * The room is made before there is anything in it, so that the picture does not move under the user's hand.
 * @param {Session} session
 */
function makeRoom({ draft: { shade, avoid, avoidEdges, via }, tool, isPlaying }) {
  const isUsed = tool === "block" || tool === "via" || shade !== "" || avoid.length + avoidEdges.length + via.length > 0;
  byId("legend").classList.toggle("in-use", isUsed && !isPlaying);
}

/** @param {Session} session */
function show({ model, isWaiting, view }) {
  if (!model && isWaiting) return;
  const entries = (model?.legend ?? []).filter((sample) => sample.isKey).map(entryFor);
  if (view?.why_no_shade) entries.unshift(element("li", {}, `No shading: ${view.why_no_shade}.`));
  if (entries.length > 0 || byId("legend").hasChildNodes()) byId("legend").replaceChildren(...entries);
}

/**
 * On the stage, unlike in an export, a waypoint has a number.
 * @param {Sample} sample
 */
function entryFor({ width, shapes, text }) {
  const picture = text === "waypoint" ? sampleOf(18, waypointMark({ x: 13.5, y: 4.5, rx: 0, ry: 0 }, 1, 1)) : sampleOf(width, shapes);
  return element("li", {}, picture, text);
}
