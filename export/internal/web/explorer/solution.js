// This solves the puzzle again, without the kinds of move that are switched off.

import { solutionIn } from "../stage/painter.js";
import { formatCost } from "./costs.js";
import { dijkstra } from "./dijkstra.js";
/** @import {Edge, Route} from "../stage/model.js" */
/** @import {Network} from "../stage/network.js" */
/** @import {Solution} from "../stage/painter.js" */

/**
 * @param {Network} network
 * @returns {Solution}
 */
export function solve(network) {
  const { model, movesOff } = network;
  const given = solutionIn(model);
  // Where the other columns are not here, no new route can be found.
  if (movesOff.size === 0 || model.partial) return { ...given, route: routeIfStillOne(network) };
  const reached = model.start < 0 ? null : network.breadthFirst(model.start);
  const unreached = model.nodes.map((_, vertex) => reached?.has(vertex) === false);
  if (!model.solved) return { ...given, unreached };
  const toGoal = network.hasNegativeCost ? costsByBellmanFord(network) : costsToGoal(network);
  const dead = model.nodes.map((_, vertex) => !toGoal.has(vertex));
  if (model.hasWaypoints) return { route: routeIfStillOne(network), unreached, dead }; // A new route might miss them.
  const route = toGoal.has(model.start) ? routeAlong(network, cheapestEdges(network, toGoal), BigInt(model.startCost)) : null;
  return { route, unreached, dead };
}

/**
 * The route that came with the page is still the cheapest, if it needs no move that is switched off.
 * @param {Network} network
 */
function routeIfStillOne({ model: { route }, movesOff }) {
  return route?.moves.some((move) => movesOff.has(move)) ? null : route;
}

/** @param {Network} network */
function costsToGoal({ model, entering }) {
  const goals = [...model.nodes.keys()].filter((vertex) => model.nodes[vertex].goal);
  const sources = goals.map((vertex, arrival) => ({ vertex, distance: 0n, arrival, edge: null }));
  /** @type {Map<number, bigint>} */
  const costs = new Map();
  for (const { took } of dijkstra(sources, (vertex) => entering[vertex].map((edge) => ({ edge, next: edge.from, cost: BigInt(edge.cost) })))) {
    costs.set(took.vertex, took.distance);
  }
  return costs;
}

/**
 * Only the costs of vertices that a route can pass are lowered. Those lie on no negative cycle, or there would be no solution to show.
 * @param {Network} network
 */
function costsByBellmanFord({ model, leaving, entering }) {
  const passed = new Set([model.start]);
  for (const vertex of passed) { // A Set is gone through in order, and so is its own queue.
    if (!model.nodes[vertex].goal) leaving[vertex].forEach((edge) => passed.add(edge.to));
  }
  const queue = new Set([...model.nodes.keys()].filter((vertex) => model.nodes[vertex].goal));
  const costs = new Map([...queue].map((goal) => [goal, 0n]));
  for (const vertex of queue) {
    queue.delete(vertex);
    for (const { from, cost } of entering[vertex]) {
      const [through, known] = [(costs.get(vertex) ?? 0n) + BigInt(cost), costs.get(from)];
      if (known === undefined || (passed.has(from) && !model.nodes[from].goal && through < known)) {
        costs.set(from, through);
        queue.add(from);
      }
    }
  }
  return costs;
}

/**
 * Follows the tie rule: each step takes the earliest move from which a cheapest route can still be completed.
 * @param {Network} network
 * @param {Map<number, bigint>} toGoal
 */
function cheapestEdges({ model, leaving }, toGoal) {
  /** @type {Edge[]} */
  const path = [];
  const visited = new Set([model.start]);
  const isTight = (/** @type {Edge} */ edge) => toGoal.get(edge.to) === (toGoal.get(edge.from) ?? 0n) - BigInt(edge.cost);
  for (let here = model.start; !model.nodes[here].goal; here = path.at(-1)?.to ?? model.start) {
    const edge = leaving[here].find((edge) => isTight(edge) && !visited.has(edge.to));
    if (edge) {
      path.push(edge);
      visited.add(edge.to);
    } else {
      path.pop(); // Moves that cost nothing have led around in a circle.
    }
  }
  return path;
}

/**
 * @param {Network} network
 * @param {Edge[]} edges
 * @param {bigint} cost before the first
 * @returns {Route}
 */
export function routeAlong(network, edges, cost) {
  const { model } = network;
  const indexes = new Map(model.edges.map((edge, index) => [edge, index]));
  const steps = edges.map((edge, i) => {
    cost += BigInt(edge.cost);
    return {
      number: i + 1, edge: indexes.get(edge) ?? -1, move: edge.move,
      from: network.nameOf(edge.from), to: network.nameOf(edge.to), vertex: edge.to, cost: formatCost(cost, model.decimals),
    };
  });
  return { length: steps.length, cost: formatCost(cost, model.decimals), moves: [...new Set(edges.map((edge) => edge.move))], steps };
}

/**
 * Returns the heading as the pictures word it.
 * @param {Network} network
 * @param {Solution} solution
 */
export function headingOf({ model, movesOff, edges }, { route, unreached }) {
  if (movesOff.size === 0 || !model.heading) return model.heading;
  const without = `without ${model.moves.filter((_, move) => movesOff.has(move)).map(({ name }) => name).join(" and ")}`;
  // A title may state sizes and costs itself, and those are about all moves.
  const subject = model.hasOwnTitle ? `${model.subject}. Now ${without}` : `${model.subject}, ${without}`;
  if (model.partial) return subject;
  // A graph holds only what the start reaches, unless it was asked to hold all.
  const holdsAll = model.nodes.some((node) => node.unreached && !node.lost);
  const n = model.nodes.filter((node, vertex) => !node.lost && (holdsAll || !unreached[vertex])).length;
  const m = edges.filter((edge) => holdsAll || !unreached[edge.from]).length;
  const answer = route ? `, route of cost ${route.cost}` : model.hasWaypoints && model.route ? "" : ", no route";
  return `${subject}: n = ${n}, m = ${m}${model.solved ? answer : ""}`;
}
