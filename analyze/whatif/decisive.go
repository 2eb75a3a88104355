package whatif

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Decisive is [mario.World.Decisive] for the changed world. If vertices or edges are avoided, it builds the graph
// once for each field, and fails at once if that would exceed [build.Options.MaxOperations].
func (p *Puzzle) Decisive(ctx context.Context, options build.Options) (fields []mario.Field, err error) {
	world, isWorld := p.Edited.(*mario.World)
	if !isWorld {
		return nil, errors.New("only a Mario world has fields")
	}
	options = p.withMoves(options)
	if len(p.Avoid)+len(p.AvoidEdges) == 0 {
		return world.Decisive(ctx, options)
	}
	hadRoute, size, err := p.hasRoute(ctx, world, options)
	if err != nil {
		return nil, err
	}
	const stepsPerEdge = 80
	area, limit := int64(world.Width()*world.Height()), cmp.Or(options.MaxOperations, build.DefaultMaxOperations)
	if area*(area+stepsPerEdge*int64(size)) > limit {
		return nil, fmt.Errorf("%w: trying a change of each field takes more than the limit of %d steps", graph.ErrTooSlow, limit)
	}
	for f := range world.Changeable() {
		hasRoute, _, err := p.hasRoute(ctx, withOpposite(world, f), options)
		if err != nil {
			return nil, err
		}
		if hasRoute != hadRoute {
			fields = append(fields, f)
		}
	}
	return fields, nil
}

// hasRoute also returns the number of edges that it had to build.
func (p *Puzzle) hasRoute(ctx context.Context, world *mario.World, options build.Options) (hasRoute bool, size int, err error) {
	g, err := world.Build(ctx, options)
	if err != nil {
		return false, 0, err
	}
	avoided, err := p.avoidedIn(g)
	if err != nil {
		return false, 0, err
	}
	part, _ := avoided.removeFrom(g)
	return part != nil && analyze.HasRoute(part), g.Size(), nil
}

func withOpposite(world *mario.World, f mario.Field) *mario.World {
	changed, tile := world.Clone(), graph.Empty
	if world.Tile(f) == graph.Empty {
		tile = graph.Brick
	}
	changed.SetTile(f, tile) // The field is inside the world, so this cannot fail.
	return changed
}
