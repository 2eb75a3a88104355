package graph

// A Route runs from the start to the first goal that it meets, and repeats no
// vertex. It has no edges if the start is a goal.
type Route struct {
	Edges []Edge
	Cost  int64 // of the edges and the start together
}

// Vertices returns the vertices of the route in order, from the start to the goal.
func (r *Route) Vertices() []Vertex {
	vertices := make([]Vertex, 1, len(r.Edges)+1)
	vertices[0] = Start
	for _, e := range r.Edges {
		vertices = append(vertices, e.To)
	}
	return vertices
}
