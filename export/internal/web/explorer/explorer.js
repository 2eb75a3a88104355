// The explorer's state: what is switched off, and whether a vertex, the route or a search is lit.

import { byId, count, element, marked } from "../stage/dom.js";
import { Network, withOtherMoves } from "../stage/network.js";
import { lightSolution, paintGraph } from "../stage/painter.js";
import { Player } from "../stage/player.js";
import { Replay } from "../stage/replay.js";
import { haloColors, Selection } from "../stage/selection.js";
import { Stage } from "../stage/stage.js";
import { legendOf } from "./legend.js";
import { explainMissing, findVertices, splitQuestion } from "./places.js";
import { answerReach } from "./reach.js";
import { boxOfMove, describeMove, lightSteps, positionNear } from "./route.js";
import { algorithmFor, recordSearch } from "./search.js";
import { headingOf, solve } from "./solution.js";
/** @import {Model, Point, Shape} from "../stage/model.js" */
/** @import {Lighting} from "../stage/painter.js" */

export class Explorer {
  selected = -1;
  /** How many of the route's steps have been taken, or -1 before the first look at it. */
  routePosition = -1;
  /** @type {Replay | null} It keeps its step while something else is looked at. */
  replay = null;
  /** @type {Point | null} The place last spoken of, about which the keys zoom until the user looks elsewhere. */
  focus = null;
  /** @type {Shape[]} These mark a place that was asked for, and is no vertex. */
  marks = [];
  /** @type {number[] | null} The box of the move that is shown, which a zoom keeps in sight. */
  #moveBox = null;
  player = new Player(() => this.showSearch());

  /** @param {Model} model */
  constructor(model) {
    this.whole = model;
    this.model = model;
    this.network = new Network(model);
    this.solution = solve(this.network);
    this.lighting = lightSolution(this.network, this.solution);
    this.stage = new Stage(/** @type {HTMLCanvasElement} */ (byId("stage")), model, () => this.#paint());
  }

  #paint() {
    const { stage } = this;
    stage.paint(this.model.scenery);
    paintGraph(stage, this.lighting);
    stage.paint(this.marks);
  }

