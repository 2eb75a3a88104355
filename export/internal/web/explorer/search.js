// This records a search from any vertex, in the form of the traces that Go records.

import { count } from "../stage/dom.js";
import { formatCost } from "./costs.js";
import { depthFirst } from "./depthfirst.js";
import { dijkstra } from "./dijkstra.js";
import { routeAlong } from "./solution.js";
/** @import {Change, Edge, Step, Trace} from "../stage/model.js" */
/** @import {Network} from "../stage/network.js" */
/** @import {Label} from "./dijkstra.js" */

const breadthFirst = { title: "Breadth-first search", frontier: "queue", run: dijkstra, countsCosts: false };
const depthFirstSearch = { title: "Depth-first search", frontier: "path", run: depthFirst, countsCosts: false };
const cheapestFirst = { title: "Dijkstra's algorithm", frontier: "priority queue", run: dijkstra, countsCosts: true };

/**
 * A page that came with a search keeps to that algorithm, if it has it. Dijkstra's can be wrong if a cost is negative.
 * @param {Network} network
 */
export function algorithmFor(network) {
  const recorded = [breadthFirst, depthFirstSearch, cheapestFirst].find(({ title }) => title === network.model.trace?.title);
  const chosen = recorded ?? (network.costsDiffer ? cheapestFirst : breadthFirst);
  return chosen.countsCosts && network.hasNegativeCost ? breadthFirst : chosen;
}

/**
 * @param {Network} network
 * @param {number} source
 * @returns {Trace}
 */
export function recordSearch(network, source) {
  const { model, leaving } = network;
  const { title, frontier, run, countsCosts } = algorithmFor(network);
  const startCost = source === model.start ? BigInt(model.startCost) : 0n;
  const recorder = new Recorder(network, countsCosts ? model.decimals : 0, run === depthFirst);
  const stepsFrom = (/** @type {number} */ vertex) =>
    (model.nodes[vertex].goal ? [] : leaving[vertex]).map((edge) => ({ edge, next: edge.to, cost: countsCosts ? BigInt(edge.cost) : 1n }));

  const first = { vertex: source, distance: countsCosts ? startCost : 0n, arrival: 0, edge: null };
  recorder.record(null, [first], [first]);
  let route = null;
  for (const { took, queue, changed } of run([first], stepsFrom)) {
    recorder.record(took, queue, changed);
    if (model.nodes[took.vertex].goal) {
      route = routeAlong(network, recorder.pathTo(took.vertex), startCost);
      break;
    }
  }
  const { steps } = recorder;
  const within = model.partial ? " within these columns" : "";
  const nothingLeft = model.hasGoal ? `there is no path to a goal${within}` : "the search is over";
  steps[steps.length - 1].sentence += route
    ? ` It is a goal: the path found${within} has ${count(route.length, "move")} and costs ${route.cost}.`
    : ` Nothing is left, so ${nothingLeft}.`;
  return { title, frontier, last: steps.length - 1, steps, route };
}

class Recorder {
  /** @type {Step[]} */
  steps = [];
  /** @type {Map<number, Edge | null>} */
  #tree = new Map();
  /** @type {Label | null} */
  #tookBefore = null;
  /** @type {Label[]} */
  #stack = [];

  /**
   * @param {Network} network
   * @param {number} decimals of the distances
   * @param {boolean} isDepthFirst
   */
  constructor(network, decimals, isDepthFirst) {
    this.isDepthFirst = isDepthFirst;
    this.network = network;
    this.decimals = decimals;
    this.edgeIndexes = new Map(network.model.edges.map((edge, index) => [edge, index]));
  }

  /**
   * @param {Label | null} took
   * @param {Label[]} queue
   * @param {Label[]} changed
   */
  record(took, queue, changed) {
    const longestFrontier = 12;
    const changes = changed.filter((label) => label !== took).map((label) => this.#change(label, "waiting"));
    if (this.#tookBefore) changes.push(this.#change(this.#tookBefore, "done"));
    if (this.isDepthFirst) changes.push(...this.#changesOfStack(queue));
    if (took) changes.push(this.#change(took, "current"));
    this.steps.push({
      number: this.steps.length,
      sentence: this.#sentence(took, changed),
      frontier: queue.slice(0, longestFrontier).map(({ vertex }) => this.network.nameOf(vertex)),
      waiting: queue.length,
      changes,
    });
    for (const { vertex, edge } of changed) this.#tree.set(vertex, edge);
    this.#tookBefore = took;
  }

  /**
   * A vertex waits while it is on the stack, and is done when the search has backed out of it.
   * @param {Label[]} stack
   */
  #changesOfStack(stack) {
    const below = stack.length - 1;
    const changes = this.#stack.slice(below).map((label) => this.#change(label, "done"));
    if (below > 0) changes.push(this.#change(stack[below - 1], "waiting"));
    this.#stack.length = below;
    this.#stack.push(stack[below]);
    return changes;
  }

  /** @param {number} vertex */
  pathTo(vertex) {
    const edges = [];
    for (let edge = this.#tree.get(vertex); edge; edge = this.#tree.get(edge.from)) edges.push(edge);
    return edges.reverse();
  }

  /**
   * @param {Label} label
   * @param {string} status
   * @returns {Change}
   */
  #change({ vertex, distance, edge }, status) {
    return { vertex, status, distance: formatCost(distance, this.decimals), edge: (edge && this.edgeIndexes.get(edge)) ?? -1 };
  }

  /**
   * @param {Label | null} took
   * @param {Label[]} changed
   */
  #sentence(took, changed) {
    const name = (/** @type {Label} */ label) => this.network.nameOf(label.vertex);
    const distance = (/** @type {Label} */ label) => formatCost(label.distance, this.decimals);
    if (this.isDepthFirst) return took ? this.#sentenceOnEntering(took) : `Begin at ${name(changed[0])}.`;
    if (!took) return `Put ${name(changed[0])} in the queue, at distance ${distance(changed[0])}.`;
    const mostNamed = 3;
    const effects = changed.slice(0, mostNamed).map((label) =>
      this.#tree.has(label.vertex) ? `lowers ${name(label)} to ${distance(label)}` : `adds ${name(label)} at ${distance(label)}`);
    if (changed.length > mostNamed) effects.push(`changes ${changed.length - mostNamed} more`);
    const taking = `Take ${name(took)}, at distance ${distance(took)}.`;
    return effects.length > 0 ? `${taking} That ${effects.join(" and ")}.` : taking;
  }

  /** @param {Label} label */
  #sentenceOnEntering({ vertex, edge }) {
    const name = this.network.nameOf(vertex);
    if (!edge) return `Enter ${name}.`;
    const from = this.network.nameOf(edge.from);
    return edge.from === this.#tookBefore?.vertex ? `Go on from ${from} to ${name}.` : `Nothing new lies ahead, so back up to ${from} and go on to ${name}.`;
  }
}
