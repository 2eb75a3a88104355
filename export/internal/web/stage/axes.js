// The axes keep their size at any zoom, and stay at the edge of the canvas when the figure runs out of it.

import { fontFamily } from "./shapes.js";
/** @import {Model, Ruler} from "./model.js" */

/**
 * Where a figure's origin lies on the canvas, and how many pixels a point has.
 * @typedef {{x: number, y: number, scale: number}} View
 */

const axisTextSize = 12;
const axisGap = 6;
const widestDigit = 0.6 * axisTextSize;

/**
 * Returns the pixels that the axes take at the left and at the bottom.
 * @param {Ruler | null} ruler
 */
export function axisRoom(ruler) {
  if (!ruler) return { left: 0, bottom: 0 };
  const texts = [String(ruler.firstRowNumber + ruler.rows), ruler.columnName, ruler.rowName];
  return { left: widestDigit * Math.max(...texts.map((text) => text.length)) + axisGap + 2, bottom: axisTextSize + 2 * axisGap };
}

/**
 * @param {CanvasRenderingContext2D} pen in pixels
 * @param {Model} model
 * @param {View} view
 */
export function paintAxes(pen, { ruler, frame }, view) {
  if (!ruler) return;
  const { clientWidth: width, clientHeight: height } = pen.canvas;
  const room = axisRoom(ruler);
  const left = Math.max(view.x + frame[0] * view.scale, room.left);
  const bottom = Math.min(view.y + frame[3] * view.scale, height - room.bottom);
  pen.fillStyle = "#FFFFFF";
  pen.fillRect(0, 0, left - 1, height);
  pen.fillRect(0, bottom + 1, width, height);

  pen.fillStyle = "#5A6472";
  pen.font = `${axisTextSize}px ${fontFamily}`;
  pen.textBaseline = "middle";
  const line = bottom + room.bottom / 2;
  pen.textAlign = "center";
  for (const { at, text } of columnNumbers(ruler, view)) {
    if (left <= at && at <= width) pen.fillText(text, at, line);
  }
  pen.textAlign = "right";
  pen.fillText(ruler.columnName, left - axisGap, line);
  const nameAt = Math.min(Math.max(view.y + ruler.rowNameAt * view.scale, axisTextSize), bottom);
  pen.fillText(ruler.rowName, left - axisGap, nameAt);
  for (const { at, text } of rowNumbers(ruler, view)) {
    if (at <= bottom && (!ruler.rowName || at > nameAt + axisTextSize)) pen.fillText(text, left - axisGap, at);
  }
}

/**
 * Returns the first of 1, 5, 10, 50, 100… that is no less than least.
 * @param {number} least
 */
function roundStep(least) {
  const step = 10 ** Math.ceil(Math.log10(Math.max(least, 1)));
  return step / 2 >= Math.max(least, 1) ? step / 2 : step;
}

/**
 * @param {Ruler} ruler
 * @param {View} view
 */
function* columnNumbers({ columns, centres, bounds }, view) {
  const last = columns.length - 1;
  const needed = widestDigit * columns[last].length + axisGap / 2;
  // Stones can lie anywhere, so each that has room gets its number.
  const areConsecutive = Number(columns[last]) - Number(columns[0]) === last;
  const step = areConsecutive ? roundStep(needed / ((bounds[1] - bounds[0]) * view.scale)) : 1;
  let free = -Infinity;
  for (const [i, text] of columns.entries()) {
    const at = view.x + centres[i] * view.scale;
    if (Number(text) % step !== 0 || at < free) continue;
    free = at + needed - 0.01;
    yield { at, text };
  }
}

/**
 * @param {Ruler} ruler
 * @param {View} view
 */
function* rowNumbers({ rows, firstRow, firstRowNumber, rowPitch }, view) {
  const step = roundStep((1.1 * axisTextSize) / (rowPitch * view.scale));
  for (let row = 0; row < rows; row++) {
    const number = firstRowNumber + row;
    if (number % step === 0) yield { at: view.y + (firstRow - row * rowPitch) * view.scale, text: String(number) };
  }
}
