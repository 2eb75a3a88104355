// A surface is a canvas off the screen that remembers what is on it. An edit changes few
// shapes, so it paints again only the box that holds those.

import { boundsOf, paintShapes } from "./shapes.js";
/** @import {View} from "./axes.js" */
/** @import {Shape} from "./model.js" */

/** @typedef {{shapes: Shape[], opacity: number}} Layer */

export class Surface {
  canvas = document.createElement("canvas");
  /** @type {View} The one that it was last painted in. */
  view = { x: 0, y: 0, scale: 1 };
  /** The canvas's pixels for each of the page's. */
  density = 1;
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  /** @type {Layer[] | null} */
  #layers = null;
  /** @type {Map<string, Shape> | null} The shapes of those layers by all that tells them apart, made when first needed. */
  #shapes = null;

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.density = devicePixelRatio;
    this.canvas.width = Math.max(Math.round(width * this.density), 1);
    this.canvas.height = Math.max(Math.round(height * this.density), 1);
    this.#layers = null;
  }

  /**
   * @param {View} view
   * @param {Layer[]} layers from the back to the front
   */
  paint(view, layers) {
    const mostToCompare = 5000; // Comparing more would take longer than painting those in sight.
    const before = view === this.view && this.#layers && layers.length < mostToCompare ? (this.#shapes ?? shapesByKey(this.#layers)) : null;
    this.view = view;
    this.#layers = layers;
    this.#shapes = before && shapesByKey(layers);
    const box = before && this.#shapes ? this.#boxOfChanges(before, this.#shapes) : [0, 0, this.canvas.width, this.canvas.height];
    if (box[0] < box[2]) this.#paintWithin(box, layers);
  }

  /**
   * Returns left, top, right and bottom in whole pixels of the canvas, so that the box leaves no seam.
   * @param {Map<string, Shape>} before
   * @param {Map<string, Shape>} after
   */
  #boxOfChanges(before, after) {
    const { view: { x, y, scale }, density } = this;
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    for (const [some, others] of [[before, after], [after, before]]) {
      for (const [key, shape] of some) {
        if (others.has(key)) continue;
        const [left, top, right, bottom] = boundsOf(shape).map((length) => length * scale);
        const margin = (shape.pen ?? 0) * scale + 2;
        box[0] = Math.min(box[0], Math.floor((x + left - margin) * density));
        box[1] = Math.min(box[1], Math.floor((y + top - margin) * density));
        box[2] = Math.max(box[2], Math.ceil((x + right + margin) * density));
        box[3] = Math.max(box[3], Math.ceil((y + bottom + margin) * density));
      }
    }
    return box;
  }

  /**
   * @param {number[]} box
   * @param {Layer[]} layers
   */
  #paintWithin([left, top, right, bottom], layers) {
    const pen = this.#pen;
    const { view: { x, y, scale }, density } = this;
    const widestPen = 12; // points
    const sight = {
      left: (left / density - x) / scale - widestPen,
      top: (top / density - y) / scale - widestPen,
      right: (right / density - x) / scale + widestPen,
      bottom: (bottom / density - y) / scale + widestPen,
      scale,
    };
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.fillStyle = "#FFFFFF";
    pen.fillRect(left, top, right - left, bottom - top);
    pen.scale(density, density);
    pen.transform(scale, 0, 0, scale, x, y);
    pen.lineJoin = "round";
    for (const { shapes, opacity } of layers) {
      pen.globalAlpha = opacity;
      paintShapes(pen, shapes, sight);
    }
    pen.restore();
  }
}

/** @param {Layer[]} layers */
function shapesByKey(layers) {
  /** @type {Map<string, Shape>} */
  const byKey = new Map();
  for (const { shapes, opacity } of layers) {
    for (const shape of shapes) {
      const look = [opacity, shape.form, shape.fill, shape.stroke, shape.pen, shape.dash, shape.text, shape.size, shape.parts && JSON.stringify(shape.parts)].join();
      for (const piece of piecesOf(shape)) byKey.set(look + hashOf(piece.points), piece);
    }
  }
  return byKey;
}

/**
 * Parts a stamp into its cells.
 * @param {Shape} shape
 */
function piecesOf(shape) {
  if (shape.form !== "stamp") return [shape];
  return Array.from({ length: shape.points.length / 2 }, (_, i) => ({ ...shape, points: shape.points.slice(2 * i, 2 * i + 2) }));
}

/**
 * FNV-1a over hundredths of a point. It is quicker than writing the numbers out.
 * @param {number[]} points
 */
function hashOf(points) {
  return points.reduce((hash, length) => Math.imul(hash ^ Math.round(100 * length), 16777619), 2166136261);
}
