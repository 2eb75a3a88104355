package digraph

import (
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Build returns the part of the digraph that the start reaches, or with [build.Options.All]
// every node. It drops loops, and of parallel edges it keeps the cheapest.
func (d *Digraph) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	start, startErr := d.find(d.Start)
	hasStart := startErr == nil
	switch {
	case !hasStart && d.Start != "":
		return nil, fmt.Errorf("the start: %w", startErr)
	case !hasStart && (!options.All || d.order() == 0):
		return nil, graph.ErrNoStart
	}

	b := graph.Builder{NoStart: true}
	if hasStart && start == d.table.Start {
		b.StartCost = d.table.StartCost
	}
	g, err := d.buildWhole(&b, options)
	switch {
	case err != nil:
		return nil, err
	case hasStart && options.All:
		g = g.StartingAt(start)
	case hasStart:
		g = g.Subgraph(start, func(graph.Edge) bool { return true }, g.IsGoal)
	}
	if err := options.Check(ctx, g.Order(), g.Size()); err != nil {
		return nil, err
	}
	return g, nil
}

// buildWhole makes a vertex of each node, in file order.
func (d *Digraph) buildWhole(b *graph.Builder, options build.Options) (*graph.Graph, error) {
	isGoal := make([]bool, d.order())
	for _, place := range d.Goals {
		goal, err := d.find(place)
		if err != nil {
			return nil, fmt.Errorf("the goal: %w", err)
		}
		isGoal[goal] = true
	}
	prices, err := d.prices(options)
	if err != nil {
		return nil, err
	}

	allowed, err := options.Allowed(d.table.Kinds)
	if err != nil {
		return nil, err
	}
	b.Moves = d.table.Kinds
	b.HasGoal = d.table.HasGoal
	b.Decimals = d.table.Decimals
	b.Name = d.name
	b.Label = d.label
	b.Alias = d.table.Details.Alias
	b.EdgeLabel = d.edgeLabel
	b.Position = d.table.Details.Position
	b.Locate = d.locate
	b.Grow(d.order(), len(d.table.Arcs))
	simplifier := simple.Simplifier{KeepMostExpensive: options.KeepMostExpensive}
	for v := range graph.Vertex(d.order()) {
		b.AddVertex(isGoal[v])
		row := repriced(d.out(v), prices)
		if len(options.Without) > 0 {
			row = slices.DeleteFunc(slices.Clone(row), func(a simple.Arc) bool { return !allowed[a.Move] })
		}
		simplifier.AddRow(b, v, row, d.order())
	}
	return b.Graph()
}

// prices returns those that the options give, in the units of the file's costs.
func (d *Digraph) prices(options build.Options) (map[graph.Move]int64, error) {
	if _, err := options.Prices(d.table.Kinds); err != nil {
		return nil, err
	}
	prices := map[graph.Move]int64{}
	for kind, price := range options.Costs {
		units, fits := decimal.Whole(price).Units(d.table.Decimals)
		if !fits {
			return nil, fmt.Errorf("the cost of %s is too large to be added exactly to costs with %d decimal places", kind, d.table.Decimals)
		}
		prices[graph.Move(slices.Index(d.table.Kinds, kind))] = units
	}
	return prices, nil
}

func repriced(row []simple.Arc, prices map[graph.Move]int64) []simple.Arc {
	if len(prices) == 0 {
		return row
	}
	row = slices.Clone(row)
	for i, a := range row {
		if price, priced := prices[a.Move]; priced {
			row[i].Cost = price
		}
	}
	return row
}

// CheckPlace implements [build.Places].
func (d *Digraph) CheckPlace(place string) error {
	_, err := d.find(place)
	return err
}

// BuildBetween implements [build.Places]. The graph has every node.
func (d *Digraph) BuildBetween(ctx context.Context, ends build.Ends, options build.Options) (*build.Between, error) {
	options.All = true
	g, err := d.Build(ctx, options)
	if err != nil {
		return nil, err
	}
	if len(ends.From) == 0 && !g.HasStart() {
		return nil, graph.ErrNoStart
	}
	origin := func(place string) (graph.Vertex, error) {
		found, err := g.Locate(place)
		if err != nil {
			return 0, err
		}
		return found[0], nil
	}
	return &build.Between{Graph: g, Origin: origin}, nil
}
