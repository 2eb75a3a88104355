package layout

import (
	"math"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
)

func figureOf[P build.Puzzle](t *testing.T, generate func(build.Recipe) (P, error), recipe build.Recipe) *Figure {
	puzzle, err := generate(recipe)
	if err != nil {
		t.Fatal(err)
	}
	g, err := puzzle.Build(t.Context(), build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	view, err := NewView(g, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return NewFigure(view, false)
}

func sampleFigures(t *testing.T) (figures []*Figure) {
	for seed := range uint64(8) {
		size := 5 + 5*int(seed)
		figures = append(figures,
			figureOf(t, mario.Generate, build.Recipe{Size: size, Seed: seed}),
			figureOf(t, mario.Generate, build.Recipe{Family: "random", Size: size, Seed: seed, Density: 0.2}),
			figureOf(t, river.Generate, build.Recipe{Size: size, Seed: seed}),
			figureOf(t, river.Generate, build.Recipe{Family: "trap", Size: size / 2}),
			figureOf(t, slide.Generate, build.Recipe{Size: size, Seed: seed}))
	}
	return figures
}

func TestEdgesMissBricksAndOtherVertices(t *testing.T) {
	for i, f := range sampleFigures(t) {
		for e := range f.Edges() {
			curve := bezier(f.Arrow(e).Curve)
			for step := range 101 {
				p := curve.at(curve.end() * float64(step) / 100)
				x, y := int(math.Floor((p.X-f.area.left)/f.cell)), int(math.Floor((p.Y-f.area.bottom)/f.cell))
				if f.Scene.Backdrop == graph.Grid && f.tile(x, y) == graph.Brick || p.Y < f.area.bottom || p.Y > f.area.top {
					t.Fatalf("figure %d: the edge from %s to %s meets a brick or the frame", i, f.Graph.Name(e.From), f.Graph.Name(e.To))
				}
				for v := range f.Vertices() {
					if within(f.centre(v), pt(f.radius-0.1, f.radius-0.1))(p) {
						t.Fatalf("figure %d: the edge from %s to %s crosses %s", i, f.Graph.Name(e.From), f.Graph.Name(e.To), f.Graph.Name(v))
					}
				}
			}
		}
	}
}

func TestTextsStayOnThePageAndApart(t *testing.T) {
	for i, f := range sampleFigures(t) {
		var texts []Shape
		var boxes [][4]float64
		for _, s := range f.Shapes() {
			if s.Form != Text {
				continue
			}
			width := TextWidth(s.Text, s.Size)
			left, bottom := s.Points[0].X-width*float64(s.Anchor-Left)/2, s.Points[0].Y
			box := [4]float64{left, bottom, left + width, bottom + 0.8*s.Size}
			if box[0] < 0 || box[1] < 0 || box[2] > f.Width || box[3] > f.Height {
				t.Errorf("figure %d: %q is off the page", i, s.Text)
			}
			for j, other := range boxes {
				if box[0] < other[2] && other[0] < box[2] && box[1] < other[3] && other[1] < box[3] {
					t.Errorf("figure %d: %q collides with %q", i, s.Text, texts[j].Text)
				}
			}
			texts = append(texts, s)
			boxes = append(boxes, box)
		}
	}
}

func TestDetailDropsAsAFigureGrows(t *testing.T) {
	for cells, want := range map[int]Detail{48: Labelled, 49: Dots, 421: Sketch, 2001: Bare} {
		if f := figureOf(t, slide.Generate, build.Recipe{Size: cells}); f.Detail != want || (f.TooLarge() != nil) != (want == Bare) {
			t.Errorf("%d cells: detail %d, %v", cells, f.Detail, f.TooLarge())
		}
	}
}

func TestTextStaysInItsCellAndOffItsVertex(t *testing.T) {
	texts := []string{"7", "", "a text far too long for a cell", "a\nb"}
	rules := build.Rules[int]{
		Moves: []string{"step"},
		Next:  func(x int, add func(int, graph.Move, int64)) { add(min(x+1, 3), 0, 1) },
		Place: func(x int) graph.Cell { return graph.Cell{X: x} },
		Scene: &graph.Scene{Text: func(c graph.Cell) string { return texts[c.X] }},
	}
	g, err := build.Explore(t.Context(), rules, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	view, err := NewView(g, Options{})
	if err != nil {
		t.Fatal(err)
	}
	f := NewFigure(view, false)
	var drawn []string
	for _, s := range f.Scenery(false) {
		at := s.Points[0]
		if s.Form != Text || at.Y < f.area.bottom || at.Y > f.area.top || at.X < f.area.left {
			continue
		}
		drawn = append(drawn, s.Text)
		centre := f.centre(graph.Vertex((at.X - f.area.left) / f.cell))
		if at.X+TextWidth(s.Text, s.Size) > centre.X+f.cell/2 || at.Y < centre.Y+f.radius {
			t.Errorf("%q leaves its cell or touches its vertex", s.Text)
		}
	}
	if want := []string{"7", "a text f…", "a b"}; !slices.Equal(drawn, want) {
		t.Errorf("the cells hold %q, want %q", drawn, want)
	}
}
