package river

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// buildAll has a state for the start and for every pair of stones.
func (s Stones) buildAll(ctx context.Context, options build.Options) (*graph.Graph, error) {
	if err := options.Check(ctx, 1+len(s)*(len(s)-1)/2, 0); err != nil {
		return nil, err
	}
	arrivals := make([][]int64, len(s))
	for to := range s {
		for from := range to {
			arrivals[to] = append(arrivals[to], s[to]-s[from])
		}
	}
	return s.buildFrom(ctx, arrivals, options)
}

// CheckPlace implements [build.Places].
func (s Stones) CheckPlace(place string) error {
	_, _, err := s.parsePlace(place)
	return err
}

// BuildBetween implements [build.Places]. A search may begin on a stone after a jump of any
// length. A stone alone is enough, if the start reaches it by a jump of just one length.
func (s Stones) BuildBetween(ctx context.Context, ends build.Ends, options build.Options) (*build.Between, error) {
	options.All = false
	fromStart, err := s.Build(ctx, options)
	if err != nil {
		return nil, err
	}
	g := fromStart
	unreached := make([][]int64, len(s))
	for _, place := range ends.From {
		stone, jump, err := s.parseState(place)
		if found, _ := g.Locate(place); err == nil && len(found) == 0 {
			unreached[stone] = append(unreached[stone], jump)
		}
	}
	if slices.ContainsFunc(unreached, func(jumps []int64) bool { return jumps != nil }) {
		g, err = slices.Clone(s).buildFrom(ctx, unreached, options)
	}
	if err != nil {
		return nil, err
	}
	return &build.Between{Graph: g, Origin: func(place string) (graph.Vertex, error) { return s.origin(g, place) }}, nil
}

func (s Stones) origin(g *graph.Graph, place string) (graph.Vertex, error) {
	found, err := g.Locate(place)
	if err != nil {
		return 0, err
	}
	if _, jump, _ := s.parsePlace(place); jump == anyJump {
		found = slices.DeleteFunc(found, func(v graph.Vertex) bool { return !g.Reached(v) })
	}
	switch len(found) {
	case 0:
		return 0, fmt.Errorf("the start does not reach %s, so give the length of the jump that lands there, as stone:jump", place)
	case 1:
		return found[0], nil
	}
	return 0, fmt.Errorf("%s stands for several vertices; name one as stone:jump, such as %s or %s", place, g.Name(found[0]), g.Name(found[1]))
}

// buildFrom returns the graph of all that the start and some further states reach.
// arrivals[i] holds the jumps of those on stone i, in any order.
//
// It gives the vertices the same order as Build does. That is several times faster, but
// relies on every state coming from the start, and on having all three moves.
func (s Stones) buildFrom(ctx context.Context, arrivals [][]int64, options build.Options) (*graph.Graph, error) {
	prices, err := options.Prices(moveNames)
	if err != nil {
		return nil, err
	}
	allowed, err := options.Allowed(moveNames)
	if err != nil {
		return nil, err
	}
	// Every jump goes forward, so all arrivals on a stone are known when its turn comes.
	n := numbering{s, make([]graph.Vertex, len(s)+1), func(stone, i int) int64 { return arrivals[stone][i] }}
	arrivals[0] = append(arrivals[0], 0)
	for stone := range s {
		slices.SortFunc(arrivals[stone], func(a, b int64) int { return cmp.Compare(b, a) })
		arrivals[stone] = slices.Clone(slices.Compact(arrivals[stone])) // The copy lets go of the repeats' room.
		for _, jump := range arrivals[stone] {
			s.eachMove(state{stone, jump}, allowed, func(to state, _ graph.Move) {
				arrivals[to.stone] = append(arrivals[to.stone], to.jump)
			})
		}
		n.first[stone+1] = n.first[stone] + graph.Vertex(len(arrivals[stone]))
		if err := options.Check(ctx, int(n.first[stone+1]), 0); err != nil {
			return nil, err
		}
	}

	b := n.builder(prices)
	for stone := range s {
		for _, jump := range arrivals[stone] {
			b.AddVertex(stone == len(s)-1)
			s.eachMove(state{stone, jump}, allowed, func(to state, move graph.Move) { b.AddMove(n.search(to), move) })
		}
	}
	start := n.search(state{0, 0})
	b.NoStart = start != graph.Start
	b.AllowUnreached = true
	g, err := b.Graph()
	if err == nil && !g.HasStart() { // A longer jump onto the first stone came before the start.
		g = g.StartingAt(start)
	}
	return g, err
}

// eachMove follows the rules literally.
func (s Stones) eachMove(from state, allowed []bool, use func(to state, move graph.Move)) {
	for move := range graph.Move(len(moveNames)) {
		jump := from.jump + 1 - int64(move) // One that wraps around is negative.
		if !allowed[move] || jump < 1 || jump > math.MaxInt64-s[from.stone] {
			continue
		}
		if stone, found := slices.BinarySearch(s, s[from.stone]+jump); found {
			use(state{stone, jump}, move)
		}
	}
}
