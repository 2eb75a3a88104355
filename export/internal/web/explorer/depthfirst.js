// This is for a page that came with a depth-first search, when a move is switched off or another vertex is the source.

/** @import {Edge} from "../stage/model.js" */
/** @import {Label} from "./dijkstra.js" */

/**
 * Yields each vertex as it is entered, in the form that dijkstra does. The queue is the stack, with that vertex last.
 * @param {Label[]} stack the source alone
 * @param {(vertex: number) => {edge: Edge, next: number, cost: bigint}[]} stepsFrom
 */
export function* depthFirst(stack, stepsFrom) {
  const untried = new Map([[stack[0].vertex, stepsFrom(stack[0].vertex)]]);
  yield { took: stack[0], queue: stack, changed: [stack[0]] };
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const step = untried.get(top.vertex)?.shift();
    if (!step) {
      stack.pop();
    } else if (!untried.has(step.next)) {
      const took = { vertex: step.next, distance: top.distance + step.cost, arrival: untried.size, edge: step.edge };
      untried.set(took.vertex, stepsFrom(took.vertex));
      stack.push(took);
      yield { took, queue: stack, changed: [took] };
    }
  }
}
