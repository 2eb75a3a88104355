// Package layout turns a graph and its scene into shapes. DOT, the pictures and
// the explorer all draw these, and so they look alike.
//
// A [View] is what to show, and a [Figure] is where on the page.
package layout

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Options are known to users as export.Options, where their fields are explained.
type Options struct {
	Route      *graph.Route
	DeadEnds   []graph.Vertex
	PuzzleOnly bool
	Title      string
	Print      bool
	Columns    *[2]int64
	Plain      bool
	AllEdges   bool
	Width      float64
	Wrap       int
	Edits      []graph.Cell
	Trail      []graph.Point
	Trace      *graph.Trace
	Steps      *[2]int

	HideTitle, HideLegend, HideScenery, HideAxes, HideNames bool
}

const longestTitle = 200

// These bound a figure's size, in points. PDF readers refuse a longer page.
const narrowestPage, LongestPage = 2 * 72 / 2.54, 14400

func (o Options) check() error {
	switch {
	case utf8.RuneCountInString(o.Title) > longestTitle:
		return fmt.Errorf("the title is longer than the limit of %d characters", longestTitle)
	case o.Width != 0 && !(narrowestPage-0.01 <= o.Width && o.Width <= LongestPage):
		return errors.New("the width must be from 2 cm to 200 in")
	case o.PuzzleOnly && o.HideScenery:
		return errors.New("the puzzle alone is all scenery, so hiding that would leave nothing")
	case o.Wrap < 0:
		return errors.New("a figure cannot be wrapped at fewer than 1 column")
	}
	return nil
}

// A View is the part of a graph to show, with what is marked in it.
type View struct {
	Options
	Graph *graph.Graph
	Scene *graph.Scene
	// CanSet, unless it is nil, reports whether the font has a text's characters. A label that it lacks gives way to the name.
	CanSet func(text string) bool

	left, right int            // the first and the last column shown
	next        []graph.Vertex // each vertex's successor on the route, or offRoute; nil without a route
	dead        []bool         // nil without dead ends
	// earlier has the edges by which the route leaves a vertex that it comes back to.
	earlier map[graph.Edge]bool
}

const offRoute = -1

// NewView checks the options against the graph.
func NewView(g *graph.Graph, options Options) (*View, error) {
	if err := cmp.Or(options.check(), options.checkTrace(g), options.checkTrail(g)); err != nil {
		return nil, err
	}
	if options.PuzzleOnly || options.Trace != nil {
		options.Route, options.DeadEnds = nil, nil
	}
	view := &View{Options: options, Graph: g, Scene: g.Scene()}
	if view.Scene == nil && view.PuzzleOnly {
		return nil, errors.New("this graph has no world, stones or board, so there is no puzzle to show alone")
	}
	if view.Scene == nil {
		view.Scene = layered(g, columnsByLongestPath(g))
	}
	if err := view.selectColumns(); err != nil {
		return nil, err
	}
	return view, view.markSolution()
}

// withScene returns the view with all the columns of another scene.
func (w *View) withScene(scene *graph.Scene) *View {
	other := *w
	other.Scene, other.left, other.right = scene, 0, scene.Width-1
	return &other
}

func (w *View) selectColumns() error {
	width := w.Scene.Width
	number := w.Scene.Column
	w.left, w.right = 0, width-1
	if w.Columns == nil {
		return nil
	}
	w.left = sort.Search(width, func(x int) bool { return number(x) >= w.Columns[0] })
	w.right = sort.Search(width, func(x int) bool { return number(x) > w.Columns[1] }) - 1
	if w.left > w.right {
		return fmt.Errorf("no column lies in %d..%d; the columns are %d..%d", w.Columns[0], w.Columns[1], number(0), number(width-1))
	}
	return nil
}

func (w *View) markSolution() error {
	foreign := func(v graph.Vertex) bool { return v < 0 || int(v) >= w.Graph.Order() }
	if slices.ContainsFunc(w.DeadEnds, foreign) || w.Route != nil && slices.ContainsFunc(w.Route.Vertices, foreign) {
		return errors.New("the route or the dead ends belong to another graph")
	}
	if len(w.DeadEnds) > 0 && w.Graph.HasStart() {
		w.dead = make([]bool, w.Graph.Order())
		for _, v := range w.DeadEnds {
			w.dead[v] = true
		}
	}
	if w.Route != nil && !w.Graph.HasStart() {
		return errors.New("a graph without a start has no route")
	}
	if w.Route != nil {
		w.markRoute()
	}
	return nil
}

func (w *View) markRoute() {
	w.next = slices.Repeat([]graph.Vertex{offRoute}, w.Graph.Order())
	w.next[graph.Start] = graph.Start
	w.earlier = map[graph.Edge]bool{}
	for e := range w.RouteEdges() {
		if w.OnRoute(e.To) {
			leaving, _ := w.Graph.Edge(e.To, w.next[e.To])
			w.earlier[leaving] = true
		}
		w.next[e.From] = e.To
		w.next[e.To] = e.To // The next edge replaces this, so only the goal keeps it.
	}
}

