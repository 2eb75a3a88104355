// The stage draws a model on a canvas, and pans and zooms it. painter.js draws the graph on
// it, and gestures.js hands it the mouse and the fingers.

import { axisRoom, paintAxes } from "./axes.js";
import { Surface } from "./surface.js";
/** @import {Model, Point, Shape} from "./model.js" */
/** @import {View} from "./axes.js" */
/** @import {Layer} from "./surface.js" */

const stageMargin = 10;

export class Stage {
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };
  /** Whether the user has chosen the view. If not, it follows the size of the canvas. */
  isMoved = false;
  /** Called after each frame. */
  onFrame = () => {};

  // While the view moves, the last full drawing is only shifted and scaled. That keeps large graphs smooth.
  #surface = new Surface();
  /** @type {Layer[]} */
  #layers = [];
  #drawTime = 0;
  #settling = 0;
  #frame = 0;
  #placeHome = () => this.fit();
  /** Until the browser has told the size of the canvas, the view means nothing. */
  #isSized = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Model} model
   * @param {() => void} paintAll draws everything but the axes
   */
  constructor(canvas, model, paintAll) {
    this.canvas = canvas;
    this.model = model;
    this.paintAll = paintAll;
    new ResizeObserver(() => this.#resize()).observe(canvas);
    this.#watchDensity();
  }

  /** A window that is moved to another screen keeps its size, but needs other pixels. */
  #watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      this.#resize();
      this.#watchDensity();
    }, { once: true });
  }

  #resize() {
    const { canvas } = this;
    this.#surface.resize(canvas.clientWidth, canvas.clientHeight);
    canvas.width = this.#surface.canvas.width;
    canvas.height = this.#surface.canvas.height;
    this.#isSized = true;
    if (!this.isMoved) this.#placeHome();
    this.drawNow();
  }

  /**
   * Shows another model, with each cell where it was on the screen.
   * @param {Model} model
   */
  replace(model) {
    const [before, after] = [this.model.ruler, model.ruler];
    this.model = model;
    const isLaidOutAlike = before?.bounds[0] === after?.bounds[0] && before?.bounds[1] === after?.bounds[1] && before?.firstRow === after?.firstRow;
    if (before && after && !isLaidOutAlike) {
      const scale = (this.view.scale * (before.bounds[1] - before.bounds[0])) / (after.bounds[1] - after.bounds[0]);
      const corner = this.toCanvas({ x: before.bounds[0], y: before.firstRow });
      this.view = { x: corner.x - after.bounds[0] * scale, y: corner.y - after.firstRow * scale, scale };
    }
    this.redraw();
  }

  /** Returns the part of the canvas that is not for the axes or the margin. */
  room() {
    const axes = axisRoom(this.model.ruler);
    const left = axes.left + stageMargin / 2;
    const width = Math.max(this.canvas.clientWidth - left - stageMargin, 1);
    const height = Math.max(this.canvas.clientHeight - Math.max(axes.bottom, stageMargin) - stageMargin, 1);
    return { left, top: stageMargin, width, height };
  }

  #fittingScales() {
    const [left, top, right, bottom] = this.model.frame;
    const room = this.room();
    return { across: room.width / (right - left), down: room.height / (bottom - top) };
  }

  /** Shows the whole figure. */
  fit() {
    const { across, down } = this.#fittingScales();
    this.#place(Math.min(across, down, this.#largestScale() / 3));
    this.#placeHome = () => this.fit();
  }

  /** Is like fit, but shows only the left end of a figure that would be a thread. */
  fitLegibly() {
    const [smallestCell, comfortableCell] = this.model.ruler ? [16, 28] : [38, 48]; // Without axes, only names tell vertices apart.
    const { across, down } = this.#fittingScales();
    const cell = this.#cellSize();
    if (across * cell < smallestCell && across < down / 2) this.#place(Math.min(down, comfortableCell / cell));
    else this.fit();
    this.#placeHome = () => this.fitLegibly();
  }

  #cellSize() {
    const ruler = this.model.ruler;
    return ruler ? ruler.bounds[1] - ruler.bounds[0] : 64;
  }

  #largestScale() {
    return 330 / Math.min(this.#cellSize(), 64);
  }

  /** @param {number} scale */
  #place(scale) {
    const [left, top, right, bottom] = this.model.frame;
    const room = this.room();
    const x = room.left + Math.max(room.width - (right - left) * scale, 0) / 2 - left * scale;
    this.#moveTo({ x, y: room.top + (room.height - (top + bottom) * scale) / 2, scale });
    this.isMoved = false;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#moveTo({ ...this.view, x: this.view.x + dx, y: this.view.y + dy });
  }

  /**
   * @param {number} factor
   * @param {Point} about a point of the canvas, which stays where it is
   */
  zoom(factor, about = { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 }) {
    const { across, down } = this.#fittingScales();
    const least = Math.min(across, down, 1) / 2;
    const scale = Math.min(Math.max(this.view.scale * factor, least), this.#largestScale());
    const by = scale / this.view.scale;
    this.#moveTo({ x: about.x - (about.x - this.view.x) * by, y: about.y - (about.y - this.view.y) * by, scale });
  }

  /**
   * Pans to a point of the model, along each axis on which it is out of sight.
   * @param {Point} point
   */
  reveal({ x, y }) {
    this.revealBox([x, y, x, y]);
  }

  /** @param {number[]} box its left, top, right and bottom in the model */
  revealBox(box) {
    if (!this.#isSized) return;
    const onCanvas = (/** @type {number[]} */ [left, top, right, bottom]) => [this.toCanvas({ x: left, y: top }), this.toCanvas({ x: right, y: bottom })];
    const [[first, last], [low, high]] = [onCanvas(box), onCanvas(this.model.frame)];
    const { left, top, width, height } = this.room();
    const slack = Math.min(this.#cellSize() * this.view.scale, width, height) / 3;
    const dx = shiftToReveal([first.x, last.x], [left, left + width], [low.x, high.x], slack);
    const dy = shiftToReveal([first.y, last.y], [top, top + height], [low.y, high.y], slack);
    if (Math.hypot(dx, dy) > 1) this.pan(dx, dy);
  }

  /**
   * Shows all of a box. It zooms in if the cells are too small to see, and out if the box is too large.
   * @param {number[]} box
   */
  showWhole(box) {
    const [smallestCell, comfortableCell] = [20, 40]; // pixels
    const [cell, room, { scale }] = [this.#cellSize(), this.room(), this.view];
    const fitting = Math.min(room.width / (box[2] - box[0] + cell), room.height / (box[3] - box[1] + cell));
    const isTooSmall = scale * cell < smallestCell;
    const wanted = isTooSmall ? Math.min(comfortableCell / cell, fitting) : Math.min(scale, fitting);
    if (wanted !== scale && (this.isMoved || wanted > scale)) this.#zoomToMiddle({ x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2 }, wanted);
    this.revealBox(box);
  }

  /**
   * Puts a point of the model as near to the middle as it can be, without a gap beside the figure.
   * @param {Point} point
   * @param {number} scale
   */
  #zoomToMiddle(point, scale) {
    const { left, top, width, height } = this.room();
    const { frame } = this.model;
    const x = left + originFor(point.x * scale, width, [frame[0] * scale, frame[2] * scale]);
    const y = top + originFor(point.y * scale, height, [frame[1] * scale, frame[3] * scale]);
    this.#moveTo({ x, y, scale });
  }

  /**
   * Zooms in on a point of the model, if its name would be too small to read.
   * @param {Point} point
   */
  closeIn(point) {
    const legibleScale = 0.8;
    if (this.view.scale < 0.7 * legibleScale) this.#zoomToMiddle(point, legibleScale);
    this.reveal(point);
  }

  /** @param {Point} point */
  toModel({ x, y }) {
    return { x: (x - this.view.x) / this.view.scale, y: (y - this.view.y) / this.view.scale };
  }

  /** @param {Point} point */
  toCanvas({ x, y }) {
    return { x: this.view.x + x * this.view.scale, y: this.view.y + y * this.view.scale };
  }

  /**
   * Returns the vertex at a point of the canvas, or -1.
   * @param {Point} point
   */
  vertexAt(point) {
    const { x, y } = this.toModel(point);
    const slack = 8 / this.view.scale;
    const distances = this.model.nodes.map((node) => Math.hypot((node.x - x) / (node.rx + slack), (node.y - y) / (node.ry + slack)));
    return distances.indexOf(distances.reduce((a, b) => Math.min(a, b), 1));
  }

  /** @param {View} view */
  #moveTo({ x, y, scale }) {
    // Some of the figure always stays in sight, so that it cannot be lost.
    const kept = 60;
    const [left, top, right, bottom] = this.model.frame.map((length) => length * scale);
    this.view = {
      x: Math.min(Math.max(x, kept - right), this.canvas.clientWidth - kept - left),
      y: Math.min(Math.max(y, kept - bottom), this.canvas.clientHeight - kept - top),
      scale,
    };
    this.isMoved = true;
    clearTimeout(this.#settling);
    if (this.#drawTime < 12) return this.redraw();
    this.#present();
    this.#settling = setTimeout(() => this.redraw(), 150);
  }

  redraw() {
    if (!this.#frame) this.#frame = requestAnimationFrame(() => this.drawNow());
  }

  drawNow() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const began = performance.now();
    const isNewView = this.view !== this.#surface.view;
    this.#layers = [];
    this.paintAll();
    this.#surface.paint(this.view, this.#layers);
    this.#present();
    if (isNewView) this.#drawTime = performance.now() - began;
  }

  #present() {
    const screen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
    const { canvas: drawing, view: drawn, density } = this.#surface;
    const by = this.view.scale / drawn.scale;
    const x = (this.view.x - drawn.x * by) * density;
    const y = (this.view.y - drawn.y * by) * density;
    screen.reset();
    screen.fillStyle = "#FFFFFF";
    if (this.view !== drawn) screen.fillRect(0, 0, drawing.width, drawing.height);
    screen.drawImage(drawing, x, y, drawing.width * by, drawing.height * by);
    screen.scale(density, density);
    paintAxes(screen, this.model, this.view);
    // The page's tests find the cells by this.
    this.canvas.dataset.view = JSON.stringify(this.view);
    this.onFrame();
  }

  /**
   * Is for paintAll to call.
   * @param {Shape[]} shapes
   */
  paint(shapes, opacity = 1) {
    this.#layers.push({ shapes, opacity });
  }
}

/**
 * Returns how far to pan along one axis: to the middle, but not so far that the figure leaves a gap at an edge.
 * @param {number[]} wanted its two ends
 * @param {number[]} room its two ends
 * @param {number[]} figure its two ends
 * @param {number} slack
 */
function shiftToReveal([from, to], [first, last], [low, high], slack) {
  const shift = (first + last - from - to) / 2;
  if (from < first + slack) return Math.max(Math.min(shift, first - Math.min(low, from)), 0);
  if (to > last - slack) return Math.min(Math.max(shift, last - Math.max(high, to)), 0);
  return 0;
}

/**
 * Returns where along one axis of the room the origin belongs. A figure that is smaller than the room is centred.
 * @param {number} middle
 * @param {number} room its length
 * @param {number[]} figure its two ends
 */
function originFor(middle, room, [low, high]) {
  if (high - low < room) return (room - low - high) / 2;
  return Math.min(Math.max(room / 2 - middle, room - high), -low);
}
