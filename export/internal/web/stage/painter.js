// This draws the graph on the stage, as a lighting says.

import { smallestText } from "./shapes.js";
/** @import {Edge, Model, Node, NodeStyle, Route, RouteStep, Shape} from "./model.js" */
/** @import {Network} from "./network.js" */
/** @import {Stage} from "./stage.js" */

/**
 * @typedef {object} Lighting
 * @property {(vertex: number) => string} roleOf a key of the model's styles
 * @property {(edge: Edge) => "bold" | "plain" | "muted" | "faint" | "hidden"} lookOf
 * @property {RouteStep[]} highlight
 * @property {string} [highlightName] what the legend calls it, if it is not the cheapest route
 * @property {boolean} [hasBarrier]
 * @property {boolean} [hasOwnStyles] whether vertices and edges show the styles that they were exported with
 * @property {Map<number, string>} [halos] a colour for some vertices; the others are faint
 * @property {Map<number, {distance: string}>} [tags]
 */

/**
 * An answer to the puzzle, or nothing but what the start reaches.
 * @typedef {object} Solution
 * @property {Route | null} route
 * @property {boolean[]} dead
 * @property {boolean[]} unreached
 */

/**
 * Returns the solution that came with a model.
 * @param {Model} model
 * @returns {Solution}
 */
export function solutionIn({ route, nodes }) {
  return { route, dead: nodes.map((node) => Boolean(node.dead)), unreached: nodes.map((node) => Boolean(node.unreached)) };
}

/**
 * Lights the graph as the pictures do.
 * @param {Network} network
 * @param {Solution} solution
 * @returns {Lighting}
 */
export function lightSolution(network, { route, dead, unreached }) {
  const { model } = network;
  const steps = route?.steps ?? [];
  const taken = new Set(steps.map((step) => model.edges[step.edge]));
  const visited = new Set(steps.map((step) => step.vertex));
  return {
    highlight: steps,
    hasBarrier: network.movesOff.size === 0,
    hasOwnStyles: true,
    roleOf(vertex) {
      if (vertex === model.start) return "start";
      if (unreached[vertex]) return "not reached";
      if (model.nodes[vertex].ring) return "goal";
      if (dead[vertex]) return "dead end";
      return visited.has(vertex) ? "on route" : "vertex";
    },
    lookOf(edge) {
      if (taken.has(edge)) return "bold";
      if ((model.crowded && !edge.own?.standsOut) || network.movesOff.has(edge.move)) return "hidden";
      // Without a route every vertex is a dead end, and muting them all would only fade the picture.
      return (route && dead[edge.to]) || unreached[edge.from] ? "muted" : "plain";
    },
  };
}

/**
 * @param {Stage} stage
 * @param {Lighting} lighting
 */
export function paintGraph(stage, lighting) {
  const { model } = stage;
  if (lighting.hasBarrier) stage.paint(model.barrier);
  for (const step of lighting.highlight) stage.paint(step.stub ?? highlightOf(model, model.edges[step.edge]));
  for (const [vertex, color] of lighting.halos ?? []) stage.paint([haloOf(model.nodes[vertex], color, stage.view.scale)]);
  // On a small screen the edges of a small graph have room to be bolder, and need to be.
  const weight = model.edges.length < 500 || model.crowded ? Math.min(Math.max(0.85 / stage.view.scale, 1), 1.6) : 1;
  for (const edge of model.edges) {
    const look = lighting.lookOf(edge);
    if (look !== "hidden") stage.paint(arrowOf(model, edge, look, weight, lighting.hasOwnStyles || edge.lost), look === "faint" ? 0.3 : 1);
  }
  model.nodes.forEach((node, vertex) => {
    const isFaint = lighting.halos && !lighting.halos.has(vertex);
    const style = ((lighting.hasOwnStyles || node.lost) && node.own) || model.styles[lighting.roleOf(vertex)];
    stage.paint(nodeOf(model, vertex, style, stage.view.scale), isFaint ? 0.4 : 1);
  });
  stage.paint(model.lettering);
  for (const [vertex, { distance }] of lighting.tags ?? []) stage.paint([tagOf(model, model.nodes[vertex], distance)]);
}

/**
 * @param {Model} model
 * @param {Edge} edge
 * @returns {Shape[]}
 */
function highlightOf(model, { lines = [], to }) {
  const { x, y } = model.nodes[to];
  return lines.map((line, i) => ({
    form: "curve",
    points: i === lines.length - 1 ? [x, y, x, y, line[0], line[1], ...line] : line, // It goes on under the arrowhead.
    stroke: model.highlight.color,
    pen: model.highlight.pen,
  }));
}

/**
 * @param {Node} node
 * @param {string} fill
 * @param {number} scale
 * @returns {Shape}
 */
function haloOf({ x, y, rx, ry }, fill, scale) {
  const width = Math.max(Math.min(9, 1.5 * ry), 1.5 / scale);
  return { form: "ellipse", points: [x, y, rx + width, ry + width], fill };
}

/**
 * @param {Model} model
 * @param {Edge} edge
 * @param {string} look
 * @param {number} weight
 * @param {boolean} [showsOwn] whether to use the edge's own style, if it has one
 * @returns {Shape[]}
 */
function arrowOf(model, { move, lines = [], head, label = [], own }, look, weight, showsOwn) {
  const style = model.moves[move];
  const usual = { color: look === "muted" ? style.muted : style.color, pen: look === "bold" ? style.routePen : style.pen };
  const chosen = (showsOwn && own) || usual;
  const [color, pen] = [chosen.color, weight * chosen.pen];
  const dash = style.dash.map((length) => weight * length);
  /** @type {Shape[]} */
  const shapes = lines.map((points) => ({ form: "curve", points, stroke: color, pen, dash }));
  if (head && style.hollow) shapes.push({ form: "polygon", points: head, fill: "#FFFFFF", stroke: color, pen: Math.min(pen, 1.1) });
  else if (head) shapes.push({ form: "polygon", points: head, fill: color });
  return shapes.concat(label);
}

/**
 * @param {Model} model
 * @param {number} vertex
 * @param {NodeStyle} style
 * @param {number} scale
 * @returns {Shape[]}
 */
function nodeOf(model, vertex, style, scale) {
  const node = model.nodes[vertex];
  const { fill, stroke, ink, pen, dash, radius, fontSize } = style;
  const { x, y, ring } = node;
  const [rx, ry] = [Math.max(node.rx, radius), Math.max(node.ry, radius)];
  /** @type {Shape[]} */
  const shapes = [{ form: "ellipse", points: [x, y, rx, ry], fill, stroke, pen, dash }];
  if (ring) shapes.push({ form: "ellipse", points: [x, y, rx + ring, ry + ring], stroke, pen });
  let [text, size] = [node.text, fontSize];
  if (size * scale < smallestText) { // There may still be room for a letter.
    text = vertex === model.start ? "S" : ring ? "G" : "";
    size = 1.3 * ry;
  }
  if (text) shapes.push({ form: "text", points: [x, y + 0.35 * size], text, size, fill: ink });
  return shapes;
}

/**
 * Returns a short text for the upper right of a vertex.
 * @param {Model} model
 * @param {Node} node
 * @param {string} text
 * @returns {Shape}
 */
function tagOf(model, { x, y, rx, ry }, text) {
  const { radius, stroke } = model.styles.waiting;
  const size = Math.min(Math.max(radius, 8), 15);
  const points = [x + 0.75 * Math.max(rx, radius), y - Math.max(ry, radius) - 1];
  return { form: "text", points, text, size, bold: true, anchor: -1, fill: stroke, stroke: "#FFFFFF" };
}
