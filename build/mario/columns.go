package mario

import (
	"context"
	"slices"
	"sort"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// columns holds the vertices column by column, and in a column from the top.
// Every move goes one column right, so that order is topological.
type columns struct {
	world *World
	ys    []int32 // the row of each vertex
	first []int   // first[i] is the first vertex i columns right of the start
}

// build goes through the world a column at a time, in time linear in its size.
//
// It needs no map from fields to vertices. It takes a column's fields from the top down,
// and each one's jump before its other move. Moves never cross, so the fields on which
// they land also come from the top down. Two moves that land on one field therefore
// come one after the other, and only the newest vertex must be checked for a repeat.
func (classicRules) build(ctx context.Context, w *World, options build.Options) (*graph.Graph, error) {
	moves := moveNames[:back]
	prices, err := options.Prices(moves)
	if err != nil {
		return nil, err
	}
	grid := w.bricks()
	room := min(grid.count(), build.DefaultMaxNodes) + 1
	c := &columns{world: w, ys: make([]int32, 0, room), first: []int{0}}
	c.ys = append(c.ys, int32(w.Start.Y))
	b := graph.Builder{
		Moves:   moves,
		Prices:  prices,
		HasGoal: w.hasGoal(),
		Name:    func(v graph.Vertex) string { return c.field(v).String() },
		Locate:  c.locate,
		Scene:   w.scene(c.field),
	}
	b.Grow(room, 2*room)
	isGoal := w.goalTest()

	for x, v := w.Start.X, 0; v < len(c.ys); x++ {
		end := len(c.ys)
		c.first = append(c.first, end)
		landOn := func(y int) graph.Vertex {
			if newest := len(c.ys) - 1; newest < end || int(c.ys[newest]) != y {
				c.ys = append(c.ys, int32(y))
			}
			return graph.Vertex(len(c.ys) - 1)
		}
		step := grid.stepFrom(x)
		for ; v < end; v++ {
			y := int(c.ys[v])
			b.AddVertex(isGoal(Field{x, y}))
			// The jump's landing is numbered first, but its edge comes second.
			jumps, runsTo := step.moves(y)
			var jumpLanding graph.Vertex
			if jumps {
				jumpLanding = landOn(y + jumpRise)
			}
			if runsTo == y {
				b.AddMove(landOn(y), forward)
			}
			if jumps {
				b.AddMove(jumpLanding, jump)
			}
			if runsTo != nowhere && runsTo < y {
				b.AddMove(landOn(runsTo), fall)
			}
		}
		if err := options.Check(ctx, len(c.ys), b.Size()); err != nil {
			return nil, err
		}
	}
	return b.Graph()
}

func (c *columns) field(v graph.Vertex) Field {
	column := sort.SearchInts(c.first, int(v)+1) - 1
	return Field{c.world.Start.X + column, int(c.ys[v])}
}

func (c *columns) locate(place string) ([]graph.Vertex, error) {
	f, err := c.world.parsePlace(place)
	column := f.X - c.world.Start.X
	if err != nil || column < 0 || column+1 >= len(c.first) {
		return nil, err
	}
	first := c.first[column]
	if i := slices.Index(c.ys[first:c.first[column+1]], int32(f.Y)); i >= 0 {
		return []graph.Vertex{graph.Vertex(first + i)}, nil
	}
	return nil, nil
}
