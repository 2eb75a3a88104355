// Package textbook solves the river and the board as a first course does, with no
// graph, and counts the operations that each method takes.
package textbook

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// maxDepth is the most calls that a recursion may have open at once.
const maxDepth = 100_000

// ErrTooDeep is the error of a recursion that would overflow the stack. [RiverSets] does not recurse.
var ErrTooDeep = fmt.Errorf("the recursion goes deeper than the limit of %d calls", maxDepth)

// A Result is a method's answer, and what it took.
type Result struct {
	// Reachable reports whether the goal can be reached.
	Reachable bool
	// Operations counts calls, iterations or insertions, as the method's comment says.
	Operations int64
	// Cost is the least cost of a board.
	Cost int64
	// Moves are those of a board's cheapest route. They are nil for a river.
	Moves []string
	// Table is the method's array, cache or sets: a header and then rows. It is
	// made on demand, and is nil for a method that keeps none.
	Table func() [][]string
}

// A counter counts operations, and stops the method at the limits.
type counter struct {
	ctx     context.Context
	options build.Options
	count   int64
	err     error
}

func operationLimit(options build.Options) int64 {
	return cmp.Or(options.MaxOperations, build.DefaultMaxOperations)
}

// tick counts one operation and reports whether the method may go on.
// states is how many the method holds in memory.
func (c *counter) tick(states int) bool {
	c.count++
	if c.count > operationLimit(c.options) && c.err == nil {
		c.err = fmt.Errorf("%w: it takes more than the limit of %d operations", graph.ErrTooSlow, operationLimit(c.options))
	}
	if c.count%1024 == 0 && c.err == nil {
		c.err = c.options.Check(c.ctx, states, 0)
	}
	return c.err == nil
}

func tooManyCalls(options build.Options) error {
	return fmt.Errorf("%w: plain recursion would make more than the limit of %d calls", graph.ErrTooSlow, operationLimit(options))
}
