// The explorer's state: what is switched off, and whether a vertex, the route or a search is lit.

import { byId, count, marked } from "../stage/dom.js";
import { Network } from "../stage/network.js";
import { lightSolution, paintGraph } from "../stage/painter.js";
import { Player } from "../stage/player.js";
import { Replay } from "../stage/replay.js";
import { haloColors, Selection } from "../stage/selection.js";
import { Stage } from "../stage/stage.js";
import { legendOf } from "./legend.js";
import { explainMissing, findVertices } from "./places.js";
import { recordSearch, searchTitle } from "./search.js";
import { headingOf, solve } from "./solution.js";
/** @import {Model, Point, Route, RouteStep} from "../stage/model.js" */
/** @import {Lighting} from "../stage/painter.js" */

export class Explorer {
  selected = -1;
  /** How many of the route's steps have been taken, or -1 before the first look at it. */
  routePosition = -1;
  /** @type {Replay | null} */
  replay = null;
  /** @type {Point | null} The place last spoken of, about which the keys zoom. */
  focus = null;
  /** @type {Point | null} A place that was asked for, and is no vertex. */
  ringed = null;
  player = new Player(() => this.showSearch());

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.network = new Network(model);
    this.solution = solve(this.network);
    this.lighting = lightSolution(this.network, this.solution);
    this.stage = new Stage(/** @type {HTMLCanvasElement} */ (byId("stage")), model, () => this.#paint());
  }

