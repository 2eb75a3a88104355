// A network is the model's graph, without the kinds of move that are switched off.

/** @import {Edge, Model} from "./model.js" */

/**
 * Returns a model in which each edge that is switched off has given way to another move between its ends, if there is one.
 * @param {Model} model
 * @param {Set<number>} movesOff
 * @returns {Model}
 */
export function withOtherMoves(model, movesOff) {
  const isOn = (/** @type {Edge} */ edge) => !movesOff.has(edge.move);
  return { ...model, edges: model.edges.map((edge) => (isOn(edge) ? edge : (edge.others?.find(isOn) ?? edge))) };
}

export class Network {
  /**
   * @param {Model} model
   * @param {Set<number>} movesOff
   */
  constructor(model, movesOff = new Set()) {
    this.model = model;
    this.movesOff = movesOff;
    /** @type {Edge[][]} */
    this.leaving = model.nodes.map(() => []);
    /** @type {Edge[][]} */
    this.entering = model.nodes.map(() => []);
    this.edges = model.edges.filter((edge) => this.has(edge));
    for (const edge of this.edges) {
      this.leaving[edge.from].push(edge);
      this.entering[edge.to].push(edge);
    }
  }

  get costsDiffer() {
    return this.edges.some((edge) => edge.cost !== this.edges[0].cost);
  }

  get hasNegativeCost() {
    return this.edges.some((edge) => edge.cost.startsWith("-"));
  }

  /** @param {Edge} edge */
  has(edge) {
    return !edge.lost && !this.movesOff.has(edge.move);
  }

  /**
   * Returns what a vertex reaches or, backwards, what reaches it, each with its number of moves and nearest first.
   * @param {number} source
   */
  breadthFirst(source, backwards = false) {
    const depths = new Map([[source, 0]]);
    for (const [vertex, depth] of depths) { // A Map is gone through in order, and so is its own queue.
      for (const edge of (backwards ? this.entering : this.leaving)[vertex]) {
        const next = backwards ? edge.from : edge.to;
        if (!depths.has(next)) depths.set(next, depth + 1);
      }
    }
    return depths;
  }

  /**
   * Returns the edges of a path with the fewest moves to any of some vertices, or null.
   * @param {number} source
   * @param {number[]} targets
   */
  pathBetween(source, targets) {
    const depths = this.breadthFirst(source);
    let here = [...depths.keys()].find((vertex) => targets.includes(vertex));
    if (here === undefined) return null;
    const path = [];
    for (let depth = depths.get(here) ?? 0; depth > 0; depth--) {
      const edge = /** @type {Edge} */ (this.entering[here].find(({ from }) => depths.get(from) === depth - 1));
      path.push(edge);
      here = edge.from;
    }
    return path.reverse();
  }

  /** @param {number} vertex */
  nameOf(vertex) {
    const node = this.model.nodes[vertex];
    return node.label ?? node.name;
  }
}
