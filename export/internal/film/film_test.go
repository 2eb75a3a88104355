package film_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func ExampleReplay() {
	ctx := context.Background()
	g, err := river.Stones{0, 1, 3}.Build(ctx, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	trace, err := analyze.Trace(ctx, g, analyze.BFS, analyze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	view, err := layout.NewView(g, layout.Options{Trace: trace}, nil)
	if err != nil {
		log.Fatal(err)
	}
	film.Replay(view, func(step int, progress []film.Progress) { fmt.Println(step, progress[1].Status) })
	// Output:
	// 0 not seen
	// 1 waiting
	// 2 current
	// 3 done
}

func TestEachFrameShowsEachVertexOnce(t *testing.T) {
	g := testkit.Samples(t)["river"]
	view, err := layout.NewView(g, layout.Options(testkit.Search(t, g)), nil)
	if err != nil {
		t.Fatal(err)
	}
	f, err := film.New(view, 480)
	if err != nil || f.Width != 480 || f.Height != 270 {
		t.Fatal(err, "or the wrong size")
	}
	for step := f.First; step <= f.Last; step++ {
		isNoVertex := func(s shape.Shape) bool { return s.Form != shape.Ellipse || s.Fill == "" || s.Class == "glow" }
		if got := len(slices.DeleteFunc(f.Foreground(step), isNoVertex)); got != g.Order() {
			t.Errorf("step %d shows %d vertices, want %d", step, got, g.Order())
		}
	}
}
