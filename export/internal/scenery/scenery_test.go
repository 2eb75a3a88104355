package scenery_test

import (
	"context"
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/scenery"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

func layOut(g *graph.Graph, options layout.Options) (*layout.Strip, *layout.Page) {
	view, err := layout.NewView(g, options, nil)
	if err != nil {
		log.Fatal(err)
	}
	strip, _ := layout.NewStrip(view, layout.Picture)
	page, _ := layout.NewPage(strip, 0, 0)
	return strip, page
}

func world(text string) *graph.Graph {
	inputs, err := mario.Read(strings.NewReader(text))
	if err != nil {
		log.Fatal(err)
	}
	g, err := inputs[0].Puzzle.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return g
}

func ExampleDraw() {
	strip, page := layOut(world("SG\n#."), layout.Options{HideAxes: true})
	for _, s := range scenery.Draw(strip, page)[0] {
		fmt.Println(s.Class)
	}
	// Output:
	// sky
	// grid lines
	// goal area
	// brick
	// mortar
	// border
	// flag
	// flagpole
}

func TestEachKindOfTileHasAShapeOfItsOwn(t *testing.T) {
	strip, _ := layOut(world("-#?Q1t%BoES\nXXXXXXXXXXX"), layout.Options{PuzzleOnly: true, Print: true})
	names := map[string]string{} // by outline
	for _, entry := range scenery.Legend(strip) {
		outline := ""
		for _, part := range entry.Draw(shape.Point{}).Flat() {
			outline += fmt.Sprint(part.Points)
		}
		if other, taken := names[outline]; taken {
			t.Errorf("%s is drawn as %s is", entry.Text, other)
		}
		names[outline] = entry.Text
	}
	legend := slices.Collect(maps.Values(names))
	for tile := range strings.SplitSeq("ground,brick,block,question block,Q block,hidden block,pipe,platform,cannon,coin,enemy", ",") {
		if !slices.Contains(legend, tile) {
			t.Errorf("%s is not in the legend %q", tile, legend)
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
	strip, _ := layOut(g, layout.Options{})
	var drawn []string
	for _, s := range scenery.Lettering(strip, layout.Panel{Span: strip.Shown}) {
		if s.Form != shape.Text {
			continue
		}
		at := s.Points[0]
		drawn = append(drawn, s.Text)
		centre := strip.Centre(graph.Vertex(at.X / strip.Cell))
		if at.X+shape.TextWidth(s.Text, s.Size) > centre.X+strip.Cell/2 || at.Y < centre.Y+strip.Radius {
			t.Errorf("%q leaves its cell or touches its vertex", s.Text)
		}
	}
	if want := []string{"7", "a text far …", "a b"}; !slices.Equal(drawn, want) {
		t.Errorf("the cells contain %q, want %q", drawn, want)
	}
}
