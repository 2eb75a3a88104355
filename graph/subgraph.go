package graph

// Subgraph returns the part of g that is reached from start along the edges that
// keep accepts, with the goals that isGoal picks. Both functions are given g's
// vertices. The part is numbered anew, and keeps g's names, places and scene.
// It takes O(n+m) time.
func (g *Graph) Subgraph(start Vertex, keep func(Edge) bool, isGoal func(Vertex) bool) *Graph {
	const absent = -1
	renumbered := make([]Vertex, g.Order())
	for v := range renumbered {
		renumbered[v] = absent
	}
	renumbered[start] = Start
	original := []Vertex{start}

	b := Builder{Moves: g.moveNames, HasGoal: g.hasGoal}
	if start == Start {
		b.StartCost = g.startCost
	}
	// A breadth-first search, with original as its queue.
	for next := 0; next < len(original); next++ {
		b.AddVertex(isGoal(original[next]))
		for e := range g.Out(original[next]) {
			if !keep(e) {
				continue
			}
			if renumbered[e.To] == absent {
				renumbered[e.To] = Vertex(len(original))
				original = append(original, e.To)
			}
			b.AddEdge(renumbered[e.To], e.Move, e.Cost)
		}
	}

	b.Name = func(v Vertex) string { return g.name(original[v]) }
	b.Locate = func(place string) ([]Vertex, error) {
		found, err := g.locate(place)
		var kept []Vertex
		for _, v := range found {
			if renumbered[v] != absent {
				kept = append(kept, renumbered[v])
			}
		}
		return kept, err
	}
	if g.scene != nil {
		b.Scene = g.scene.renumber(original)
	}
	part, err := b.Graph()
	if err != nil {
		panic(err) // This cannot happen: a subgraph of a valid graph is valid.
	}
	return part
}

// renumber returns the scene of a graph whose vertex v is original[v] in s.
func (s *Scene) renumber(original []Vertex) *Scene {
	part := *s
	part.Place = func(v Vertex) Cell { return s.Place(original[v]) }
	if s.Curve != nil {
		part.Curve = func(e Edge) []Point {
			e.From = original[e.From]
			e.To = original[e.To]
			return s.Curve(e)
		}
	}
	return &part
}
