package layout

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/export/style"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Options are a copy of export.Options, which explains the fields. This package cannot
// import that one, so its users convert between the two, and the compiler checks that they agree.
type Options struct {
	Route        *graph.Route
	HasWaypoints bool
	DeadEnds     []graph.Vertex
	PuzzleOnly   bool
	Title        string
	Print        bool
	Columns      *[2]int64
	Plain        bool
	AllEdges     bool
	Width        float64
	Wrap         int
	Edits        []graph.Cell
	Trail        []graph.Point
	Trace        *graph.Trace
	Steps        *[2]int

	VertexStyle func(graph.Vertex) style.Style
	EdgeStyle   func(graph.Edge) style.Style
	CellStyle   func(graph.Cell) style.Style
	Keys        []style.Key

	HideTitle, HideLegend, HideScenery, HideAxes, HideNames bool
}

// These limit a page's size, in points. PDF readers reject a longer page.
const narrowestPage, LongestPage = 2 * 72 / 2.54, 14400

func (o *Options) check() error {
	const longestTitle = 200
	switch {
	case utf8.RuneCountInString(o.Title) > longestTitle:
		return fmt.Errorf("the title is longer than the limit of %d characters", longestTitle)
	case o.Width != 0 && !(narrowestPage-0.01 <= o.Width && o.Width <= LongestPage):
		return errors.New("the width must be from 2 cm to 200 in")
	case o.PuzzleOnly && o.HideScenery:
		return errors.New("the scenery cannot be hidden when only the puzzle is shown, because nothing would be left")
	case o.Wrap < 0:
		return errors.New("a figure cannot be wrapped at fewer than 1 column")
	}
	return nil
}

func (o *Options) checkTrace(g *graph.Graph) error {
	if o.Trace == nil {
		return nil
	}
	isForeign := func(step graph.Step) bool {
		return step.Took != graph.NoVertex && lacks(g, step.Took) || lacks(g, step.Frontier...) ||
			slices.ContainsFunc(step.Updated, func(u graph.Update) bool { return lacks(g, u.Vertex) })
	}
	last := len(o.Trace.Steps) - 1
	switch {
	case o.PuzzleOnly:
		return errors.New("the puzzle alone cannot show a search")
	case last < 0 || slices.ContainsFunc(o.Trace.Steps, isForeign):
		return errors.New("the trace belongs to another graph")
	case o.Trace.Route != nil && lacks(g, o.Trace.Route.Vertices...):
		return errors.New("the trace's route belongs to another graph")
	case o.Steps != nil && (o.Steps[0] < 0 || o.Steps[0] > min(o.Steps[1], last)):
		return fmt.Errorf("there are no steps in %d..%d; the steps are 0..%d", o.Steps[0], o.Steps[1], last)
	}
	return nil
}

func (o *Options) checkTrail(scene *graph.Scene) error {
	const sky = 10 // rows
	for _, p := range o.Trail {
		if scene == nil || scene.Backdrop != graph.Grid {
			return errors.New("a trail can only be drawn on a grid")
		}
		if !(-1 <= p.X && p.X <= float64(scene.Width) && -sky <= p.Y && p.Y <= float64(scene.Height+sky)) {
			return errors.New("the trail goes far outside the grid")
		}
	}
	return nil
}

// lacks reports whether any of the vertices is not in g.
func lacks(g *graph.Graph, vertices ...graph.Vertex) bool {
	return slices.ContainsFunc(vertices, func(v graph.Vertex) bool { return v < 0 || int(v) >= g.Order() })
}