// Partial reports whether some columns are left out.
func (w *View) Partial() bool { return w.left > 0 || w.right < w.Scene.Width-1 }

// Solved reports whether the view shows the answer: a route, or that there is none.
func (w *View) Solved() bool { return w.next != nil || w.dead != nil }

func (w *View) inColumns(v graph.Vertex) bool {
	if !w.Partial() {
		return true
	}
	x := w.Scene.Place(v).X
	return w.left <= x && x <= w.right
}

// Shows reports whether v is in the view.
func (w *View) Shows(v graph.Vertex) bool { return !w.PuzzleOnly && w.inColumns(v) }

// ShowsAnEnd reports whether at least one end of e is in the view.
func (w *View) ShowsAnEnd(e graph.Edge) bool { return w.Shows(e.From) || w.Shows(e.To) }

// Vertices returns those in the view.
func (w *View) Vertices() iter.Seq[graph.Vertex] {
	return func(yield func(graph.Vertex) bool) {
		for v := range w.Graph.Vertices() {
			if w.Shows(v) && !yield(v) {
				return
			}
		}
	}
}

// Edges returns those with both ends in the view.
func (w *View) Edges() iter.Seq[graph.Edge] {
	return func(yield func(graph.Edge) bool) {
		for v := range w.Vertices() {
			for e := range w.Graph.Out(v) {
				if w.Shows(e.To) && !yield(e) {
					return
				}
			}
		}
	}
}

// RouteEdges returns the edges of the route in order, whether or not they are in the view.
func (w *View) RouteEdges() iter.Seq[graph.Edge] { return w.edgesOf(w.Route) }

func (w *View) edgesOf(route *graph.Route) iter.Seq[graph.Edge] {
	return func(yield func(graph.Edge) bool) {
		for i := 1; route != nil && i < len(route.Vertices); i++ {
			if e, exists := w.Graph.Edge(route.Vertices[i-1], route.Vertices[i]); exists && !yield(e) {
				return
			}
		}
	}
}

// IsStart reports whether v is the start. Vertex 0 is not, in a graph without one.
func (w *View) IsStart(v graph.Vertex) bool { return v == graph.Start && w.Graph.HasStart() }

// Unreached reports whether there is a start, and it does not reach v.
func (w *View) Unreached(v graph.Vertex) bool { return w.Graph.HasStart() && !w.Graph.Reached(v) }

// OnRoute reports whether the route that is shown visits v.
func (w *View) OnRoute(v graph.Vertex) bool { return w.next != nil && w.next[v] != offRoute }

// Taken reports whether the route that is shown takes e.
func (w *View) Taken(e graph.Edge) bool {
	return w.OnRoute(e.From) && (w.next[e.From] == e.To || w.earlier[e])
}

// DeadEnd reports whether v is shown as a dead end.
func (w *View) DeadEnd(v graph.Vertex) bool { return w.dead != nil && w.dead[v] }

// ShowsOnlyRoute reports whether the graph has so many edges that only the route's are to be drawn.
// During a search, those of its tree take their place.
func (w *View) ShowsOnlyRoute() bool {
	return w.Scene.Crowded && (w.Solved() || w.Trace != nil) && !w.AllEdges
}

// Position returns the numbers on the axes at v, such as a field's x and y.
func (w *View) Position(v graph.Vertex) (x, y int64) {
	cell := w.Scene.Place(v)
	return w.Scene.Column(cell.X), w.rowNumber(cell.Y)
}

func (w *View) rowNumber(y int) int64 {
	if w.Scene.Backdrop == graph.Grid {
		return int64(y + 1)
	}
	return int64(y)
}

// Subject returns the title, or else the name of the puzzle with the columns that are shown.
func (w *View) Subject() string {
	if w.Title != "" {
		return OneLine(w.Title)
	}
	subject := OneLine(w.Scene.Title)
	if w.Partial() {
		subject += fmt.Sprintf(", columns %d to %d", w.Scene.Column(w.left), w.Scene.Column(w.right))
	}
	return subject
}

// Heading returns the title, or else a summary that gives away no more than the view shows.
func (w *View) Heading() string {
	heading := w.Subject()
	if w.Title != "" || w.PuzzleOnly {
		return heading
	}
	heading += fmt.Sprintf(": n = %d, m = %d", w.Graph.Order(), w.Graph.Size())
	if w.Partial() {
		heading += " in all"
	}
	if w.Route != nil {
		return heading + ", route of cost " + w.Graph.FormatCost(w.Route.Cost)
	}
	if w.Solved() {
		return heading + ", no route"
	}
	return heading
}
