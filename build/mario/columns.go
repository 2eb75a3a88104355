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
	left  int     // the first column
	first []int   // first[i] is the first vertex of column left+i
}

func (classicRules) build(ctx context.Context, w *World, options build.Options) (*graph.Graph, error) {
	c := &columns{world: w}
	if !options.All {
		return c.build(ctx, rootsOf(w.Start), true, options)
	}
	every := w.everyRoot()
	if _, found := every.first(); !found {
		return nil, errNowhereToStand
	}
	g, err := c.build(ctx, every, false, options)
	if start, found := c.vertexOn(w.Start); err == nil && found {
		g = g.StartingAt(start)
	}
	return g, err
}

func (classicRules) buildBetween(
	ctx context.Context, w *World, ends fieldEnds, options build.Options,
) (*graph.Graph, vertexFinder, error) {
	fromStart := len(ends.from) == 0
	if fromStart {
		ends.from = []Field{w.Start}
	}
	c := &columns{world: w}
	g, err := c.build(ctx, rootsOf(ends.from...), fromStart, options)
	return g, c.vertexOn, err
}

// build finds what the roots reach, a column at a time, in time linear in the world's size.
// The graph has a start if fromStart says that there is one root, and that it is the start.
//
// It needs no map from fields to vertices. It takes a column's fields from the top down,
// and each one's jump before its other move. Moves never cross, so the fields on which
// they land also come from the top down. Two moves that land on one field therefore
// come one after the other, and only the newest vertex must be checked for a repeat.
func (c *columns) build(ctx context.Context, roots roots, fromStart bool, options build.Options) (*graph.Graph, error) {
	w := c.world
	moves := moveNames[:back]
	prices, err := options.Prices(moves)
	if err != nil {
		return nil, err
	}
	allowed, err := options.Allowed(moves)
	if err != nil {
		return nil, err
	}
	grid := w.bricks()
	room := min(grid.count(), build.DefaultMaxNodes) + 1
	c.left = roots.left
	c.first = []int{0}
	c.ys = append(make([]int32, 0, room), roots.rows(c.left)...)
	b := graph.Builder{
		Moves:   moves,
		Prices:  prices,
		HasGoal: w.hasGoal(),
		NoStart: !fromStart,
		Name:    func(v graph.Vertex) string { return c.field(v).String() },
		Locate:  c.locate,
		Scene:   w.Scene(c.field),

		Unchecked: true,
	}
	b.Grow(room, 2*room)
	isGoal := w.goalTest()

	for x, v := c.left, 0; v < len(c.ys) || x < roots.right; x++ {
		end := len(c.ys)
		c.first = append(c.first, end)
		waiting := roots.rows(x + 1) // These are merged with the landings.
		landOn := func(y int) graph.Vertex {
			for len(waiting) > 0 && int(waiting[0]) >= y {
				c.ys = append(c.ys, waiting[0])
				waiting = waiting[1:]
			}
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
			jumps = jumps && allowed[jump]
			var jumpLanding graph.Vertex
			if jumps {
				jumpLanding = landOn(y + jumpRise)
			}
			if runsTo == y && allowed[forward] {
				b.AddMove(landOn(y), forward)
			}
			if jumps {
				b.AddMove(jumpLanding, jump)
			}
			if runsTo != nowhere && runsTo < y && allowed[fall] {
				b.AddMove(landOn(runsTo), fall)
			}
		}
		c.ys = append(c.ys, waiting...)
		if err := options.Check(ctx, len(c.ys), b.Size()); err != nil {
			return nil, err
		}
	}
	g, err := b.Graph()
	b.Scene.Curve = func(e graph.Edge) []graph.Point { return classicCurve(g, e) }
	return g, err
}

func (c *columns) field(v graph.Vertex) Field {
	column := sort.SearchInts(c.first, int(v)+1) - 1
	return Field{c.left + column, int(c.ys[v])}
}

func (c *columns) vertexOn(f Field) (graph.Vertex, bool) {
	column := f.X - c.left
	if column < 0 || column+1 >= len(c.first) {
		return 0, false
	}
	first := c.first[column]
	i := slices.Index(c.ys[first:c.first[column+1]], int32(f.Y))
	return graph.Vertex(first + i), i >= 0
}

func (c *columns) locate(place string) ([]graph.Vertex, error) {
	f, err := c.world.parsePlace(place)
	if v, found := c.vertexOn(f); err == nil && found {
		return []graph.Vertex{v}, nil
	}
	return nil, err
}
