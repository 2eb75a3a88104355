package graph

// A Route runs from the start to the first goal that it meets, and repeats no vertex.
// Only a route that must pass a given vertex may come back to one, as it does from a dead-end street.
type Route struct {
	// Vertices begins with [Start]. Moves[i] leads from Vertices[i] to Vertices[i+1].
	Vertices []Vertex
	Moves    []Move
	// Cost is that of the moves and the start together.
	Cost int64
}
