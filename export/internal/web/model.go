package web

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/jumpgraph/jumpgraph/export/style"

	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Model is a figure for the scripts. stage/model.js explains the fields. Costs and the
// numbers of columns are text, since JavaScript would round them as numbers.
type Model struct {
	backdrop
	styles
	Subject     string `json:"subject"`
	Heading     string `json:"heading"`
	HasOwnTitle bool   `json:"hasOwnTitle"`

	Nodes []node `json:"nodes"`
	Edges []edge `json:"edges"`

	Start        int    `json:"start"`
	StartCost    string `json:"startCost"`
	Decimals     int    `json:"decimals"`
	HasGoal      bool   `json:"hasGoal"`
	Partial      bool   `json:"partial"`
	Solved       bool   `json:"solved"`
	Crowded      bool   `json:"crowded"`
	HasWaypoints bool   `json:"hasWaypoints"`
	Route        *route `json:"route"`
	Trace        *trace `json:"trace"`
}

type node struct {
	Name      string     `json:"name"`
	Label     string     `json:"label,omitempty"`
	Text      string     `json:"text"`
	X         float64    `json:"x"`
	Y         float64    `json:"y"`
	RX        float64    `json:"rx"`
	RY        float64    `json:"ry"`
	Ring      float64    `json:"ring,omitempty"`
	Goal      bool       `json:"goal,omitempty"`
	Dead      bool       `json:"dead,omitempty"`
	Unreached bool       `json:"unreached,omitempty"`
	Lost      bool       `json:"lost,omitempty"`
	Own       *nodeStyle `json:"own,omitempty"`
}

type edge struct {
	From   int           `json:"from"`
	To     int           `json:"to"`
	Move   graph.Move    `json:"move"`
	Cost   string        `json:"cost"`
	Lines  [][]float64   `json:"lines,omitempty"`
	Head   []float64     `json:"head,omitempty"`
	Label  []packedShape `json:"label,omitempty"`
	Lost   bool          `json:"lost,omitempty"`
	Own    *edgeStyle    `json:"own,omitempty"`
	Others []edge        `json:"others,omitempty"`
}

type route struct {
	Length int         `json:"length"`
	Cost   string      `json:"cost"`
	Moves  []int       `json:"moves"`
	Steps  []routeStep `json:"steps"`
}

type routeStep struct {
	Number int           `json:"number"`
	Edge   int           `json:"edge"`
	Move   graph.Move    `json:"move"`
	From   string        `json:"from"`
	To     string        `json:"to"`
	Vertex int           `json:"vertex"`
	Cost   string        `json:"cost"`
	Stub   []packedShape `json:"stub,omitempty"`
}

// A packer numbers the vertices and the edges that a figure shows.
type packer struct {
	*figure.Figure
	vertexIndex index[graph.Vertex]
	edgeIndex   index[graph.Edge]
}

type index[Key comparable] map[Key]int

const notShown = -1

func (all index[Key]) of(key Key) int {
	if i, isShown := all[key]; isShown {
		return i
	}
	return notShown
}

// NewModel lays a view out for [layout.Explorer] or [layout.Editor].
//
// A level has thousands of flights, which take a second to lay out. So for the editor a crowded graph has only the
// edges of its route or its search. With vertices to inspect it has all, but only those that leave these get curves too.
func NewModel(view *layout.View, medium layout.Medium, inspected ...graph.Vertex) (*Model, error) {
	f, err := figure.New(view, medium)
	if err := cmp.Or(err, film.CheckSteps(view, mostSteps)); err != nil {
		return nil, err
	}
	p := &packer{f, index[graph.Vertex]{}, index[graph.Edge]{}}
	m := &Model{
		backdrop:     newBackdrop(f),
		Subject:      f.Subject(),
		HasOwnTitle:  f.Title != "",
		styles:       newStyles(f),
		Start:        notShown,
		StartCost:    strconv.FormatInt(f.Graph.StartCost(), 10),
		Decimals:     f.Graph.Decimals(),
		HasGoal:      f.Graph.HasGoal(),
		Partial:      f.Partial(),
		Solved:       f.Solved(),
		HasWaypoints: f.HasWaypoints,
		Crowded:      f.Scene.Crowded && !f.AllEdges,
	}
	if !f.HideTitle {
		m.Heading = f.Heading()
	}
	m.Nodes = p.nodes()
	m.Edges = p.edges(edgesToDraw(f, inspected), len(inspected) > 0)
	if medium == layout.Explorer { // The editor asks Go again when a move is switched off.
		p.addOtherMoves(m.Edges)
	}
	m.Route = p.route(f.Route)
	m.Trace = p.trace()
	if f.Graph.HasStart() {
		m.Start = p.vertexIndex.of(graph.Start)
	}
	return m, nil
}

