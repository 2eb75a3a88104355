// These are the small pictures of a legend.

import { element } from "./dom.js";
import { paintShapes } from "./shapes.js";
/** @import {Model, MoveStyle, Shape} from "./model.js" */

/**
 * @param {number} width
 * @param {Shape[]} shapes which begin at 0,0, their left middle
 */
export function sampleOf(width, shapes) {
  const [height, density] = [20, 3]; // That is dense enough for a phone and for paper.
  const canvas = element("canvas", { className: "sample", width: density * (width + 2), height: density * height, ariaHidden: "true" });
  canvas.style.width = `${width + 2}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, density, (density * height) / 2);
  paintShapes(pen, shapes, { left: -1, top: -height, right: width + 1, bottom: height, scale: density });
  return canvas;
}

/** @param {MoveStyle} style */
export function moveSample({ color, dash, hollow }) {
  const pattern = dash.map((length) => (length * 3.4) / dash[1]);
  return sampleOf(34, [
    { form: "lines", points: [25, 0, 0, 0], stroke: color, pen: 2, dash: pattern },
    { form: "polygon", points: [33, 0, 25, -3, 25, 3], fill: hollow ? "#FFFFFF" : color, stroke: color, pen: 1 },
  ]);
}

/** @param {Model} model */
export function routeSample(model) {
  return sampleOf(34, [{ form: "lines", points: [0, 0, 34, 0], stroke: model.highlight.color, pen: 9 }]);
}

/**
 * @param {Model} model
 * @param {string} role
 */
export function nodeSample(model, role) {
  const { fill, stroke, dash } = model.styles[role];
  const inner = role === "goal" ? 4.5 : 7;
  return sampleOf(14, [
    { form: "ellipse", points: [7, 0, 7, 7], stroke, pen: 1, dash },
    { form: "ellipse", points: [7, 0, inner, inner], fill, stroke, pen: 1, dash },
  ]);
}
