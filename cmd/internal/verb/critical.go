package verb

import (
	"context"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Critical has the parts of a puzzle on which its verdict depends.
type Critical struct {
	// HasRoute is false if there is no route, or if the start is a goal. MustUse and Cut then mean nothing.
	HasRoute     bool
	MustUse, Cut []graph.Edge
	// HasFields is false unless the puzzle is a level. Decisive then means nothing.
	HasFields bool
	Decisive  []mario.Field
}

// findCritical takes any route of g, or nil if there is none.
func (t *Task) findCritical(ctx context.Context, g *graph.Graph, route *graph.Route) (_ *Critical, err error) {
	c := &Critical{HasRoute: route != nil && len(route.Moves) > 0, MustUse: analyze.MustUse(g, route), HasFields: t.Level() != nil}
	c.Cut, err = analyze.MinCut(ctx, g, t.SearchOptions())
	switch {
	case err != nil || !c.HasFields:
	case t.changed != nil:
		c.Decisive, err = t.changed.Decisive(ctx, t.BuildOptions())
	default:
		c.Decisive, err = t.Level().Decisive(ctx, t.BuildOptions())
	}
	return c, err
}

type criticalFields struct {
	MustUse  [][2]string `json:"must_use"`
	Cut      [][2]string `json:"cut"`
	Decisive []string    `json:"decisive"`
}

// fields returns nil for nil, and JSON then leaves them out.
func (c *Critical) fields(g *graph.Graph) *criticalFields {
	if c == nil {
		return nil
	}
	fields := new(criticalFields)
	if c.HasRoute {
		fields.MustUse, fields.Cut = namesOfEnds(g, c.MustUse), namesOfEnds(g, c.Cut)
	}
	if c.HasFields {
		fields.Decisive = words.Map(c.Decisive, mario.Field.String)
	}
	return fields
}

func namesOfEnds(g *graph.Graph, edges []graph.Edge) [][2]string {
	pairs := make([][2]string, len(edges))
	for i, e := range edges {
		pairs[i] = [2]string{g.Name(e.From), g.Name(e.To)}
	}
	return pairs
}
