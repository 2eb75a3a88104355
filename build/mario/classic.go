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

// buildClassic takes time linear in the size of the grid.
//
// It needs no map from fields to vertices, because moves never cross: taken from
// the top, with each field's jump before its other move, they land from the top
// too. So a landing is either the vertex found last or a new one.
func (w *World) buildClassic(ctx context.Context, options build.Options) (*graph.Graph, error) {
	prices, err := options.Prices(moveNames[:back])
	if err != nil {
		return nil, err
	}
	grid := w.bricks()
	room := min(grid.count(), build.DefaultMaxNodes) + 1
	c := &columns{world: w, ys: append(make([]int32, 0, room), int32(w.Start.Y)), first: []int{0}}
	b := graph.Builder{Moves: moveNames[:back], Prices: prices, HasGoal: w.hasGoal(), Locate: c.locate, Scene: w.scene(c.field)}
	b.Name = func(v graph.Vertex) string { return c.field(v).String() }
	b.Grow(room, 2*room)
	isGoal := w.goalTest()

	for x, v := w.Start.X, 0; v < len(c.ys); x++ {
		end := len(c.ys)
		c.first = append(c.first, end)
		landOn := func(y int) graph.Vertex {
			if last := len(c.ys) - 1; last < end || int(c.ys[last]) != y {
				c.ys = append(c.ys, int32(y))
			}
			return graph.Vertex(len(c.ys) - 1)
		}
		// floor is the row of the brick that the last fall met in the next column, or 0.
		// It serves the fields below too, down to its own row.
		floor := w.Height() + 1
		for ; v < end; v++ {
			y := int(c.ys[v])
			b.AddVertex(isGoal(Field{x, y}))
			if x == grid.width {
				continue
			}
			jumpTo := graph.Start
			if grid.canJump(x, y) {
				jumpTo = landOn(y + 2)
			}
			if floor > y {
				floor = grid.floorAt(x+1, y)
			}
			if floor == y-1 && floor > 0 {
				b.AddMove(landOn(y), forward)
			}
			if jumpTo != graph.Start {
				b.AddMove(jumpTo, jump)
			}
			if floor < y-1 && floor > 0 {
				b.AddMove(landOn(floor+1), fall)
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
