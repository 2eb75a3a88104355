// The picture is the stage with the session's answer on it.

import { isGrid, isOneOf, textAt, tilesOf } from "./brushes.js";
import { Names } from "./names.js";
import { byId, inputById } from "./stage/dom.js";
import { Network } from "./stage/network.js";
import { lightSolution, paintGraph, solutionIn } from "./stage/painter.js";
import { Selection } from "./stage/selection.js";
import { Stage } from "./stage/stage.js";
import { edgeAt, glowOf, waypointMark } from "./targets.js";
/** @import {Edge, Model, Point, Shape} from "./stage/model.js" */
/** @import {Replay} from "./stage/replay.js" */
/** @import {Film} from "./film.js" */
/** @import {Session} from "./session.js" */
/** @import {Cell, Sheet} from "./types.js" */

/** @type {Model} */
const nothing = {
  frame: [0, 0, 1, 1], scenery: [], barrier: [], lettering: [], highlight: { color: "", pen: 0 }, ruler: null, legend: null,
  subject: "", heading: "", hasOwnTitle: false, nodes: [], edges: [], styles: {}, moves: [], start: -1, startCost: "0", decimals: 0,
  hasGoal: false, partial: false, solved: false, crowded: false, route: null, trace: null,
};

export class Picture extends EventTarget {
  /** @type {Replay | null} */
  replay = null;
  /** @type {Film | null} */
  film = null;
  /** @type {Selection | null} */
  selection = null;
  /** @type {{x: number, y: number, isAdded: boolean}[]} The edits of a repair. */
  proposed = [];
  showsDeadEnds = true;
  /** Whether a stroke is under way. */
  isHeld = false;
  network = new Network(nothing);
  stage = new Stage(/** @type {HTMLCanvasElement} */ (byId("stage")), nothing, () => this.#paint());

  /** @type {Sheet | null} The one that the scenery was drawn from. */
  #drawnSheet = null;
  /** @type {{vertex: number, edge: Edge | null}} What a click would use the tool on. */
  #pointed = { vertex: -1, edge: null };
  #opened = -1;
  #placedSize = "";

  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
    this.names = new Names(session, this.stage);
    session.on("draft", () => this.#drawIfLate());
    session.on("answer", () => this.#update());
    this.stage.onFrame = () => this.dispatchEvent(new Event("frame"));
    this.#addScrollBar();
  }

  /** Shows the painted cells ahead of an answer that is late. To do so at once would hold up one that is not. */
  #drawIfLate() {
    const late = 50; // milliseconds
    setTimeout(() => this.session.isWaiting && this.stage.redraw(), late);
  }

  #update() {
    const { session, stage } = this;
    const isAnother = session.opened !== this.#opened;
    const model = session.model ?? (isAnother ? nothing : stage.model);
    if (model !== stage.model) {
      stage.replace(model);
      this.#drawnSheet = session.sheet;
      this.network = new Network(model);
      this.#pointed = { vertex: -1, edge: null };
    }
    const vertex = session.model?.nodes.findIndex((node) => node.name === session.selected && !node.lost) ?? -1;
    this.selection = vertex < 0 ? null : new Selection(this.network, vertex);
    if (isAnother && session.model) {
      this.#opened = session.opened;
      this.#placedSize = "";
      stage.isMoved = false;
    }
    this.#keepInView();
    queueMicrotask(() => stage.drawNow()); // That is after the panels have had their say, and sooner than the next frame.
  }

  /** Fits a figure that has changed its size, unless that would move it under the user's hand. */
  #keepInView() {
    const { stage } = this;
    const { ruler, frame } = stage.model;
    const size = String(ruler ? [ruler.columns.length, ruler.rows] : frame);
    if (this.isHeld || stage.isMoved || size === this.#placedSize) return;
    this.#placedSize = size;
    stage.fitLegibly();
  }

  letGo() {
    this.isHeld = false;
    this.#keepInView();
  }

