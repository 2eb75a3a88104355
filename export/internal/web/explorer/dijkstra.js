// An exported page has no Go behind it, but must answer anew when a kind of move is switched off.
// So it has this search of its own, which the tests hold to package analyze.

/** @import {Edge} from "../stage/model.js" */

/** @typedef {{vertex: number, distance: bigint, arrival: number, edge: Edge | null}} Label */

/**
 * Takes the cheapest vertex in the queue, and of equals the one that was queued first. With every cost 1,
 * that is breadth-first search. It yields each vertex as it is taken, with the queue and the labels that it has changed.
 * @param {Label[]} queue the sources, in order
 * @param {(vertex: number) => {edge: Edge, next: number, cost: bigint}[]} stepsFrom
 */
export function* dijkstra(queue, stepsFrom) {
  const labels = new Map(queue.map((label) => [label.vertex, label]));
  for (let took = queue.shift(); took; took = queue.shift()) {
    const changed = [];
    for (const { edge, next, cost } of stepsFrom(took.vertex)) {
      const old = labels.get(next);
      const distance = took.distance + cost;
      if (old && old.distance <= distance) continue;
      if (old) queue.splice(placeInQueue(queue, old), 1);
      const label = { vertex: next, distance, arrival: old?.arrival ?? labels.size, edge };
      labels.set(next, label);
      queue.splice(placeInQueue(queue, label), 0, label);
      changed.push(label);
    }
    yield { took, queue, changed };
  }
}

/**
 * A binary search.
 * @param {Label[]} queue
 * @param {Label} label
 */
function placeInQueue(queue, { distance, arrival }) {
  let [low, high] = [0, queue.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = queue[middle];
    if (other.distance < distance || (other.distance === distance && other.arrival < arrival)) low = middle + 1;
    else high = middle;
  }
  return low;
}
