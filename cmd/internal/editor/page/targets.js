// This finds the vertex or the edge under a pointer, and marks it.

/** @import {Edge, Model, Point, Shape} from "./stage/model.js" */
/** @import {Stage} from "./stage/stage.js" */

/**
 * Returns the edge that is drawn nearest to a point of the canvas, if one is near enough.
 * @param {Stage} stage
 * @param {Point} point
 * @param {(edge: Edge) => boolean} isDrawn
 */
export function edgeAt(stage, point, isDrawn) {
  const reach = 12; // pixels
  const at = stage.toModel(point);
  let [nearest, least] = [/** @type {Edge | null} */ (null), reach / stage.view.scale];
  for (const edge of stage.model.edges.filter(isDrawn)) {
    const distance = Math.min(...(edge.lines ?? []).map((line) => distanceToCurve(at, line, least)));
    if (distance < least) [nearest, least] = [edge, distance];
  }
  return nearest;
}

/**
 * Is exact to about a quarter of the distance that is of interest.
 * @param {Point} point
 * @param {number[]} curve cubic Bézier curves, one after another
 * @param {number} interest
 */
function distanceToCurve({ x, y }, curve, interest) {
  let least = Infinity;
  for (let i = 0; i + 7 < curve.length; i += 6) {
    const [xs, ys] = [0, 1].map((axis) => [0, 2, 4, 6].map((offset) => curve[i + offset + axis]));
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    if (x < left - interest || x > right + interest || y < top - interest || y > bottom + interest) continue;
    const samples = Math.min(Math.ceil((4 * (right - left + bottom - top)) / interest) + 1, 2000);
    for (let k = 0; k <= samples; k++) least = Math.min(least, Math.hypot(bezier(xs, k / samples) - x, bezier(ys, k / samples) - y));
  }
  return least;
}

/**
 * @param {number[]} values
 * @param {number} t
 */
function bezier([a, b, c, d], t) {
  const s = 1 - t;
  return s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d;
}

const pointedColor = "#FF9E45";

/**
 * Returns a glow for under an edge, or else a vertex.
 * @param {Model} model
 * @param {{vertex: number, edge: Edge | null}} pointed
 * @returns {Shape[]}
 */
export function glowOf({ nodes, highlight }, { vertex, edge }) {
  if (edge) return (edge.lines ?? []).map((points) => ({ form: "curve", points, stroke: pointedColor, pen: 1.3 * highlight.pen }));
  const node = nodes[vertex];
  return node ? [{ form: "ellipse", points: [node.x, node.y, node.rx + 7, node.ry + 7], fill: pointedColor }] : [];
}

/**
 * Returns a small disc with a waypoint's number, for the upper left of its vertex.
 * @param {Point & {rx: number, ry: number}} node
 * @param {number} number
 * @param {number} scale
 * @returns {Shape[]}
 */
export function waypointMark({ x, y, rx, ry }, number, scale) {
  const radius = 9 / Math.min(scale, 1.3);
  const at = [x - 0.75 * rx - radius / 2, y - 0.75 * ry - radius / 2];
  return [
    { form: "ellipse", points: [...at, radius, radius], fill: "#8E3A73", stroke: "#FFFFFF", pen: radius / 7 },
    { form: "text", points: [at[0], at[1] + 0.45 * radius], text: String(number), size: 1.3 * radius, bold: true, fill: "#FFFFFF" },
  ];
}
