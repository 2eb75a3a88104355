package shade_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/export/shade"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

var ctx = context.Background()

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ExampleDistances() {
	g := must(slide.Board{0, 5, 75}.Build(ctx, build.Options{}))
	distances := must(analyze.DistancesFrom(ctx, g, graph.Start, analyze.Options{}))

	var options export.Options
	shade.Distances(&options, g, distances, "cost from the start")
	for v := range g.Vertices() {
		fmt.Println(g.Name(v), options.VertexStyle(v).Label, options.VertexStyle(v).Color)
	}
	// Output:
	// 0 0 #FFF9D1
	// 1 5 #E9F3B4
	// 2 75 #1A2766
}

func write(t *testing.T, format export.Format, g *graph.Graph, options export.Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := export.Write(&out, format, g, options); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// shadings are those that every graph with a route can have.
var shadings = map[string]func(*export.Options, *graph.Graph){
	"distances": func(options *export.Options, g *graph.Graph) {
		shade.Distances(options, g, must(analyze.DistancesFrom(ctx, g, graph.Start, analyze.Options{})), "cost")
	},
	"components": func(options *export.Options, g *graph.Graph) {
		shade.Components(options, g, [][]graph.Vertex{{0, 1}, {2, 3}})
	},
	"critical": func(options *export.Options, g *graph.Graph) {
		shade.Critical(options, g, analyze.MustUse(g, options.Route), must(analyze.MinCut(ctx, g, analyze.Options{})), nil)
	},
}

func TestEveryShadingChangesEveryFormatAndKeepsTheGraph(t *testing.T) {
	samples := testkit.Samples(t)
	for _, name := range []string{"mario", "river", "town", "level"} {
		g := samples[name]
		for shading, apply := range shadings {
			plain := testkit.Solution(t, g)
			plain.Print = name == "river"
			shaded := plain
			apply(&shaded, g)
			for _, format := range []export.Format{export.DOT, export.SVG, export.TikZ, export.HTML, export.Mermaid} {
				if (format != export.Mermaid || name != "level") && bytes.Equal(write(t, format, g, plain), write(t, format, g, shaded)) {
					t.Errorf("%s does not change the %s of %s", shading, format, name)
				}
			}
			if err := picture.Write(new(bytes.Buffer), picture.PDF, g, shaded); err != nil {
				t.Error(err)
			}
			if n, m := testkit.CountByGraphviz(t, write(t, export.DOT, g, shaded)); n != g.Order() || m != g.Size() {
				t.Errorf("%s with %s: Graphviz counts %d and %d", name, shading, n, m)
			}
		}
	}
}

func TestPrintHasOnlyGreys(t *testing.T) {
	g := testkit.Samples(t)["mario"]
	for shading, apply := range shadings {
		options := testkit.Solution(t, g)
		options.Print = true
		apply(&options, g)
		for _, color := range regexp.MustCompile(`#([0-9A-F]{2})([0-9A-F]{2})([0-9A-F]{2})`).FindAllSubmatch(write(t, export.SVG, g, options), -1) {
			if !bytes.Equal(color[1], color[2]) || !bytes.Equal(color[1], color[3]) {
				t.Errorf("%s has the colour %s", shading, color[0])
			}
		}
	}
}

func TestGraphvizReadsTheDistances(t *testing.T) {
	g := testkit.Samples(t)["mario"]
	var options export.Options
	shadings["distances"](&options, g)
	labels := testkit.Pipe(t, write(t, export.DOT, g, options), "gvpr", `N { printf("%s %s\n", name, label) }`)
	for line := range strings.Lines(string(labels)) {
		// Every move of Mario's costs 1, and goes one column to the right.
		var x, y, label int
		if _, err := fmt.Sscanf(line, "%d,%d %d", &x, &y, &label); err != nil || label != x-1 {
			t.Errorf("a vertex and its label are %q", line)
		}
	}
}

func TestGraphvizFindsWhatIsLost(t *testing.T) {
	world := must(mario.Read(strings.NewReader("S..G\n####")))[0].Puzzle
	change := whatif.Change{Avoid: []string{"3,2"}}
	c := must(whatif.Compare(testkit.Build(t, world), testkit.Build(t, must(change.Apply(world))), change))
	for _, options := range []export.Options{{}, {Plain: true}} {
		shade.Comparison(&options, c, nil)
		const listLost = `N [lost == "true"] { print(name) } E [lost == "true"] { print(name) }`
		got := strings.Fields(string(testkit.Pipe(t, write(t, export.DOT, c.Graph, options), "gvpr", listLost)))
		slices.Sort(got)
		if want := []string{"2,2->3,2", "3,2", "3,2->4,2", "4,2"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
