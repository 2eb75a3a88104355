package verify

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// ErrNeedsPlaces is wrapped by the error for a list of moves that fits several routes.
var ErrNeedsPlaces = errors.New("name the vertices")

// A Walk tells how far a list of moves or places is legal.
type Walk struct {
	// Step is the first illegal one, counted from 1. It is 0 if all are legal.
	Step int
	// Rule is the one that this step breaks.
	Rule string
	// End is the vertex to which the legal steps lead.
	End graph.Vertex
	// Cost is that of the legal steps, including the cost of the start.
	Cost int64
}

// Moves follows a list of kinds of move from the start.
func Moves(puzzle build.Puzzle, g *graph.Graph, moves []string) (Walk, error) {
	kinds := g.Moves()
	chosen := make([]int, len(moves))
	for i, move := range moves {
		chosen[i] = slices.Index(kinds, move)
		if chosen[i] < 0 {
			chosen[i] = slices.IndexFunc(kinds, func(kind string) bool { return strings.EqualFold(kind, move) })
		}
		if chosen[i] < 0 && len(kinds) == 0 {
			return Walk{}, fmt.Errorf("move %d is %q, but this graph has no moves", i+1, move)
		}
		if chosen[i] < 0 {
			return Walk{}, fmt.Errorf("move %d is %q, but the moves are %s", i+1, move, strings.Join(kinds, ", "))
		}
	}
	return follow(g, allMoves(puzzle, g), len(moves),
		func(step int, e graph.Edge) bool { return int(e.Move) == chosen[step] },
		func(step int, from string) string { return whyNoMove(puzzle, from, kinds[chosen[step]]) })
}

// whyNoMove is for a move that the graph lacks. If the rules allow it, a change to the puzzle may have removed it.
func whyNoMove(puzzle build.Puzzle, from, move string) string {
	why := puzzle.WhyNoMove(from, move)
	if changed, isChanged := puzzle.(*whatif.Puzzle); why == "" && isChanged && changed.RemovesMoves() {
		return fmt.Sprintf("%s from %s leads to a place or along an edge that must be avoided", move, from)
	}
	return why
}

// Route follows a list of places. The first must be the start.
func Route(puzzle build.Puzzle, g *graph.Graph, places []string) (Walk, error) {
	vertices := make([][]graph.Vertex, len(places))
	for i, place := range places {
		var err error
		vertices[i], err = g.Locate(place)
		if err != nil {
			return Walk{}, fmt.Errorf("vertex %d of the route: %w", i+1, err)
		}
	}
	if len(places) == 0 || !slices.Contains(vertices[0], graph.Start) {
		return Walk{Step: 1, Rule: "a route begins at the start, " + g.Name(graph.Start), Cost: g.StartCost()}, nil
	}
	return follow(g, edgesIn(g), len(places)-1,
		func(step int, e graph.Edge) bool { return slices.Contains(vertices[step+1], e.To) },
		func(step int, from string) string { return puzzle.WhyNoEdge(from, places[step+1]) })
}

type edgeLister func(graph.Vertex) ([]graph.Edge, error)

func edgesIn(g *graph.Graph) edgeLister {
	return func(v graph.Vertex) ([]graph.Edge, error) { return slices.Collect(g.Out(v)), nil }
}

// allMoves asks a puzzle that can tell for the moves that its graph has dropped too. They are no less legal.
func allMoves(puzzle build.Puzzle, g *graph.Graph) edgeLister {
	if lister, ok := puzzle.(interface {
		Edges(graph.Vertex) ([]graph.Edge, error)
	}); ok {
		return lister.Edges
	}
	return edgesIn(g)
}

// follow takes, at each step, the one edge that the answer means. If there is no such
// edge, whyNone gives the rule that the step breaks.
func follow(
	g *graph.Graph, edgesFrom edgeLister, steps int,
	means func(step int, e graph.Edge) bool,
	whyNone func(step int, from string) string,
) (Walk, error) {
	walk := Walk{Cost: g.StartCost()}
	visited := map[graph.Vertex]bool{graph.Start: true}
	for step := range steps {
		from := g.Name(walk.End)
		edges, err := edgesFrom(walk.End)
		if err != nil {
			return walk, err
		}
		meant := slices.Compact(slices.DeleteFunc(edges, func(e graph.Edge) bool { return !means(step, e) }))
		switch {
		case g.IsGoal(walk.End):
			walk.Rule = fmt.Sprintf("a route ends on the first goal that it meets, and %s is one", from)
		case len(meant) == 0:
			// The rules may allow the move, if a cheaper one to the same vertex replaced it.
			walk.Rule = cmp.Or(whyNone(step, from), "that move from "+from+" is not in the graph")
		case len(meant) > 1:
			return walk, fmt.Errorf("step %d could be any of %d moves from %s; %w", step+1, len(meant), from, ErrNeedsPlaces)
		case visited[meant[0].To]:
			walk.Rule = fmt.Sprintf("a route repeats no vertex, and has been to %s before", g.Name(meant[0].To))
		}
		if walk.Rule != "" {
			walk.Step = step + 1
			break
		}

		cost := walk.Cost + meant[0].Cost
		if hasWrappedAround := cost < walk.Cost != (meant[0].Cost < 0); hasWrappedAround {
			return walk, analyze.ErrOverflow
		}
		walk.Cost = cost
		walk.End = meant[0].To
		visited[walk.End] = true
	}
	return walk, nil
}
