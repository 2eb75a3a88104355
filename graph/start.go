package graph

// HasStart reports whether vertex 0 is a start. It is, unless [Builder.NoStart] was set.
func (g *Graph) HasStart() bool { return !g.noStart }

// Reached reports whether the start reaches v. It always does, unless the graph was built
// with [Builder.AllowUnreached]. Then the first call searches it, in O(n+m) time.
// In a graph without a start nothing is reached.
func (g *Graph) Reached(v Vertex) bool { return g.reached == nil || g.reached()[v] }

// searchFromStart is a breadth-first search.
func (g *Graph) searchFromStart() []bool {
	reached := make([]bool, g.Order())
	if g.noStart {
		return reached
	}
	reached[Start] = true
	for queue := []Vertex{Start}; len(queue) > 0; queue = queue[1:] {
		for e := range g.Out(queue[0]) {
			if !reached[e.To] {
				reached[e.To] = true
				queue = append(queue, e.To)
			}
		}
	}
	return reached
}
