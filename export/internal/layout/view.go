// Package layout decides where a graph's vertices and edges lie. It draws nothing.
//
// It works in steps. Each step makes a value that later steps only read:
//
//	View     which vertices to show, and which of them are marked
//	Content  how many rows and edges that comes to in one medium
//	Strip    the sizes and positions, with the drawing in one piece
//	Page     the strip cut into panels, one below the other
//	Router   a curve for each edge
package layout

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sort"
	"strconv"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A View is the part of a graph to show, with what is marked in it.
type View struct {
	Options
	Graph *graph.Graph
	Scene *graph.Scene // the graph's own, or else a layered one
	Theme *shape.Theme
	Shown Span

	canSet  func(text string) bool // reports whether the font has a text's characters; nil if it has all
	next    []graph.Vertex         // each vertex's successor on the route, or offRoute; nil without a route
	earlier map[graph.Edge]bool    // the edges by which the route leaves a vertex that it comes back to
	dead    []bool                 // nil without dead ends
}

// A Span is a range of the scene's columns.
type Span struct{ First, Last int }

// Len returns the number of columns.
func (s Span) Len() int { return s.Last - s.First + 1 }

// Contains reports whether column x is in the span.
func (s Span) Contains(x int) bool { return s.First <= x && x <= s.Last }

const offRoute = -1

// NewView checks the options against the graph.
// If canSet is not nil and rejects a vertex's label, the vertex shows its name.
func NewView(g *graph.Graph, options Options, canSet func(text string) bool) (*View, error) {
	if err := cmp.Or(options.check(), options.checkTrace(g), options.checkTrail(g.Scene())); err != nil {
		return nil, err
	}
	if options.PuzzleOnly || options.Trace != nil {
		options.Route, options.DeadEnds = nil, nil
		options.VertexStyle, options.EdgeStyle = nil, nil
	}
	if options.Trace != nil {
		options.CellStyle, options.Keys = nil, nil
	}
	view := &View{Options: options, Graph: g, Scene: g.Scene(), Theme: shape.Screen, canSet: canSet}
	if view.Print {
		view.Theme = shape.Paper
	}
	if view.Scene == nil && view.PuzzleOnly {
		return nil, errors.New("this graph has no world, stones or board, so there is no puzzle to show alone")
	}
	if view.Scene == nil {
		view.Scene = layered(g, columnsByLongestPath(g))
	}
	return view, cmp.Or(view.selectColumns(), view.markSolution(), view.checkColors())
}

// withScene returns a view of all the columns of another scene.
func (w *View) withScene(scene *graph.Scene) *View {
	other := *w
	other.Scene, other.Shown = scene, Span{0, scene.Width - 1}
	return &other
}

func (w *View) selectColumns() error {
	width, number := w.Scene.Width, w.Scene.Column
	w.Shown = Span{0, width - 1}
	if w.Columns == nil {
		return nil
	}
	w.Shown.First = sort.Search(width, func(x int) bool { return number(x) >= w.Columns[0] })
	w.Shown.Last = sort.Search(width, func(x int) bool { return number(x) > w.Columns[1] }) - 1
	if w.Shown.Len() < 1 {
		return fmt.Errorf("there are no columns in %d..%d; the columns are %d..%d", w.Columns[0], w.Columns[1], number(0), number(width-1))
	}
	return nil
}

func (w *View) markSolution() error {
	g := w.Graph
	if lacks(g, w.DeadEnds...) || w.Route != nil && lacks(g, w.Route.Vertices...) {
		return errors.New("the route or the dead ends belong to another graph")
	}
	if len(w.DeadEnds) > 0 && g.HasStart() {
		w.dead = make([]bool, g.Order())
		for _, v := range w.DeadEnds {
			w.dead[v] = true
		}
	}
	if w.Route == nil {
		return nil
	}
	if !g.HasStart() {
		return errors.New("a graph without a start has no route")
	}
	w.next = slices.Repeat([]graph.Vertex{offRoute}, g.Order())
	w.next[graph.Start] = graph.Start
	w.earlier = map[graph.Edge]bool{}
	for _, e := range w.EdgesOf(w.Route) {
		if w.OnRoute(e.To) {
			leaving, _ := g.Edge(e.To, w.next[e.To])
			w.earlier[leaving] = true
		}
		w.next[e.From] = e.To
		w.next[e.To] = e.To // The next edge replaces this, so only the goal keeps it.
	}
	return nil
}

// Partial reports whether some columns are left out.
func (w *View) Partial() bool { return w.Shown.Len() < w.Scene.Width }

// Solved reports whether the view shows the answer: a route, or that there is none.
func (w *View) Solved() bool { return w.next != nil || w.dead != nil }

// Shows reports whether v is in the view.
func (w *View) Shows(v graph.Vertex) bool {
	return !w.PuzzleOnly && (!w.Partial() || w.Shown.Contains(w.Scene.Place(v).X))
}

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

// EdgesOf returns the edges of a route in order, whether or not they are in the view. The route may be nil.
func (w *View) EdgesOf(route *graph.Route) (edges []graph.Edge) {
	for i := 1; route != nil && i < len(route.Vertices); i++ {
		if e, exists := w.Graph.Edge(route.Vertices[i-1], route.Vertices[i]); exists {
			edges = append(edges, e)
		}
	}
	return edges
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

// IsLevel reports whether the scene has the many kinds of tile of a game, and not just bricks.
func (w *View) IsLevel() bool { return w.Scene.Look != nil }

// Tile returns what a cell contains. Outside the scene, it is empty.
func (w *View) Tile(x, y int) graph.Tile {
	if w.Scene.Tile == nil || x < 0 || x >= w.Scene.Width || y < 0 {
		return graph.Empty
	}
	return w.Scene.Tile(graph.Cell{X: x, Y: y})
}

// RowNumber returns the number of row y on the axis.
func (w *View) RowNumber(y int) int64 {
	if w.Scene.Backdrop == graph.Grid {
		return int64(y + 1)
	}
	return int64(y)
}

// ColumnLabel returns the number of column x on the axis.
func (w *View) ColumnLabel(x int) string { return strconv.FormatInt(w.Scene.Column(x), 10) }

// Label returns the text that is drawn in v.
func (w *View) Label(v graph.Vertex) string {
	const longest = 40
	text := shape.OneLine(w.FullLabel(v))
	if w.canSet != nil && !w.canSet(text) {
		text = shape.OneLine(w.Graph.Name(v))
	}
	if len(text) <= longest { // Most labels are short, and this check is faster than Shorten.
		return text
	}
	return words.Shorten(text, longest)
}

// Subject returns the title, or else the name of the puzzle with the columns that are shown.
func (w *View) Subject() string {
	if w.Title != "" {
		return shape.OneLine(w.Title)
	}
	subject := shape.OneLine(w.Scene.Title)
	if w.Partial() {
		subject += fmt.Sprintf(", columns %d to %d", w.Scene.Column(w.Shown.First), w.Scene.Column(w.Shown.Last))
	}
	return subject
}

// Heading returns the title, or else a summary that gives away no more than the view shows.
func (w *View) Heading() string {
	heading := w.Subject()
	if w.Title != "" || w.PuzzleOnly {
		return heading
	}
	heading += ": " + words.Size(w.Graph)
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
