// This applies the tool where the mouse, a finger or the keyboard's cursor points.

import { canPaint, paint } from "./brushes.js";
import { Cursor } from "./cursor.js";
import { Entry } from "./entry.js";
import { arrowKeys, byId } from "./stage/dom.js";
import { listenToGestures } from "./stage/gestures.js";
/** @import {Picture} from "./picture.js" */
/** @import {Session} from "./session.js" */
/** @import {Drag} from "./stage/gestures.js" */
/** @import {Edge, Point} from "./stage/model.js" */
/** @import {Cell, Draft, Sheet, Target} from "./types.js" */

/**
 * What the tools that leave the text alone do.
 * @typedef {object} PlaceTools
 * @property {(place: string) => void} inspect
 * @property {(place: string) => void} play
 * @property {(target: Target) => void} block
 * @property {(target: Target) => void} via
 */

const noPart = { vertex: -1, edge: null };
let strokes = 0;

/** A stroke is applied whole to the sheet that it began on, so a mark that is dragged leaves no trace. */
class Stroke {
  /** @type {Cell[]} */
  cells = [];
  gesture = `stroke ${++strokes}`;
  /** @type {Draft | null} */
  #left = null;

  /**
   * @param {Session} session
   * @param {Sheet} sheet
   * @param {string} tool
   */
  constructor(session, sheet, tool) {
    this.session = session;
    this.sheet = sheet;
    this.tool = tool;
  }

  /** @param {Cell[]} cells */
  extend(...cells) {
    this.cells.push(...cells);
    this.session.setRows(paint(this.sheet, this.tool, this.cells), this.gesture);
    this.#left = this.session.draft;
  }

  /** Whether nothing else has changed the puzzle or the tool since. */
  get canGoOn() {
    return this.#left === this.session.draft && this.tool === this.session.tool;
  }
}

export class Drawing {
  /** @type {Stroke | null} The one that Shift and the arrows make. */
  #keyStroke = null;

  /**
   * @param {Session} session
   * @param {Picture} picture
   * @param {PlaceTools} placeTools
   */
  constructor(session, picture, placeTools) {
    this.session = session;
    this.picture = picture;
    this.placeTools = placeTools;
    this.cursor = new Cursor(session, picture);
    this.entry = new Entry(session, picture);
    const { stage } = picture;
    listenToGestures(stage, {
      stroke: (point, event) => this.#beginDrag(point, event),
      tap: (point) => this.#use(picture.cellAt(point), picture.partAt(point, session.tool === "block")),
      hover: (point) => this.#hover(point),
    });
    stage.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    stage.canvas.addEventListener("keydown", (event) => this.#onKey(event));
    stage.canvas.addEventListener("keyup", (event) => event.key === "Shift" && (this.#keyStroke = null));
    stage.canvas.addEventListener("focus", () => stage.canvas.matches(":focus-visible") && this.cursor.step({ x: 0, y: 0 }));
    stage.canvas.addEventListener("blur", () => this.cursor.pointAt(null));
    byId("zoom-in").onclick = () => this.zoom(1.4);
    byId("zoom-out").onclick = () => this.zoom(1 / 1.4);
    byId("fit").onclick = () => stage.fit();
  }

  /** @param {number} factor */
  zoom(factor) {
    const { picture, cursor } = this;
    picture.stage.zoom(factor, cursor.cell ? picture.stage.toCanvas(picture.middleOf(cursor.cell)) : undefined);
  }

  /**
   * Returns null if the tool does not paint.
   * @param {string} tool
   */
  #beginStroke(tool) {
    const { sheet, draft, isPlaying } = this.session;
    return sheet && !isPlaying && canPaint(sheet, draft.rules, tool) ? new Stroke(this.session, sheet, tool) : null;
  }

  /**
   * @param {Point} first
   * @param {PointerEvent} event
   * @returns {Drag | null}
   */
  #beginDrag(first, { button }) {
    const { picture, session } = this;
    const [main, secondary] = [0, 2];
    const cell = picture.cellAt(first);
    const stroke = this.#beginStroke(button === main ? session.tool : button === secondary ? "erase" : "");
    if (!cell || !stroke) return null;
    picture.isHeld = true;
    this.cursor.pointAt(cell);
    stroke.extend(cell);
    return {
      move: (point) => {
        const next = picture.cellAt(point);
        this.cursor.pointAt(next);
        if (next) stroke.extend(...this.#cellsBetween(stroke.cells[stroke.cells.length - 1], next));
      },
      end: () => picture.letGo(),
      cancel() {
        session.cancel(stroke.gesture);
        picture.letGo();
      },
    };
  }

  /**
   * Returns the cells that a quick drag has passed, without the first.
   * @param {Cell} from
   * @param {Cell} to
   */
  #cellsBetween(from, to) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    const along = (/** @type {number} */ share) => this.picture.cell(Math.round(from.x + dx * share), Math.round(from.y + dy * share));
    return Array.from({ length }, (_, i) => along((i + 1) / length)).filter((cell) => cell !== null);
  }

  /**
   * @param {Cell | null} cell
   * @param {{vertex: number, edge: Edge | null}} part
   */
  #use(cell, part) {
    const { session, picture, placeTools } = this;
    const { tool } = session;
    const place = cell ? picture.placeOf(cell) : "";
    const name = picture.stage.model.nodes[part.vertex]?.name;
    if (tool === "inspect") placeTools.inspect(name ?? place);
    else if (tool === "play") placeTools.play(place);
    else if (tool === "block" || tool === "via") placeTools[tool](this.#targetOf(part, part === noPart ? place : ""));
    else if (this.#isForVertices()) this.#moveEnd(part.vertex);
    else if (cell && tool === "write") this.entry.open(cell);
    else if (cell) this.#beginStroke(tool)?.extend(cell);
  }

  /** Whether the tool is used on a part of the graph, and not on a cell. */
  #isForVertices() {
    const { tool, draft } = this.session;
    return tool === "block" || tool === "via" || (draft.puzzle === "graph" && (tool === "start" || tool === "goal"));
  }

  /** @param {Point | null} point */
  #hover(point) {
    const { picture, session } = this;
    const isForVertices = this.#isForVertices();
    this.cursor.pointAt(point && !isForVertices ? picture.cellAt(point) : null);
    picture.pointAt(point && isForVertices ? picture.partAt(point, session.tool === "block") : noPart);
  }

