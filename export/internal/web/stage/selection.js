// This lights what a selected vertex reaches and what reaches it, and says the same in words.

import { count, marked } from "./dom.js";
/** @import {Network} from "./network.js" */
/** @import {Lighting} from "./painter.js" */

export const haloColors = { selected: "#FF9E45", ahead: "#8FD0F5", behind: "#E3B5DA", both: "#9FE0C0" };

export class Selection {
  /**
   * @param {Network} network
   * @param {number} vertex
   */
  constructor(network, vertex) {
    this.network = network;
    this.vertex = vertex;
    this.ahead = network.breadthFirst(vertex);
    this.behind = network.breadthFirst(vertex, true);
  }

  /**
   * @param {Lighting} under the lighting without a selection
   * @returns {Lighting}
   */
  light(under) {
    const { network, ahead, behind } = this;
    const halos = new Map();
    for (const vertex of ahead.keys()) halos.set(vertex, haloColors.ahead);
    for (const vertex of behind.keys()) halos.set(vertex, ahead.has(vertex) ? haloColors.both : haloColors.behind);
    halos.set(this.vertex, haloColors.selected);
    return {
      roleOf: under.roleOf,
      highlight: under.highlight,
      halos,
      lookOf: (edge) => {
        if (!network.has(edge)) return "hidden";
        if (network.model.crowded) return edge.from === this.vertex || under.lookOf(edge) === "bold" ? "plain" : "hidden";
        return ahead.has(edge.from) || behind.has(edge.to) ? "plain" : "faint";
      },
    };
  }

  /** @returns {(string | HTMLElement)[]} */
  describe() {
    const name = marked(this.network.nameOf(this.vertex), haloColors.selected);
    if (this.network.model.nodes[this.vertex].lost) return [name, " is no longer in the graph. It is blocked, or the start no longer reaches it."];
    const [ahead, behind] = [this.ahead.size - 1, this.behind.size - 1];
    const both = [...this.ahead.keys()].filter((vertex) => this.behind.has(vertex)).length - 1;
    return [
      name,
      ` ${this.#verdict()}. ${this.network.model.partial ? "Within these columns it" : "It"} `,
      marked(`reaches ${count(ahead, "vertex")}`, haloColors.ahead),
      " and ",
      marked(`is reached from ${behind}`, haloColors.behind),
      ...(both > 0 ? [", with ", marked(`${both} both ways`, haloColors.both)] : []),
      ".",
    ];
  }

  #verdict() {
    const { model, movesOff } = this.network;
    if (!model.hasGoal) return "is selected";
    if (model.nodes[this.vertex].goal) return "is a goal";
    const nearest = [...this.ahead].find(([vertex]) => model.nodes[vertex].goal);
    const within = model.partial ? " within these columns" : "";
    if (nearest) return `reaches the goal ${this.network.nameOf(nearest[0])} in ${count(nearest[1], "move")}${within}`;
    if (!model.partial || model.nodes[this.vertex].dead) return "reaches no goal, so it is a dead end";
    return model.solved && movesOff.size === 0 ? "reaches a goal, by a way that leaves these columns" : `reaches no goal${within}`;
  }
}
