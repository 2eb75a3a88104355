package graph

import "fmt"

// A Trace is the record of a search, step by step. Package analyze makes it, and package export draws it.
type Trace struct {
	// Title names the algorithm. Frontier and Distance are its words for those, such as "queue".
	Title, Frontier, Distance string
	// Steps begins with step 0, which takes no vertex.
	Steps []Step
	// Route is the one that the search found, or nil. Not every algorithm finds a cheapest one.
	Route *Route
}

// HasTimes reports whether the steps have [Step.Times], as those of a depth-first search do.
func (t *Trace) HasTimes() bool { return len(t.Steps) > 1 && t.Steps[1].Times != nil }

// NoVertex stands where there is no vertex to name.
const NoVertex Vertex = -1

// A Step takes one vertex, and looks at its edges.
type Step struct {
	Took Vertex // NoVertex at step 0
	// Frontier holds the vertices that are waiting afterwards, in order.
	Frontier []Vertex
	Updated  []Update
	// Times has the vertices that a depth-first search has finished or discovered in this step, in that order.
	Times []Time
	// Sentence says what happened. That of the last step ends with the verdict.
	Sentence string
}

// An Update gives a vertex a distance, or a smaller one than it had.
type Update struct {
	Vertex Vertex
	// Distance is a number in decimal, as [Graph.FormatCost] writes it.
	Distance string
	// Edge joins the vertex to the search tree, in place of any earlier one. It is nil at a root.
	Edge *Edge
}

// A Time tells when a depth-first search entered a vertex and when it left it for good.
// The clock starts at 1, and advances by one with each of those events.
type Time struct {
	Vertex Vertex
	// Finished is 0 while the vertex is still on the search's path.
	Discovered, Finished int
}

// String writes the two times as textbooks do: "3/" or "3/8".
func (t Time) String() string {
	if t.Finished == 0 {
		return fmt.Sprintf("%d/", t.Discovered)
	}
	return fmt.Sprintf("%d/%d", t.Discovered, t.Finished)
}