  /**
   * @param {Lighting} lighting
   * @param {Point | null} focus
   * @param {...(string | HTMLElement)} words
   */
  #show(lighting, focus, ...words) {
    this.lighting = lighting;
    this.focus = focus;
    this.#moveBox = null;
    this.marks = [];
    byId("status").replaceChildren(...words);
    byId("legend").replaceChildren(...legendOf(this.network, lighting));
    if (focus) this.stage.reveal(focus);
    this.stage.redraw();
  }

  #lightPlainly() {
    return lightSolution(this.network, this.solution);
  }

  /** Stops a search where it is, and returns the buttons with which to go on. */
  #interruptSearch() {
    this.player.pause();
    const { replay } = this;
    if (!replay) return [];
    return [" ", element("button", { id: "resume", onclick: () => this.stepSearch(0) }, `Back to step ${replay.step.number}`)];
  }

  /** @param {Set<number>} movesOff */
  switchMoves(movesOff) {
    const { selected } = this;
    this.model = withOtherMoves(this.whole, movesOff);
    this.stage.model = this.model;
    this.network = new Network(this.model, movesOff);
    this.solution = solve(this.network);
    byId("heading").textContent = headingOf(this.network, this.solution);
    this.clear();
    if (selected >= 0) this.select(selected);
  }

  /** The search that Go has recorded holds only while every move is on. */
  #recordedTrace() {
    return this.network.movesOff.size === 0 ? this.model.trace : null;
  }

  clear() {
    this.player.pause();
    this.replay = null;
    byId("search-title").textContent = (this.#recordedTrace() ?? algorithmFor(this.network)).title;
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
    if (this.model.hasWaypoints && this.model.route) return "The route needs a move that is switched off. This page cannot look for another route through its waypoints.";
    return this.network.movesOff.size > 0 ? "There is no route with these moves." : "There is no route.";
  }

  /**
   * @param {number} vertex
   * @param {string} more to say
   */
  select(vertex, more = "") {
    const buttons = this.#interruptSearch();
    const node = this.model.nodes[vertex];
    this.selected = vertex;
    this.#continueRouteFrom(node);
    if (this.replay) buttons.push(" ", element("button", { id: "search-here", onclick: () => this.#searchFromSelection() }, "Search from here"));
    const selection = new Selection(this.network, vertex);
    this.#show(selection.light(this.#lightPlainly()), node, ...selection.describe(), more, ...buttons);
  }

  /** @param {Point} point */
  #continueRouteFrom(point) {
    const { route } = this.solution;
    if (route) this.routePosition = positionNear(this.model, route, point);
  }

  /**
   * A click on nothing ends a selection, but keeps the place in the route or in a search.
   * @param {Point} point
   */
  tap(point) {
    const vertex = this.stage.vertexAt(point);
    if (vertex >= 0) return this.select(vertex);
    if (this.selected < 0) return;
    if (this.replay) return this.stepSearch(0);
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
    const question = splitQuestion(typed);
    if (found.length > 0) this.#selectOneOf(found);
    else if (question) this.#answer(question);
    else this.#showMissing(typed);
    if (this.focus) this.stage.closeIn(this.focus);
  }

  /**
   * Begins with a vertex of the route, if there is one.
   * @param {number[]} found
   */
  #selectOneOf(found) {
    const onRoute = this.solution.route?.steps.find((step) => found.includes(step.vertex))?.vertex;
    const next = found.includes(this.selected) ? found[(found.indexOf(this.selected) + 1) % found.length] : (onRoute ?? found[0]);
    this.select(next, found.length > 1 ? ` That is one of ${found.length}; Enter gives the next.` : "");
  }

  /**
   * @param {string} typed
   * @param {string} verdict to say first
   */
  #showMissing(typed, verdict = "") {
    const { why, at = null, isColumn = false } = explainMissing(this.model, typed);
    const buttons = this.#interruptSearch();
    this.selected = -1;
    this.#show(this.#lightPlainly(), at, at ? verdict : "", why, ...buttons);
    if (!at) return;
    this.#continueRouteFrom(at);
    const [, top, , bottom] = this.model.frame;
    const look = { stroke: haloColors.selected, pen: 4, dash: [7, 4] };
    this.marks = [isColumn ? { form: "lines", points: [at.x, top, at.x, bottom], ...look } : { form: "ellipse", points: [at.x, at.y, 20, 20], ...look }];
  }

  /**
   * Tells whether one place reaches another, and lights the way.
   * @param {string[]} places
   */
  #answer([from, to]) {
    const { model, network } = this;
    const [sources, targets] = [findVertices(model, from), findVertices(model, to)];
    if (sources.length === 0) return this.#showMissing(from);
    if (sources.every((vertex) => model.nodes[vertex].lost)) return this.select(sources[0]);
    if (targets.length === 0) return this.#showMissing(to, model.partial ? "" : `No, ${from} does not reach ${to}. `);
    const { lighting, source, words } = answerReach(network, this.#lightPlainly(), { places: [from, to], sources, targets });
    const buttons = this.#interruptSearch();
    this.selected = -1;
    this.#show(lighting, model.nodes[source], words, ...buttons);
  }

  /** The user has moved the view, so the next zoom is about what is now in sight. */
  lookAround() {
    this.focus = null;
    this.#moveBox = null;
  }

  /** @param {number} factor */
  zoom(factor) {
    const { stage, focus } = this;
    if (focus) stage.reveal(focus);
    stage.zoom(factor, focus ? stage.toCanvas(focus) : undefined);
    if (this.#moveBox) stage.revealBox(this.#moveBox);
  }

  /** @param {number} by */
  stepRoute(by) {
    const { model, network } = this;
    const { route } = this.solution;
    if (!model.solved) return;
    this.player.pause();
    this.replay = null;
    this.selected = -1;
    const plain = this.#lightPlainly();
    if (!route) return this.#show(plain, null, this.#whyNoRoute());
    if (route.steps.length === 0) return this.#show(plain, null, route.length > 0 ? "No move of the route lies within these columns." : "The start is a goal.");

    const least = model.start >= 0 ? 0 : 1;
    this.routePosition = Math.min(Math.max(Math.max(this.routePosition, 0) + by, least), route.steps.length);
    const steps = route.steps.slice(0, this.routePosition);
    const last = steps.at(-1);
    const lighting = lightSteps(network, plain, model.start, steps);
    if (!last) return this.#show(lighting, model.nodes[model.start], "The route begins at ", marked(network.nameOf(model.start), haloColors.selected), ".");
    this.#show(lighting, null, ...describeMove(model, route, last));
    const box = boxOfMove(model, last);
    this.stage.showWhole(box);
    this.focus = { x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2 };
    this.#moveBox = box;
  }

  #searchFromSelection() {
    this.replay = null;
    this.stepSearch(0);
  }

  /** Returns the search that is under way. A new one begins at the selected vertex, or else at the start. */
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
