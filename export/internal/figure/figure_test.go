package figure_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func Example() {
	g, err := slide.Board{0, 5, 75}.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	view, err := layout.NewView(g, layout.Options{Width: 200}, nil)
	if err != nil {
		log.Fatal(err)
	}
	f, err := figure.New(view, layout.Picture)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(f.Width, f.Node(graph.Start).Class, f.Shapes()[0].Form)
	// Output: 200 start polygon
}

func TestTheLegendListsOnlyWhatIsShown(t *testing.T) {
	inputs, err := mario.Read(strings.NewReader("S.G\n###"))
	if err != nil {
		t.Fatal(err)
	}
	world, level := testkit.Build(t, inputs[0].Puzzle), testkit.Samples(t)["level"]
	for _, c := range []struct {
		g       *graph.Graph
		options layout.Options
		want    string
	}{
		{world, layout.Options{}, "forward, start, goal"},
		{world, layout.Options{Columns: &[2]int64{2, 3}}, "forward, goal"},
		{world, layout.Options{HideLegend: true}, ""},
		{level, layout.Options{PuzzleOnly: true, Columns: &[2]int64{15, 28}}, "ground, pipe, enemy"},
	} {
		view, err := layout.NewView(c.g, c.options, nil)
		if err != nil {
			t.Fatal(err)
		}
		f, err := figure.New(view, layout.Picture)
		var texts []string
		for _, s := range f.Captions.Shapes {
			if s.Class == "legend" {
				texts = append(texts, s.Text)
			}
		}
		if got := strings.Join(texts, ", "); got != c.want || err != nil {
			t.Errorf("the legend is %q, want %q: %v", got, c.want, err)
		}
	}
}
