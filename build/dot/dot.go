// Package dot builds a graph from Graphviz's DOT language.
//
// It reads any digraph. An edge costs its attribute cost, else weight, else 1, and
// its kind of move is its attribute kind. The attributes start=true and goal=true
// mark nodes. Package export writes the same, so what it wrote reads back whole.
package dot

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// ErrNoStart is returned for a digraph that is built without a start.
var ErrNoStart = errors.New("no node is the start")

// A Digraph is one graph of a DOT file, as it is written there.
type Digraph struct {
	// Start and Goals name nodes. They begin as the file marks them, and may be changed.
	Start string
	Goals []string

	names []string
	index map[string]int32
	out   [][]arc // in file order, loops and parallel edges included
	kinds []string
	notes []Note

	markedStart string
	startCost   int64 // of the marked start
	hasGoal     bool
}

// An arc is an edge of the file, without its tail.
type arc struct {
	to   int32
	kind graph.Move
	cost int64
}

// Nodes returns the names of all nodes in file order, whether or not the start reaches them.
func (d *Digraph) Nodes() []string { return slices.Clone(d.names) }

// Edges returns the names at the two ends of every edge of the file.
func (d *Digraph) Edges() iter.Seq2[string, string] {
	return func(yield func(from, to string) bool) {
		for from, arcs := range d.out {
			for _, a := range arcs {
				if !yield(d.names[from], d.names[a.to]) {
					return
				}
			}
		}
	}
}

// Sources returns the nodes that no other node has an edge to.
func (d *Digraph) Sources() (names []string) {
	entered := make([]bool, len(d.names))
	for from, arcs := range d.out {
		for _, a := range arcs {
			entered[a.to] = entered[a.to] || int(a.to) != from
		}
	}
	for node, name := range d.names {
		if !entered[node] {
			names = append(names, name)
		}
	}
	return names
}

// Build returns the part of the digraph that the start reaches. It drops loops,
// and of parallel edges it keeps the cheapest.
func (d *Digraph) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	start, err := d.node(d.Start)
	if err != nil && d.Start == "" {
		return nil, ErrNoStart
	}
	if err != nil {
		return nil, fmt.Errorf("the start: %w", err)
	}
	isGoal := make([]bool, len(d.names))
	for _, name := range d.Goals {
		goal, err := d.node(name)
		if err != nil {
			return nil, fmt.Errorf("the goal: %w", err)
		}
		isGoal[goal] = true
	}

	rules := build.Rules[int32]{
		Start: start,
		Moves: d.kinds,
		Name:  func(node int32) string { return d.names[node] },
		Parse: d.node,
		Next: func(from int32, add func(int32, graph.Move, int64)) {
			for _, a := range d.out[from] {
				add(a.to, a.kind, a.cost)
			}
		},
	}
	if d.hasGoal || len(d.Goals) > 0 {
		rules.IsGoal = func(node int32) bool { return isGoal[node] }
	}
	if d.Start == d.markedStart {
		rules.StartCost = d.startCost
	}
	return build.Explore(ctx, rules, options)
}

func (d *Digraph) node(name string) (int32, error) {
	node, ok := d.index[name]
	if !ok {
		return 0, fmt.Errorf("no node is named %s", scan.Quote(name))
	}
	return node, nil
}

// WhyNoMove implements [build.Puzzle].
func (d *Digraph) WhyNoMove(from, move string) string {
	node, err := d.node(from)
	if err != nil {
		return err.Error()
	}
	leaving := slices.DeleteFunc(slices.Clone(d.out[node]), func(a arc) bool { return a.to == node })
	if len(leaving) == 0 {
		return "no edge leaves " + from
	}
	if !slices.ContainsFunc(leaving, func(a arc) bool { return d.kinds[a.kind] == move }) {
		return fmt.Sprintf("no edge of kind %s leaves %s", move, from)
	}
	return ""
}

// WhyNoEdge implements [build.Puzzle].
func (d *Digraph) WhyNoEdge(from, to string) string {
	return fmt.Sprintf("there is no edge from %s to %s", from, to)
}
