// A network is the model's graph, without the kinds of move that are switched off.

/** @import {Edge, Model} from "./model.js" */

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

  /** @param {number} vertex */
  nameOf(vertex) {
    const node = this.model.nodes[vertex];
    return node.label ?? node.name;
  }
}
