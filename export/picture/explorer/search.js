// Searches over the model's graph. They know nothing of the page.

class Network {
  constructor({ nodes, edges }) {
    this.leaving = nodes.map(() => []);
    this.entering = nodes.map(() => []);
    this.movesOff = new Set();
    for (const edge of edges) {
      this.leaving[edge.from].push(edge);
      this.entering[edge.to].push(edge);
    }
  }

  isOn(edge) {
    return !this.movesOff.has(edge.move);
  }

  // Yields after each vertex that it takes from the queue. The state is shared between steps.
  *breadthFirst(source, backwards = false) {
    const state = { found: [source], taken: 0, tree: new Set() };
    const seen = new Set(state.found);
    while (state.taken < state.found.length) {
      const vertex = state.found[state.taken++];
      for (const edge of (backwards ? this.entering : this.leaving)[vertex]) {
        const next = backwards ? edge.from : edge.to;
        if (this.isOn(edge) && !seen.has(next)) {
          seen.add(next);
          state.found.push(next);
          state.tree.add(edge);
        }
      }
      yield state;
    }
  }

  // Returns the other vertices that source reaches or, backwards, that reach it.
  reach(source, backwards) {
    return [...this.breadthFirst(source, backwards)].at(-1).found.slice(1);
  }
}
