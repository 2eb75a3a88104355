// This serves the tools that block a vertex or an edge and that add waypoints, and lists what they have done.

import { announce } from "./messages.js";
import { byId, element, inputById, setText } from "./stage/dom.js";
import { showTab } from "./toolbar.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */
/** @import {Draft, Target} from "./types.js" */

/** @type {Record<string, string | undefined>} */
const placeholders = { block: "Or type a place, or A -> B", via: "Or type a place" };

export class WhatIfPanel {
  /**
   * @param {Session} session
   * @param {Picture} picture
   */
  constructor(session, picture) {
    this.session = session;
    this.picture = picture;
    byId("what-if-clear").onclick = () => session.change({ avoid: [], avoidEdges: [], via: [] });
    byId("what-if-place").onkeydown = ({ key }) => {
      if (key === "Enter") this.#useTyped();
    };
    session.on("draft", () => this.#show());
    session.on("answer", () => this.#show());
  }

  /**
   * Blocks a target, or frees it if it is blocked.
   * @param {Target} target
   */
  block({ place, edge }) {
    const { session, picture } = this;
    const { avoid, avoidEdges } = session.draft;
    const { start } = picture.stage.model;
    if (edge) session.change({ avoidEdges: toggled(avoidEdges, edge) });
    else if (start >= 0 && place === picture.names.placeOfVertex(start)) announce("The start cannot be blocked.");
    else if (place) session.change({ avoid: toggled(avoid, place) });
    showTab("graph");
  }

  /**
   * Adds a waypoint after the others, or takes it away if it is one.
   * @param {Target} target
   */
  addWaypoint({ place }) {
    if (place) this.session.change({ via: toggled(this.session.draft.via, place) });
    showTab("graph");
  }

  #useTyped() {
    const field = inputById("what-if-place");
    const typed = field.value.split(/->|→/).map((place) => place.trim());
    const places = typed.map((place) => this.picture.names.placeTyped(place));
    const isBlock = this.session.tool === "block";
    if (typed.includes("") || typed.length > (isBlock ? 2 : 1)) return announce(`Type the name of a vertex${isBlock ? ", or two with -> between them" : ""}.`);
    if (places.includes("")) return announce(`The graph has no vertex ${typed[places.indexOf("")]}.`);
    field.value = "";
    if (isBlock) this.block(places.length === 2 ? { edge: places } : { place: places[0] });
    else this.addWaypoint({ place: places[0] });
  }

  #show() {
    const { draft, tool, view } = this.session;
    const used = view?.changes;
    const name = (/** @type {string} */ place) => this.picture.names.labelOf(place);
    const waypoints = used?.waypoints.filter((place) => this.picture.names.verticesAt(place).length > 0);
    const items = [
      ...draft.avoid.map((place) => this.#item(`without ${name(place)}`, place, used?.avoid, { avoid: toggled(draft.avoid, place) })),
      ...draft.avoidEdges.map((edge) => this.#item(`without ${edge.map(name).join(" → ")}`, edge, used?.avoid_edge, { avoidEdges: toggled(draft.avoidEdges, edge) })),
      ...draft.via.map((place, i) => this.#item(`${i > 0 ? "then" : "via"} ${name(place)}`, place, waypoints, { via: toggled(draft.via, place) })),
    ];
    const hadFocus = byId("changes").contains(document.activeElement);
    byId("changes").replaceChildren(...items);
    if (hadFocus) (items[0] ?? byId("stage")).focus();
    byId("what-if").hidden = items.length === 0 && !placeholders[tool];
    byId("what-if-clear").hidden = items.length === 0;
    Object.assign(inputById("what-if-place"), { hidden: !placeholders[tool], placeholder: placeholders[tool] ?? "" });
    const isBlocked = used && view.stats && used.avoid.length + used.avoid_edge.length > 0;
    setText("n-before", isBlocked ? `was ${used.n}` : "");
    setText("m-before", isBlocked ? `was ${used.m}` : "");
  }

  /**
   * @template Change
   * @param {string} text
   * @param {Change} change
   * @param {Change[] | undefined} used those that Go has found in the graph
   * @param {Partial<Draft>} removal
   */
  #item(text, change, used, removal) {
    const isIdle = used && !this.session.isWaiting && !used.some((other) => areSame(other, change));
    const onclick = () => this.session.change(removal);
    return element("button", { className: isIdle ? "idle" : "", title: "Take this back", onclick }, isIdle ? `${text} (not in the graph)` : text);
  }
}

/**
 * @template Item
 * @param {Item} a
 * @param {Item} b
 */
function areSame(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {Item} item
 */
function toggled(items, item) {
  const others = items.filter((other) => !areSame(other, item));
  return others.length < items.length ? others : [...items, item];
}