  #paint() {
    const { stage, session } = this;
    stage.paint(stage.model.scenery, session.model || !session.error ? 1 : 0.35);
    stage.paint(this.#cellsOnTheirWay());
    stage.paint(glowOf(stage.model, this.#pointed));
    if (session.model) paintGraph(stage, this.#lighting());
    if (session.view && !this.replay && !this.film) stage.paint(this.#waypointMarks(session.view.changes.waypoints));
    stage.paint(this.film?.shapes() ?? []);
    stage.paint(this.proposed.flatMap((edit) => this.#editMark(edit)));
    stage.paint((session.walk?.choices ?? []).flatMap((place) => this.#choiceMark(place)));
  }

  /** @param {string[]} waypoints */
  #waypointMarks(waypoints) {
    const { model, view } = this.stage;
    return waypoints.flatMap((place, i) => this.names.verticesAt(place).flatMap((vertex) => waypointMark(model.nodes[vertex], i + 1, view.scale)));
  }

  /**
   * Returns the vertex at a point of the canvas, or else the edge if edges are wanted.
   * @param {Point} point
   * @param {boolean} wantsEdges
   */
  partAt(point, wantsEdges) {
    const { stage } = this;
    const vertex = stage.vertexAt(point);
    const node = stage.model.nodes[vertex];
    const { x, y } = stage.toModel(point);
    const isInside = node && Math.hypot((node.x - x) / (node.rx + 3), (node.y - y) / (node.ry + 3)) <= 1;
    if (!wantsEdges || isInside) return { vertex, edge: null };
    const { lookOf } = this.#lighting();
    const edge = edgeAt(stage, point, (edge) => lookOf(edge) !== "hidden");
    return { vertex: edge ? -1 : vertex, edge };
  }

  /**
   * Lets a vertex or an edge glow.
   * @param {{vertex: number, edge: Edge | null}} part
   */
  pointAt(part) {
    if (part.vertex === this.#pointed.vertex && part.edge === this.#pointed.edge) return;
    this.#pointed = part;
    this.stage.redraw();
  }

  #lighting() {
    if (this.replay) return this.replay.light(this.network);
    const solution = solutionIn(this.stage.model);
    const plain = lightSolution(this.network, this.showsDeadEnds ? solution : { ...solution, dead: [] });
    return this.selection?.light(plain) ?? plain;
  }

  /**
   * Returns the cells that have been painted since the scenery was drawn, so that a stroke never lags.
   * @returns {Shape[]}
   */
  #cellsOnTheirWay() {
    const [now, drawn] = [this.session.sheet, this.#drawnSheet];
    const { ruler } = this.stage.model;
    if (!now || !drawn || !ruler || now === drawn || !isGrid(now)) return [];
    return now.rows.toReversed().flatMap((row, y) => row.flatMap((text, x) => {
      const cell = { x, y, column: "" };
      if (text === (textAt(drawn, cell) ?? text)) return [];
      const [left, top, right, bottom] = this.boxOf(cell);
      const fill = isOneOf(tilesOf(now).brick, text) ? "#CDA78E" : "#F5FAFE";
      return [{ form: "polygon", points: [left, top, right, top, right, bottom, left, bottom], fill }];
    }));
  }

  /**
   * Returns a frame with a plus or a cross in it.
   * @param {Picture["proposed"][0]} edit
   * @returns {Shape[]}
   */
  #editMark(edit) {
    const [left, top, right, bottom] = this.boxOf(edit);
    const { x, y } = this.middleOf(edit);
    const arm = (right - left) / 4;
    const arms = edit.isAdded ? [x - arm, y, x + arm, y, x, y - arm, x, y + arm] : [x - arm, y - arm, x + arm, y + arm, x - arm, y + arm, x + arm, y - arm];
    const look = { stroke: edit.isAdded ? "#007A3D" : "#C1121F", pen: arm / 3 };
    return [{ form: "polygon", points: [left, top, right, top, right, bottom, left, bottom], ...look }, { form: "lines", points: arms, ...look }];
  }

  /**
   * Returns a ring on a place where a move by hand may end.
   * @param {string} place
   * @returns {Shape[]}
   */
  #choiceMark(place) {
    const cell = this.cellOf(place);
    if (!cell) return [];
    const { x, y } = this.middleOf(cell);
    const radius = (this.boxOf(cell)[2] - x) * 0.6;
    return [{ form: "ellipse", points: [x, y, radius, radius], stroke: "#8E3A73", pen: radius / 4 }];
  }

  /** The columns and rows that can be pointed at. A river or a board has one row. */
  get extent() {
    const { ruler } = this.stage.model;
    return { columns: ruler?.columns.length ?? 0, rows: ruler?.isGrid ? ruler.rows : 1 };
  }

  /**
   * Returns the cell with these indexes, or null.
   * @param {number} x
   * @param {number} y
   * @returns {Cell | null}
   */
  cell(x, y) {
    const column = this.stage.model.ruler?.columns[x];
    return column !== undefined && y >= 0 && y < this.extent.rows ? { x, y, column } : null;
  }

  /** @param {Point} point of the canvas */
  cellAt(point) {
    const { ruler, frame } = this.stage.model;
    const { x, y } = this.stage.toModel(point);
    if (!ruler || y < frame[1] || y > frame[3]) return null;
    const row = ruler.isGrid ? Math.round((ruler.firstRow - y) / ruler.rowPitch) : 0;
    return this.cell(ruler.bounds.findIndex((bound) => bound > x) - 1, row);
  }

  /**
   * Returns a cell's left, top, right and bottom in the model.
   * @param {Point} cell
   */
  boxOf({ x, y }) {
    const { ruler, frame } = this.stage.model;
    if (!ruler) return frame;
    const middle = ruler.firstRow - y * ruler.rowPitch;
    const [top, bottom] = ruler.isGrid ? [middle - ruler.rowPitch / 2, middle + ruler.rowPitch / 2] : [frame[1], frame[3]];
    return [ruler.bounds[x], top, ruler.bounds[x + 1], bottom];
  }

  /** @param {Point} cell */
  middleOf(cell) {
    const [left, top, right, bottom] = this.boxOf(cell);
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  /**
   * Returns the name by which the puzzle knows a cell.
   * @param {Cell} cell
   */
  placeOf({ y, column }) {
    return this.stage.model.ruler?.isGrid ? `${column},${y + 1}` : column;
  }

  /**
   * Returns the cell of a place whose name begins with its numbers, or null.
   * @param {string} place
   */
  cellOf(place) {
    const { ruler } = this.stage.model;
    const [column, row] = place.split(/[,:]/);
    return this.cell(ruler?.columns.indexOf(column) ?? -1, ruler?.isGrid ? Number(row) - 1 : 0);
  }

  /**
   * Lays an element of the page over a box of the model.
   * @param {HTMLElement} element
   * @param {number[]} box
   */
  cover(element, [left, top, right, bottom]) {
    const { x, y } = this.stage.toCanvas({ x: left, y: top });
    const { scale } = this.stage.view;
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${(right - left) * scale}px`, height: `${(bottom - top) * scale}px` });
  }

  /** A drag paints, so a figure that is wider than the canvas needs another way to be moved. */
  #addScrollBar() {
    const bar = inputById("scroll");
    const measure = () => {
      const { stage } = this;
      const [left, , right] = stage.model.frame;
      const room = stage.room();
      return { hidden: (right - left) * stage.view.scale - room.width, passed: room.left - stage.toCanvas({ x: left, y: 0 }).x };
    };
    this.addEventListener("frame", () => {
      const { hidden, passed } = measure();
      bar.hidden = hidden < 2;
      if (!bar.hidden) bar.valueAsNumber = (100 * passed) / hidden;
    });
    bar.addEventListener("input", () => {
      const { hidden, passed } = measure();
      this.stage.pan(passed - (hidden * bar.valueAsNumber) / 100, 0);
    });
  }
}