  /**
   * @param {{vertex: number, edge: Edge | null}} part
   * @param {string} place where the keyboard's cursor is, or ""
   * @returns {Target}
   */
  #targetOf({ vertex, edge }, place) {
    const { picture } = this;
    if (edge) return { edge: [picture.names.placeOfVertex(edge.from), picture.names.placeOfVertex(edge.to)] };
    return { place: vertex >= 0 ? picture.names.placeOfVertex(vertex) : picture.names.placeTyped(place) };
  }

  /**
   * Makes a vertex of a graph file its start or its goal.
   * @param {number} vertex
   */
  #moveEnd(vertex) {
    if (vertex < 0) return;
    const place = this.picture.names.placeOfVertex(vertex);
    this.session.change(this.session.tool === "start" ? { start: place } : { goals: [place] });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { cursor, picture, session } = this;
    const arrow = arrowKeys[event.key];
    const { cell } = cursor;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.#moveCursor(arrow, event.shiftKey);
    else if (cell && (event.key === "Enter" || event.key === " ")) this.#use(cell, noPart);
    else if (cell && (event.key === "Delete" || event.key === "Backspace") && !session.isPlaying) this.#beginStroke("erase")?.extend(cell);
    else if (event.key === "PageDown" || event.key === "PageUp") cursor.step({ x: event.key === "PageUp" ? -10 : 10, y: 0 });
    else if (event.key === "Home" || event.key === "End") cursor.step({ x: (event.key === "Home" ? -1 : 1) * picture.extent.columns, y: 0 });
    else return;
    event.preventDefault();
  }

  /**
   * @param {Point} direction
   * @param {boolean} paints
   */
  #moveCursor(direction, paints) {
    const { cursor } = this;
    if (!this.picture.stage.model.ruler) return this.picture.stage.pan(-80 * direction.x, -80 * direction.y);
    const from = cursor.cell;
    cursor.step(direction);
    if (!paints) this.#keyStroke = null;
    else if (!this.#keyStroke?.canGoOn) this.#keyStroke = this.#beginStroke(this.session.tool);
    if (from && cursor.cell) this.#keyStroke?.extend(from, cursor.cell);
  }
}
