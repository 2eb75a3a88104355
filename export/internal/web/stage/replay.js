// A replay goes back and forth through a recorded search.

/** @import {Change, Trace} from "./model.js" */
/** @import {Network} from "./network.js" */
/** @import {Lighting} from "./painter.js" */

export class Replay {
  position = -1;
  /** @type {Map<number, Change>} */
  seen = new Map();

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.goTo(0);
  }

  get step() {
    return this.trace.steps[this.position];
  }

  get isOver() {
    return this.position === this.trace.steps.length - 1;
  }

  /** A long search takes several steps a beat, so that any ends within about half a minute. */
  get pace() {
    const steps = this.trace.steps.length;
    return { stride: Math.ceil(steps / 120), milliseconds: steps <= 40 ? 800 : 250 };
  }

  /** The vertex that the step takes, or at step 0 the first that it knows of. It is -1 if none is shown. */
  get focus() {
    const { changes } = this.step;
    return (changes.find((change) => change.status === "current") ?? changes[0])?.vertex ?? -1;
  }

  /**
   * Goes to a step, or to the nearest that there is. Going back replays from the beginning.
   * @param {number} position
   */
  goTo(position) {
    const target = Math.min(Math.max(position, 0), this.trace.steps.length - 1);
    if (target < this.position) {
      this.position = -1;
      this.seen.clear();
    }
    while (this.position < target) {
      this.position++;
      for (const change of this.step.changes) this.seen.set(change.vertex, change);
    }
  }

  /**
   * @param {Network} network
   * @returns {Lighting}
   */
  light(network) {
    const { model } = network;
    const tree = new Set([...this.seen.values()].map((change) => model.edges[change.edge]));
    return {
      highlight: (this.isOver && this.trace.route?.steps) || [],
      highlightName: "path found",
      tags: this.seen,
      roleOf: (vertex) => this.seen.get(vertex)?.status ?? (model.nodes[vertex].ring ? "goal" : "not seen"),
      lookOf(edge) {
        if (tree.has(edge)) return "bold";
        return model.crowded || !network.has(edge) ? "hidden" : "faint";
      },
    };
  }
}
