// This lights a route move by move, and finds where in it a place lies.

import { marked } from "../stage/dom.js";
import { haloColors } from "../stage/selection.js";
import { boundsOf } from "../stage/shapes.js";
/** @import {Model, Point, Route, RouteStep} from "../stage/model.js" */
/** @import {Network} from "../stage/network.js" */
/** @import {Lighting} from "../stage/painter.js" */

/**
 * Lights some steps, and the vertex on which they end.
 * @param {Network} network
 * @param {Lighting} plain
 * @param {number} source
 * @param {RouteStep[]} steps
 * @returns {Lighting}
 */
export function lightSteps(network, plain, source, steps) {
  const { model } = network;
  const taken = new Set(steps.map((step) => model.edges[step.edge]));
  const visited = [source, ...steps.map((step) => step.vertex)];
  const halos = new Map(visited.map((vertex) => [vertex, "transparent"]));
  halos.set(visited[visited.length - 1], haloColors.selected).delete(-1);
  /** @type {Lighting["lookOf"]} */
  const lookOf = (edge) => (taken.has(edge) ? "bold" : model.crowded || !network.has(edge) ? "hidden" : "faint");
  return { roleOf: plain.roleOf, highlight: steps, halos, lookOf };
}

/**
 * @param {Model} model
 * @param {Route} route
 * @param {RouteStep} step
 */
export function describeMove(model, route, step) {
  const isFirst = step === route.steps[0] && (step.number > 1 || step.edge < 0) && step.vertex >= 0;
  const isLast = step === route.steps.at(-1) && step.vertex < 0;
  const border = isFirst || isLast ? ` It is the ${isFirst ? "first" : "last"} within these columns.` : "";
  return [
    `Move ${step.number} of ${route.length}: ${model.moves[step.move].name} from ${step.from} to `,
    marked(step.to, haloColors.selected),
    `, at a cost so far of ${step.cost}.${border}`,
  ];
}

/**
 * Returns the left, top, right and bottom of a move with its ends.
 * @param {Model} model
 * @param {RouteStep} step
 */
export function boxOfMove({ edges, nodes }, step) {
  const edge = edges[step.edge];
  const ends = (edge ? [edge.from, edge.to] : [step.vertex]).filter((vertex) => vertex >= 0).map((vertex) => nodes[vertex]);
  const lines = edge?.lines ?? step.stub?.map((shape) => shape.points) ?? [];
  const corners = ends.flatMap(({ x, y, rx, ry }) => [x - rx, y - ry, x + rx, y + ry]);
  return boundsOf({ form: "lines", points: [...corners, ...lines.flat()] });
}

/**
 * Returns how many of a route's steps lead to its vertex that is nearest to a point. Where there are
 * columns, that vertex does not lie beyond the point's, so that the next move is the one that passes it.
 * @param {Model} model
 * @param {Route} route
 * @param {Point} point
 */
export function positionNear({ nodes, start, ruler }, route, point) {
  const distances = [start, ...route.steps.map((step) => step.vertex)].map((vertex) => {
    const node = nodes[vertex];
    if (!node || (ruler && node.x > point.x + 1)) return Infinity;
    return Math.hypot(node.x - point.x, (node.y - point.y) / (ruler ? 100 : 1));
  });
  return distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
}
