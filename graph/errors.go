package graph

import "errors"

// Builders and algorithms share these errors. They may be wrapped, so test for them with [errors.Is].
var (
	// ErrNoStart means that a puzzle or a graph has no start, although one is needed.
	ErrNoStart = errors.New("there is no start")
	// ErrTooSlow means that a builder or an algorithm reached its limit on steps.
	ErrTooSlow = errors.New("the work takes too long")
)
