// Package whatif asks what would happen if a puzzle were a little different: if a place were blocked,
// a kind of move were not allowed, or a brick were added.
//
// [Change.Apply] returns a puzzle like any other, so every question can be asked of its graph.
// [Compare] tells what the change has taken away.
package whatif

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Change is what is different. Places are named as for [graph.Graph.Locate].
type Change struct {
	// Avoid removes the vertices at these places, with their edges.
	Avoid []string
	// AvoidEdges removes the edges from the first place of each pair to the second.
	AvoidEdges [][2]string
	// Without leaves out kinds of move. If another move leads to the same vertex, it takes their place.
	Without []string
	// Bricks and Empties are fields of a Mario world that become bricks, or become empty.
	Bricks, Empties []mario.Field
}

// RemovesMoves reports whether the change forbids anything that the puzzle's rules allow.
func (c Change) RemovesMoves() bool { return len(c.Avoid)+len(c.AvoidEdges)+len(c.Without) > 0 }

// EditsFields reports whether the change has bricks to add or remove.
func (c Change) EditsFields() bool { return len(c.Bricks)+len(c.Empties) > 0 }

// A Puzzle is another one with a change. It implements [build.Places].
type Puzzle struct {
	Change
	// Original is the puzzle without the change.
	Original build.Places
	// Edited has the changed fields, but still allows every move. It is Original if no field is changed.
	Edited build.Places
	// Unused, unless it is nil, is told of each place to avoid that is not in a graph anyway.
	Unused func(place string)
}

// Apply returns the changed puzzle, and leaves the original as it is.
func (c Change) Apply(original build.Places) (*Puzzle, error) {
	p := &Puzzle{Change: c, Original: original, Edited: original}
	if !c.EditsFields() {
		return p, nil
	}
	world, isWorld := original.(*mario.World)
	if !isWorld {
		return nil, errors.New("only a Mario world has bricks to add or remove")
	}
	edited, err := world.Edited(c.Bricks, c.Empties)
	if err != nil {
		return nil, err
	}
	p.Edited = edited
	return p, nil
}

func (p *Puzzle) withMoves(options build.Options) build.Options {
	options.Without = slices.Concat(options.Without, p.Without)
	return options
}

// Build returns what the start still reaches. Avoiding the start is an error, and so is a place or an edge that does not exist.
func (p *Puzzle) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	g, err := p.Edited.Build(ctx, p.withMoves(options))
	if err != nil || len(p.Avoid)+len(p.AvoidEdges) == 0 {
		return g, err
	}
	g, _, err = p.remove(g, g.HasStart())
	if err != nil || options.All {
		return g, err
	}
	return g.Trim(), nil
}

// BuildBetween implements [build.Places]. It is an error to begin at a place that is avoided.
func (p *Puzzle) BuildBetween(ctx context.Context, ends build.Ends, options build.Options) (*build.Between, error) {
	whole, err := p.Edited.BuildBetween(ctx, ends, p.withMoves(options))
	if err != nil || whole.Graph == nil || len(p.Avoid)+len(p.AvoidEdges) == 0 {
		return whole, err
	}
	g, numbers, err := p.remove(whole.Graph, len(ends.From) == 0)
	if err != nil {
		return nil, err
	}
	origin := func(place string) (graph.Vertex, error) {
		v, err := whole.Origin(place)
		if err != nil {
			return 0, err
		}
		if numbers[v] == graph.NoVertex || slices.Contains(p.Avoid, whole.Graph.Name(v)) {
			return 0, fmt.Errorf("%s is avoided, so a path cannot begin there", place)
		}
		return numbers[v], nil
	}
	return &build.Between{Graph: g, Origin: origin}, nil
}

// CheckPlace implements [build.Places].
func (p *Puzzle) CheckPlace(place string) error { return p.Edited.CheckPlace(place) }

// WhyNoMove implements [build.Puzzle].
func (p *Puzzle) WhyNoMove(from, move string) string {
	if slices.ContainsFunc(p.Without, func(name string) bool { return strings.EqualFold(name, move) }) {
		return "the move " + move + " is not allowed"
	}
	return p.Edited.WhyNoMove(from, move)
}

// WhyNoEdge implements [build.Puzzle]. The rules do not know what was removed, so they may have no reason to give.
func (p *Puzzle) WhyNoEdge(from, to string) string {
	switch {
	case slices.Contains(p.Avoid, to):
		return to + " must be avoided"
	case p.RemovesMoves():
		return fmt.Sprintf("the changed puzzle has no move from %s to %s", from, to)
	}
	return p.Edited.WhyNoEdge(from, to)
}
