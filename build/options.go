package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// The limits that hold where [Options] sets none.
const (
	DefaultMaxNodes      = 20_000_000
	DefaultMaxOperations = 1_000_000_000
)

const edgesPerNode = 5

// ErrTooLarge is wrapped by the error for a graph beyond [Options.MaxNodes].
var ErrTooLarge = errors.New("the graph is too large")

// ErrCannotListAll is wrapped by the error for [Options.All], from a puzzle that can only find the states that its start reaches.
var ErrCannotListAll = errors.New("only the states that the start reaches can be found")

// Options steer the building of a graph. The zero value is ready to use.
type Options struct {
	// MaxNodes is the maximum number of vertices. The maximum number of edges is five times that.
	MaxNodes int
	// MaxOperations limits the steps that finding the moves may take, for puzzles in which that
	// needs a search, such as game levels. If more are needed, the error is [graph.ErrTooSlow].
	MaxOperations int64
	// Costs maps the name of a move to its cost. The other moves keep their cost, which is 1 in a river or a world.
	// A puzzle that sets its own costs, as a slide board does, rejects it.
	Costs map[string]int64
	// Without names kinds of move to leave out. If another move leads to the same vertex, it takes their place.
	Without []string
	// KeepMostExpensive keeps the most expensive of several moves to the same vertex, and not the cheapest. A longest route needs that.
	KeepMostExpensive bool
	// All asks for every place of the puzzle, and not only those that the start reaches.
	// The puzzle then needs no start.
	All bool
}

// Check returns an error if ctx is done or a graph of this size is beyond the
// limits. Code that fills a [graph.Builder] calls it every so often.
func (o Options) Check(ctx context.Context, vertices, edges int) error {
	// Half the range of a vertex number leaves room to overshoot between two checks.
	const ceiling = math.MaxInt32 / 2
	maxNodes := min(cmp.Or(o.MaxNodes, DefaultMaxNodes), ceiling)
	if vertices > maxNodes {
		return fmt.Errorf("%w: it has more than the limit of %d vertices", ErrTooLarge, maxNodes)
	}
	if maxEdges := min(edgesPerNode*int64(maxNodes), ceiling); int64(edges) > maxEdges {
		return fmt.Errorf("%w: it has more than the limit of %d edges, five for each vertex allowed", ErrTooLarge, maxEdges)
	}
	return ctx.Err()
}

// Prices returns the cost of each of these kinds of move. It fails if
// [Options.Costs] holds another kind or a negative cost.
func (o Options) Prices(moves []string) ([]int64, error) {
	prices := slices.Repeat([]int64{1}, len(moves))
	for _, move := range slices.Sorted(maps.Keys(o.Costs)) {
		i := slices.Index(moves, move)
		if i < 0 {
			return nil, fmt.Errorf("cannot set a cost for %q: the moves are %s", move, strings.Join(moves, ", "))
		}
		prices[i] = o.Costs[move]
		if prices[i] < 0 {
			return nil, fmt.Errorf("the cost of %s is negative; a cost must be 0 or more", move)
		}
	}
	return prices, nil
}

// Allowed tells for each of these kinds of move whether the graph may have it.
// It fails if [Options.Without] names another kind.
func (o Options) Allowed(moves []string) ([]bool, error) {
	allowed := slices.Repeat([]bool{true}, len(moves))
	for _, move := range o.Without {
		isKnown := false
		for i, name := range moves {
			if strings.EqualFold(name, move) {
				allowed[i], isKnown = false, true
			}
		}
		if !isKnown {
			return nil, fmt.Errorf("cannot leave out the move %q: the moves are %s", move, strings.Join(moves, ", "))
		}
	}
	return allowed, nil
}