func edgesToDraw(f *figure.Figure, inspected []graph.Vertex) func(graph.Edge) bool {
	if f.Strip.Medium != layout.Editor || !f.Scene.Crowded || f.AllEdges {
		return func(graph.Edge) bool { return true }
	}
	if f.Trace == nil {
		return func(e graph.Edge) bool { return f.StandsOut(e) || slices.Contains(inspected, e.From) }
	}
	inTree := map[graph.Edge]bool{}
	for _, step := range f.Trace.Steps {
		for _, update := range step.Updated {
			if update.Edge != nil {
				inTree[*update.Edge] = true
			}
		}
	}
	return func(e graph.Edge) bool { return inTree[e] }
}

func (p *packer) nodes() []node {
	nodes := []node{}
	for v := range p.Vertices() {
		drawn := p.Node(v)
		n := node{
			Name: p.Graph.Name(v), Text: drawn.Label,
			X: shape.Round(drawn.Centre.X), Y: downwards(drawn.Centre.Y),
			RX: shape.Round(drawn.Radii.X), RY: shape.Round(drawn.Radii.Y), Ring: shape.Round(drawn.Ring),
			Goal: p.Graph.IsGoal(v), Dead: p.DeadEnd(v), Unreached: p.Unreached(v),
		}
		if label := p.Graph.Label(v); label != n.Name {
			n.Label = label
		}
		if own := p.StyleOfVertex(v); own != (style.Style{Label: own.Label}) {
			n.Lost, n.Own = own.Lost, new(packNodeStyle(drawn.NodeStyle))
		}
		p.vertexIndex[v] = len(nodes)
		nodes = append(nodes, n)
	}
	return nodes
}

func (p *packer) edges(isDrawn func(graph.Edge) bool, listsAll bool) []edge {
	edges := []edge{}
	for e := range p.Edges() {
		if !isDrawn(e) && !listsAll {
			continue
		}
		packed := edge{From: p.vertexIndex[e.From], To: p.vertexIndex[e.To], Move: e.Move, Cost: strconv.FormatInt(e.Cost, 10)}
		if isDrawn(e) {
			look := p.Styles.Edge(e)
			look.Hidden = false // The scripts can show what a picture leaves out.
			packed.setShapes(p.Arrow(e, look))
		}
		if own := p.StyleOfEdge(e); own != (style.Style{Label: own.Label}) {
			look := p.Styles.Edge(e)
			packed.Lost, packed.Own = own.Lost, &edgeStyle{look.Color, shape.Round(look.Pen), p.StandsOut(e)}
		}
		p.edgeIndex[e] = len(edges)
		edges = append(edges, packed)
	}
	return edges
}

// addOtherMoves gives each edge the moves that take its place if its kind is switched off.
func (p *packer) addOtherMoves(edges []edge) {
	for v := range p.Vertices() {
		for _, other := range p.Graph.OtherMoves(v) {
			kept, _ := p.Graph.Edge(v, other.To)
			i := p.edgeIndex.of(kept)
			if i == notShown {
				continue
			}
			packed := edge{From: edges[i].From, To: edges[i].To, Move: other.Move, Cost: strconv.FormatInt(other.Cost, 10)}
			packed.setShapes(p.arrowInPlaceOf(kept, other))
			edges[i].Others = append(edges[i].Others, packed)
		}
	}
}

func (p *packer) arrowInPlaceOf(kept, other graph.Edge) shape.Arrow {
	arrow := p.Arrow(other, p.Styles.OffRoute(p.Styles.Move(other.Move, false)))
	at, hasCost := p.Costs[kept]
	switch {
	case hasCost:
		arrow.LabelAt = p.OnPage(at)
	case other.Cost != kept.Cost && len(arrow.Pieces) > 0:
		line := arrow.Pieces[0].Curve
		arrow.LabelAt = line.Beside(line.End()/2, arrow.FontSize)
	default:
		return arrow
	}
	arrow.Label = p.Graph.FormatCost(other.Cost)
	return arrow
}

func (e *edge) setShapes(arrow shape.Arrow) {
	e.Label = packShapes(arrow.LabelShapes())
	for _, part := range arrow.Shapes() {
		if part.Form == shape.Curve {
			e.Lines = append(e.Lines, packPoints(part.Points...))
		} else {
			e.Head = packPoints(part.Points...)
		}
	}
}

// route keeps the moves that begin or end in the view.
func (p *packer) route(whole *graph.Route) *route {
	if whole == nil {
		return nil
	}
	g := p.Graph
	r := &route{Length: len(whole.Moves), Cost: g.FormatCost(whole.Cost), Moves: []int{}, Steps: []routeStep{}}
	cost := g.StartCost()
	for i, move := range whole.Moves {
		e, _ := g.Edge(whole.Vertices[i], whole.Vertices[i+1])
		cost += e.Cost
		if !slices.Contains(r.Moves, int(move)) {
			r.Moves = append(r.Moves, int(move))
		}
		if !p.ShowsAnEnd(e) {
			continue
		}
		step := routeStep{
			Number: i + 1, Edge: p.edgeIndex.of(e), Move: move,
			From: g.Label(e.From), To: g.Label(e.To), Vertex: p.vertexIndex.of(e.To), Cost: g.FormatCost(cost),
		}
		if step.Edge == notShown {
			step.Stub = packShapes(p.Highlight(e))
		}
		r.Steps = append(r.Steps, step)
	}
	return r
}
