// Package analyze answers questions about a graph: what can be reached, by
// which route and at what cost, and how large the graph is.
//
// A route runs from the start, repeats no vertex, and ends on the first goal that
// it meets. Ties between cheapest routes break the same way on every run and
// engine: at each step, a route takes the first move that is part of a cheapest route.
//
// A graph may hold vertices that its start does not reach. They change no route.
package analyze

import "errors"

var (
	// ErrNoRoute means that no goal can be reached.
	ErrNoRoute = errors.New("no route reaches a goal")
	// ErrNoGoal means that the puzzle has no goal at all.
	ErrNoGoal = errors.New("there is no goal")
	// ErrOverflow means that a route exists, but its cost does not fit an int64.
	ErrOverflow = errors.New("the total cost is larger than the limit of 2^63-1")
)

// Options steer a search. The zero value is ready to use.
type Options struct {
	Engine Engine
	// MaxSteps limits the searches whose work can grow beyond any multiple of the graph's
	// size, such as [Routes] and [Trace]. A step is a few nanoseconds, or a fifth of a byte kept.
	MaxSteps int64
	// WantedRoutes, unless it is 0, is how many routes the caller will take from [Routes].
	// It lets a request that is far beyond MaxSteps fail early.
	WantedRoutes int
}