  #paint() {
    const { stage, ringed } = this;
    stage.paint(this.model.scenery);
    paintGraph(stage, this.lighting);
    if (ringed) stage.paint([{ form: "ellipse", points: [ringed.x, ringed.y, 20, 20], stroke: haloColors.selected, pen: 4, dash: [7, 4] }]);
  }

  /**
   * @param {Lighting} lighting
   * @param {Point | null} focus
   * @param {...(string | HTMLElement)} words
   */
  #show(lighting, focus, ...words) {
    this.lighting = lighting;
    this.focus = focus;
    this.ringed = null;
    byId("status").replaceChildren(...words);
    byId("legend").replaceChildren(...legendOf(this.model, lighting));
    if (focus) this.stage.reveal(focus);
    this.stage.redraw();
  }

  #lightPlainly() {
    return lightSolution(this.network, this.solution);
  }

  #leaveSearch() {
    this.player.pause();
    this.replay = null;
  }

  /** @param {Set<number>} movesOff */
  switchMoves(movesOff) {
    const { selected } = this;
    this.network = new Network(this.model, movesOff);
    this.solution = solve(this.network);
    byId("heading").textContent = headingOf(this.network, this.solution);
    byId("search-title").textContent = this.#recordedTrace()?.title ?? searchTitle(this.network);
    this.clear();
    if (selected >= 0) this.select(selected);
  }

  /** The search that Go has recorded holds only while every move is on. */
  #recordedTrace() {
    return this.network.movesOff.size === 0 ? this.model.trace : null;
  }

  clear() {
    this.#leaveSearch();
    this.selected = -1;
    this.routePosition = -1;
    this.#show(this.#lightPlainly(), null, this.#summary());
  }

  #summary() {
    const { model, solution } = this;
    if (model.nodes.length === 0) return "";
    const invitation = "Select a vertex to see whether it reaches a goal.";
    if (!model.solved || this.network.movesOff.size === 0) return invitation;
    if (!solution.route) return `${this.#whyNoRoute()} ${invitation}`;
    const deadEnds = solution.dead.filter((isDead, vertex) => isDead && !solution.unreached[vertex]).length;
    const route = `The cheapest route now has ${count(solution.route.length, "move")} and costs ${solution.route.cost}`;
    return model.partial ? `${route}. The dead ends shown are those with all moves switched on.` : `${route}, with ${count(deadEnds, "dead end")}.`;
  }

  #whyNoRoute() {
    if (this.model.partial && this.model.route) return "The route needs a move that is switched off. This page has only some columns, so it cannot tell whether there is another route.";
    return this.network.movesOff.size > 0 ? "There is no route with these moves." : "There is no route.";
  }

  /**
   * @param {number} vertex
   * @param {string} more to say
   */
  select(vertex, more = "") {
    this.#leaveSearch();
    this.selected = vertex;
    const selection = new Selection(this.network, vertex);
    this.#show(selection.light(this.#lightPlainly()), this.model.nodes[vertex], ...selection.describe(), more);
  }

  /**
   * A click on nothing ends a selection, but keeps the place in the route or in a search.
   * @param {Point} point
   */
  tap(point) {
    const vertex = this.stage.vertexAt(point);
    if (vertex >= 0) return this.select(vertex);
    if (this.selected < 0) return;
    this.selected = -1;
    this.#show(this.#lightPlainly(), null, this.#summary());
  }

  /** @param {Point} direction */
  selectTowards({ x: dx, y: dy }) {
    const { nodes, start } = this.model;
    if (nodes.length === 0) return;
    if (this.selected < 0) return this.select(Math.max(start, 0));
    const from = nodes[this.selected];
    const scores = nodes.map(({ x, y }) => {
      const along = (x - from.x) * dx + (y - from.y) * dy;
      return along > 0 ? along + 2 * Math.abs((x - from.x) * dy + (y - from.y) * dx) : Infinity;
    });
    const best = scores.reduce((a, b) => Math.min(a, b));
    if (best < Infinity) this.select(scores.indexOf(best));
  }

  /**
   * Selects by name. Asked again, it goes on to the next vertex of that place.
   * @param {string} typed
   */
  find(typed) {
    const found = findVertices(this.model, typed);
    if (found.length > 0) {
      const next = found[(found.indexOf(this.selected) + 1) % found.length];
      this.select(next, found.length > 1 ? ` That is one of ${found.length}; Enter gives the next.` : "");
    } else {
      const { why, at = null } = explainMissing(this.model, typed);
      this.#leaveSearch();
      this.selected = -1;
      this.#show(this.#lightPlainly(), at, why);
      this.ringed = at;
    }
    if (this.focus) this.stage.closeIn(this.focus);
  }

  /** @param {number} factor */
  zoom(factor) {
    if (this.focus) this.stage.reveal(this.focus);
    this.stage.zoom(factor, this.focus ? this.stage.toCanvas(this.focus) : undefined);
  }

  /** @param {number} by */
  stepRoute(by) {
    const { model } = this;
    const { route } = this.solution;
    if (!model.solved) return;
    this.#leaveSearch();
    this.selected = -1;
    const plain = this.#lightPlainly();
    if (!route) return this.#show(plain, null, this.#whyNoRoute());
    if (route.steps.length === 0) return this.#show(plain, null, route.length > 0 ? "No move of the route lies within these columns." : "The start is a goal.");

    const least = model.start >= 0 ? 0 : 1;
    this.routePosition = Math.min(Math.max(Math.max(this.routePosition, 0) + by, least), route.steps.length);
    const steps = route.steps.slice(0, this.routePosition);
    const last = steps.at(-1);
    const here = last ? last.vertex : model.start;
    const taken = new Set(steps.map((step) => model.edges[step.edge]));
    const halos = new Map([model.start, ...steps.map((step) => step.vertex)].map((vertex) => [vertex, "transparent"]));
    halos.set(here, haloColors.selected).delete(-1);
    /** @type {Lighting["lookOf"]} */
    const lookOf = (edge) => (taken.has(edge) ? "bold" : model.crowded || !this.network.has(edge) ? "hidden" : "faint");
    const lighting = { roleOf: plain.roleOf, highlight: steps, halos, lookOf };
    if (!last) return this.#show(lighting, model.nodes[here], "The route begins at ", marked(this.network.nameOf(here), haloColors.selected), ".");
    this.#show(lighting, model.nodes[here] ?? null,
      `Move ${last.number} of ${route.length}: ${model.moves[last.move].name} from ${last.from} to `, marked(last.to, haloColors.selected),
      `, at a cost so far of ${last.cost}.${this.#borderNote(last, route)}`);
  }

  /**
   * @param {RouteStep} step
   * @param {Route} route
   */
  #borderNote(step, route) {
    if (step === route.steps[0] && (step.number > 1 || step.edge < 0) && step.vertex >= 0) return " It is the first within these columns.";
    return step === route.steps.at(-1) && step.vertex < 0 ? " It is the last within these columns." : "";
  }

  /** A search begins at the selected vertex, or else at the start. */
  beginSearch() {
    const { model } = this;
    const recorded = this.selected < 0 || this.selected === model.start ? this.#recordedTrace() : null;
    const source = this.selected >= 0 ? this.selected : Math.max(model.start, 0);
    this.replay ??= new Replay(recorded ?? recordSearch(this.network, source));
    this.selected = -1;
    return this.replay;
  }

  /** @param {number} by */
  stepSearch(by) {
    if (this.model.nodes.length === 0) return;
    this.player.pause();
    const replay = this.beginSearch();
    replay.goTo(replay.position + by);
    this.showSearch();
  }

  togglePlay() {
    if (this.player.isPlaying) this.player.pause();
    else if (this.model.nodes.length > 0) this.player.play(this.beginSearch());
  }

  showSearch() {
    const { replay, model } = this;
    byId("search-play").textContent = this.player.isPlaying ? "Pause" : "Play";
    if (!replay) return;
    const { step, trace } = replay;
    const more = step.waiting - step.frontier.length;
    const frontier = step.frontier.join(" · ") + (more > 0 ? ` and ${more} more` : "");
    const scope = model.partial && trace !== model.trace ? ", within these columns" : "";
    byId("search-title").textContent = trace.title;
    this.#show(replay.light(this.network), model.nodes[replay.focus] ?? null,
      marked(`Step ${step.number} of ${trace.last}${scope}`, "#E4E7EB"), ` ${step.sentence} `,
      marked(`${trace.frontier}: ${frontier || "empty"}`, model.styles.waiting.fill));
  }
}
