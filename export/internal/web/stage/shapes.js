// This draws plain shapes on a canvas.

/** @import {Shape} from "./model.js" */

/**
 * What can be seen of a figure, and how many pixels a point has.
 * @typedef {{left: number, top: number, right: number, bottom: number, scale: number}} Sight
 */

export const fontFamily = "Helvetica, Arial, sans-serif";

/** Text of fewer pixels is left out. */
export const smallestText = 5.5;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape[]} shapes
 * @param {Sight} sight
 */
export function paintShapes(pen, shapes, sight) {
  for (const shape of shapes) {
    if (shape.form === "stamp") {
      paintStamps(pen, shape, sight);
    } else if (shape.form === "text") {
      if (isInSight(shape, sight)) paintText(pen, shape, sight);
    } else if (isInSight(shape, sight)) {
      pen.beginPath();
      traceOutline(pen, shape, 0, 0);
      finishOutline(pen, shape, sight);
    }
  }
}

/**
 * Draws each part for all the cells at once.
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 * @param {Sight} sight
 */
function paintStamps(pen, { points, size = 0, parts = [] }, sight) {
  for (const part of parts) {
    pen.beginPath();
    for (let i = 0; i < points.length; i += 2) {
      const [x, y] = [points[i], points[i + 1]];
      if (isInSight({ form: "stamp", points: [x, y], size }, sight)) traceOutline(pen, part, x, y);
    }
    finishOutline(pen, part, sight);
  }
}

/**
 * Returns the left, top, right and bottom of a box that holds a shape, but for the width of its pen.
 * @param {Shape} shape
 */
export function boundsOf({ form, points, text = "", size = 0 }) {
  let [left, top] = points;
  if (form === "ellipse") return [left - points[2], top - points[3], left + points[2], top + points[3]];
  if (form === "text") return [left - (text.length + 1) * size, top - 1.5 * size, left + (text.length + 1) * size, top + size];
  if (form === "stamp") return [left - 0.6 * size, top - 0.6 * size, left + 0.6 * size, top + 0.6 * size];
  let [right, bottom] = points;
  for (let i = 2; i < points.length; i += 2) {
    left = Math.min(left, points[i]);
    right = Math.max(right, points[i]);
    top = Math.min(top, points[i + 1]);
    bottom = Math.max(bottom, points[i + 1]);
  }
  return [left, top, right, bottom];
}

/**
 * @param {Shape} shape
 * @param {Sight} sight
 */
function isInSight(shape, sight) {
  const [left, top, right, bottom] = boundsOf(shape);
  const isSpeck = shape.form === "polygon" && Math.max(right - left, bottom - top) * sight.scale < 1.2;
  return !isSpeck && right >= sight.left && left <= sight.right && bottom >= sight.top && top <= sight.bottom;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 * @param {Sight} sight
 */
function paintText(pen, { points: [x, y], text = "", size = 0, anchor = 0, bold, fill = "", stroke }, sight) {
  if (size * sight.scale < smallestText) return;
  pen.font = `${bold ? "bold " : ""}${size}px ${fontFamily}`;
  pen.textAlign = /** @type {const} */ (["left", "center", "right"])[anchor + 1];
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = size / 4;
    pen.setLineDash([]);
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = fill;
  pen.fillText(text, x, y);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 * @param {Sight} sight
 */
function finishOutline(pen, shape, sight) {
  if (shape.fill) {
    pen.fillStyle = shape.fill;
    pen.fill();
  }
  if (shape.stroke) {
    pen.strokeStyle = shape.stroke;
    pen.lineWidth = Math.max(shape.pen ?? 0, 0.3 / sight.scale);
    pen.setLineDash(sight.scale > 0.25 ? (shape.dash ?? []) : []); // Dashes too small to see are slow.
    pen.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 * @param {number} x by which to move it
 * @param {number} y
 */
function traceOutline(pen, { form, points: p }, x, y) {
  if (form === "ellipse") {
    pen.moveTo(x + p[0] + p[2], y + p[1]);
    pen.ellipse(x + p[0], y + p[1], p[2], p[3], 0, 0, 2 * Math.PI);
    return;
  }
  pen.moveTo(x + p[0], y + p[1]);
  for (let i = 2; i < p.length; i += form === "curve" ? 6 : 2) {
    if (form === "curve") pen.bezierCurveTo(x + p[i], y + p[i + 1], x + p[i + 2], y + p[i + 3], x + p[i + 4], y + p[i + 5]);
    else if (form === "lines" && i % 4 === 0) pen.moveTo(x + p[i], y + p[i + 1]);
    else pen.lineTo(x + p[i], y + p[i + 1]);
  }
  if (form === "polygon") pen.closePath();
}
