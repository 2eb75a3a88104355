package layout_test

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

func graphOf[P build.Puzzle](t *testing.T, generate func(build.Recipe) (P, error), recipe build.Recipe) *graph.Graph {
	puzzle, err := generate(recipe)
	if err != nil {
		t.Fatal(err)
	}
	g, err := puzzle.Build(t.Context(), build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// reading makes a generator of a reader.
func reading[P build.Puzzle](read func(io.Reader) ([]build.Input[P], error), text string) func(build.Recipe) (P, error) {
	return func(build.Recipe) (puzzle P, err error) {
		inputs, err := read(strings.NewReader(text))
		if err != nil {
			return puzzle, err
		}
		return inputs[0].Puzzle, nil
	}
}

func sample(t *testing.T, name string) string {
	text, err := os.ReadFile("../../../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func viewOf(t *testing.T, g *graph.Graph, options layout.Options) *layout.View {
	view, err := layout.NewView(g, options, nil)
	if err != nil {
		t.Fatal(err)
	}
	return view
}

// figureOf lays a graph out with the real sizes of its vertices and its legend.
func figureOf(t *testing.T, g *graph.Graph, options layout.Options) *figure.Figure {
	f, err := figure.New(viewOf(t, g, options), layout.Picture)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// randomDigraph has cycles, opposite edges and long ones. Every other one has positions.
func randomDigraph(t *testing.T, seed uint64) *graph.Graph {
	rng := rand.New(rand.NewPCG(seed, 0))
	text := "digraph { 0 [start=true]\n"
	cells := rng.Perm(16)
	for v := 1; v < 9; v++ {
		text += fmt.Sprintf("%d -> %d -> %d [cost=%d]\n", rng.IntN(v), v, rng.IntN(v), 1+rng.IntN(20))
	}
	for v := 0; v < 9 && seed%2 == 1; v++ {
		text += fmt.Sprintf("%d [pos=\"%d,%d\"]\n", v, cells[v]%4, cells[v]/4)
	}
	return graphOf(t, reading(dot.Read, text+"}"), build.Recipe{})
}

// rook is on a grid that gives no curves. Its moves are opposite to others, and pass over vertices.
func rook(t *testing.T) *graph.Graph {
	g, err := build.Explore(t.Context(), build.Rules[graph.Cell]{
		Moves: []string{"step"},
		Scene: &graph.Scene{Backdrop: graph.Grid},
		Place: func(c graph.Cell) graph.Cell { return c },
		Next: func(c graph.Cell, add func(graph.Cell, graph.Move, int64)) {
			for i := range 3 {
				add(graph.Cell{X: i, Y: c.Y}, 0, 1)
				add(graph.Cell{X: c.X, Y: i}, 0, 1)
			}
		},
	}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// seeds returns how many random graphs to try.
func seeds(all uint64) uint64 {
	if testing.Short() {
		return all / 4
	}
	return all
}

func sampleGraphs(t *testing.T) []*graph.Graph {
	graphs := []*graph.Graph{rook(t), graphOf(t, reading(dot.Read, sample(t, "town.dot")), build.Recipe{})}
	for seed := range seeds(8) {
		size := 5 + 5*int(seed)
		graphs = append(graphs,
			graphOf(t, mario.Generate, build.Recipe{Size: size, Seed: seed}),
			graphOf(t, mario.Generate, build.Recipe{Family: "random", Size: size, Seed: seed, Density: 0.2}),
			graphOf(t, river.Generate, build.Recipe{Size: size, Seed: seed}),
			graphOf(t, river.Generate, build.Recipe{Family: "trap", Size: size / 2}),
			graphOf(t, slide.Generate, build.Recipe{Size: size, Seed: seed}),
			randomDigraph(t, seed))
	}
	return graphs
}

func TestEdgesMissBricksAndOtherVertices(t *testing.T) {
	for i, g := range sampleGraphs(t) {
		f := figureOf(t, g, layout.Options{})
		router := layout.NewRouter(f.Strip, f.Outline)
		for e := range f.Edges() {
			for _, p := range router.Curve(e).Samples(4) {
				x, y := int(math.Floor(p.X/f.Strip.Cell)), int(math.Floor(p.Y/f.Strip.Cell))
				if f.Scene.Backdrop == graph.Grid && f.Tile(x, y) == graph.Brick || p.Y < 0 || p.Y > f.Strip.Height {
					t.Fatalf("figure %d: the edge from %s to %s meets a brick or the frame", i, g.Name(e.From), g.Name(e.To))
				}
				for v := range f.Vertices() {
					if v != e.From && v != e.To && shape.InEllipse(f.Strip.Centre(v), shape.Pt(f.Strip.Radius, f.Strip.Radius))(p) {
						t.Fatalf("figure %d: the edge from %s to %s crosses %s", i, g.Name(e.From), g.Name(e.To), g.Name(v))
					}
				}
			}
		}
	}
}

// sharedLength returns how far one arrow runs so close to another that their lines touch.
func sharedLength(f *figure.Figure, a, b graph.Edge) (length float64) {
	var others []shape.Point
	for _, p := range f.Path(b)[0].Curve.Samples(1) {
		others = append(others, p)
	}
	previous := f.Path(a)[0].Curve[0]
	for _, p := range f.Path(a)[0].Curve.Samples(1) {
		if slices.ContainsFunc(others, func(q shape.Point) bool { return p.Distance(q) < 1.5*f.Strip.Pen }) {
			length += previous.Distance(p)
		}
		previous = p
	}
	return length
}

func TestEdgesCanBeToldApart(t *testing.T) {
	expectApart := func(g *graph.Graph, most float64, matters func(a, b graph.Edge) bool) (pairs int) {
		f := figureOf(t, g, layout.Options{})
		for a := range f.Edges() {
			for b := range f.Edges() {
				if a == b || !matters(a, b) {
					continue
				}
				pairs++
				if shared := sharedLength(f, a, b); shared > most {
					t.Errorf("%s → %s runs along %s → %s for %.0f points", g.Name(a.From), g.Name(a.To), g.Name(b.From), g.Name(b.To), shared)
				}
			}
		}
		return pairs
	}
	areOpposite := func(a, b graph.Edge) bool { return a.From == b.To && a.To == b.From }
	town := graphOf(t, reading(dot.Read, sample(t, "town.dot")), build.Recipe{})
	expectApart(town, 0, func(_, _ graph.Edge) bool { return true })
	opposite := expectApart(rook(t), 0, areOpposite)
	falls := 0
	for seed := range seeds(20) {
		opposite += expectApart(randomDigraph(t, seed), 0, areOpposite)
		world := graphOf(t, mario.Generate, build.Recipe{Size: 16, Seed: seed})
		falls += expectApart(world, 6, func(a, b graph.Edge) bool {
			return world.MoveName(a.Move) == "fall" && (a.To == b.To || a.To == b.From)
		})
	}
	if !testing.Short() && (opposite < 100 || falls < 100) {
		t.Errorf("only %d opposite edges and %d falls were compared", opposite, falls)
	}
}

func TestTextIsLegibleOnThePageAndApart(t *testing.T) {
	level := graphOf(t, reading(mario.Read, sample(t, "level.txt")), build.Recipe{})
	for i, g := range append(sampleGraphs(t), level) {
		for _, options := range []layout.Options{
			{}, {Wrap: 4}, {Width: 2 * 72 / 2.54}, {Width: 198}, {Width: 480, HideNames: true}, {Width: 1500},
			{Width: 240, Wrap: 7, PuzzleOnly: g.Scene() != nil}, {Width: 150, Title: strings.Repeat("W", 200)},
		} {
			f := figureOf(t, g, options)
			if problem := problemInTexts(f); problem != "" || options.Width > 0 && f.Width != options.Width {
				t.Errorf("figure %d with %+v is %v wide: %s", i, options, f.Width, problem)
			}
		}
	}
}

func problemInTexts(f *figure.Figure) string {
	var texts []shape.Shape
	var boxes [][4]float64
	for _, s := range f.Shapes() {
		if s.Form != shape.Text {
			if slices.ContainsFunc(s.Points, func(p shape.Point) bool { return !(-1 <= p.X && p.X <= f.Width+1) }) && s.Form != shape.Curve {
				return fmt.Sprintf("%+v is off the page", s)
			}
			continue
		}
		width := shape.TextWidth(s.Text, s.Size)
		left, bottom := s.Points[0].X-width*float64(s.Anchor-shape.Left)/2, s.Points[0].Y
		box := [4]float64{left, bottom, left + width, bottom + 0.8*s.Size}
		if box[0] < 0 || box[1] < 0 || box[2] > f.Width || box[3] > f.Height || s.Size < layout.SmallestType {
			return fmt.Sprintf("%q is off the page or too small", s.Text)
		}
		for j, other := range boxes {
			if box[0] < other[2] && other[0] < box[2] && box[1] < other[3] && other[1] < box[3] {
				return fmt.Sprintf("%q collides with %q", s.Text, texts[j].Text)
			}
		}
		texts = append(texts, s)
		boxes = append(boxes, box)
	}
	return ""
}

func TestAWideLevelIsWrappedOnlyInAPicture(t *testing.T) {
	g := graphOf(t, reading(mario.Read, strings.Repeat("-", 200)+"\n"+strings.Repeat("X", 200)), build.Recipe{})
	view := viewOf(t, g, layout.Options{PuzzleOnly: true})
	for medium, want := range map[layout.Medium]int{layout.Picture: 3, layout.Graphviz: 1, layout.Explorer: 1} {
		f, _ := figure.New(view, medium)
		if got := len(f.Panels); got != want {
			t.Errorf("medium %d has %d panels, want %d", medium, got, want)
		}
	}
	f := figureOf(t, g, layout.Options{Wrap: 50})
	if e, _ := g.Edge(graph.Start, 1); len(f.Panels) != 4 || len(f.Path(e)) != 1 {
		t.Errorf("%d panels", len(f.Panels))
	}
	from, _ := g.Find("49,2")
	to, _ := g.Find("53,2")
	e, _ := g.Edge(from, to)
	pieces := f.Path(e)
	if len(pieces) != 2 || pieces[1].Panel != 1 || math.Abs(pieces[1].Curve[0].X-f.Strip.Margin-f.Strip.AxisRoom().X) > 0.1 {
		t.Errorf("an edge from one panel to the next is %v", pieces)
	}
}

func TestPositionsAreUsedIfEveryVertexHasOne(t *testing.T) {
	const placed = `digraph { a [start=true, pos="5,0"]; b [pos="0,0"]; c [pos="0,10"]; a -> b -> c`
	f := figureOf(t, graphOf(t, reading(dot.Read, placed+"}"), build.Recipe{}), layout.Options{})
	a, b, c := f.Node(0).Centre, f.Node(1).Centre, f.Node(2).Centre
	if a.Y != b.Y || b.X != c.X || a.X <= b.X || math.Abs(c.Y-b.Y-2*(a.X-b.X)) > 1e-9 {
		t.Errorf("the vertices are at %v, %v and %v", a, b, c)
	}
	f = figureOf(t, graphOf(t, reading(dot.Read, placed+"-> d }"), build.Recipe{}), layout.Options{})
	if f.Node(0).Centre.X >= f.Node(1).Centre.X {
		t.Error("without a position for d, the layout should be layered")
	}
}

func TestDetailDropsAsAFigureGrows(t *testing.T) {
	for cells, want := range map[int]layout.Detail{48: layout.Labelled, 49: layout.Dots, 421: layout.Sketch, 2001: layout.Bare} {
		strip, err := layout.NewStrip(viewOf(t, graphOf(t, slide.Generate, build.Recipe{Size: cells}), layout.Options{}), layout.Picture)
		if strip.Detail != want || (err != nil) != (want == layout.Bare) {
			t.Errorf("%d cells: detail %d, %v", cells, strip.Detail, err)
		}
	}
}

func TestAHandoutKeepsItsNumbers(t *testing.T) {
	stones := strings.Fields("0 1 3 5 6 8 12 17 23 30 38 47 57 68 80 93 107 122")
	var costs []string
	for cost := 501; cost <= 580; cost++ {
		costs = append(costs, fmt.Sprint(cost))
	}
	for g, numbers := range map[*graph.Graph][]string{
		graphOf(t, reading(river.Read, strings.Join(stones, " ")), build.Recipe{}): stones,
		graphOf(t, reading(slide.Read, strings.Join(costs, " ")), build.Recipe{}):  costs,
	} {
		for width := 198.0; width < 300; width += 7 {
			f := figureOf(t, g, layout.Options{PuzzleOnly: true, Width: width})
			shapes := f.Shapes()
			for _, number := range numbers {
				if !slices.ContainsFunc(shapes, func(s shape.Shape) bool { return s.Text == number }) || f.Strip.Omitted != "" {
					t.Fatalf("at a width of %v, %s is missing, or %q", width, number, f.Strip.Omitted)
				}
			}
		}
	}
}

func TestRoadMapsKeepTheirShape(t *testing.T) {
	roads := graphOf(t, reading(dot.Read, "graph { a [start=true]; a -- {b c}; b -- c -- d; b -- d }"), build.Recipe{})
	if f := figureOf(t, roads, layout.Options{}); f.Node(1).Centre.X != f.Node(2).Centre.X {
		t.Error("b and c are equally far from the start, and should share a column")
	}
	const towns = `digraph { a [start=true, pos="0,0"]; b [pos="0.01,0"]; c [pos="5,0"]; d [pos="0,5"]; e [pos="5,5"]; a -> {b c d e} }`
	f := figureOf(t, graphOf(t, reading(dot.Read, towns), build.Recipe{}), layout.Options{})
	if gap := f.Node(0).Centre.Distance(f.Node(1).Centre); f.Width > 500 || gap < 2*f.Strip.Radius {
		t.Errorf("two close towns are %v apart, on a page %v wide", gap, f.Width)
	}
}
