package digraph

import (
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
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
	case !hasStart && (!options.All || d.Order() == 0):
		return nil, graph.ErrNoStart
	}

	c, err := d.newCopier(options)
	if err != nil {
		return nil, err
	}
	c.builder.NoStart = !hasStart
	c.builder.AllowUnreached = options.All
	if hasStart && start == d.table.Start {
		c.builder.StartCost = d.table.StartCost
	}
	if hasStart {
		c.copyFrom(start)
	} else {
		c.numberInFileOrder()
	}
	if options.All {
		for v := range graph.Vertex(d.Order()) {
			c.copyFrom(v)
		}
	}
	g, err := c.builder.Graph()
	if err != nil {
		return nil, err
	}
	if err := options.Check(ctx, g.Order(), g.Size()); err != nil {
		return nil, err
	}
	return g, nil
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
