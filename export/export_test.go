package export_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func ExampleWrite() {
	g, err := river.Stones{0, 1, 3, 5}.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := export.Write(os.Stdout, export.CSV, g, export.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// source,target,kind,cost
	// 0:0,1:1,longer,1
	// 1:1,3:2,longer,1
	// 3:2,5:2,same,1
}

var formats = []export.Format{export.DOT, export.GraphML, export.JSON, export.CSV}

func write(t *testing.T, format export.Format, g *graph.Graph, options export.Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := export.Write(&out, format, g, options); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestGolden(t *testing.T) {
	samples := testkit.Samples(t)
	for _, name := range []string{"mario", "river", "slide", "town"} {
		for _, format := range formats {
			testkit.Golden(t, name+"."+string(format), write(t, format, samples[name], testkit.Solution(t, samples[name])))
		}
	}
}

func TestGraphvizDrawsAndCountsEveryView(t *testing.T) {
	samples := testkit.Samples(t)
	samples["dots"], samples["sketch"] = testkit.Build(t, make(slide.Board, 100)), testkit.Build(t, make(slide.Board, 600))
	for name, g := range samples {
		solution := testkit.Solution(t, g)
		plain := solution
		plain.Plain = name != "level" // Graphviz takes minutes to lay that one out.
		for _, options := range []export.Options{solution, plain, {Print: true}, {PuzzleOnly: g.Scene() != nil}} {
			text := write(t, export.DOT, g, options)
			wantN, wantM := g.Order(), g.Size()
			if options.PuzzleOnly {
				wantN, wantM = 0, 0
			}
			if n, m := testkit.CountByGraphviz(t, text); n != wantN || m != wantM {
				t.Errorf("%s: Graphviz counts %d and %d, want %d and %d", name, n, m, wantN, wantM)
			}
			if texts := testkit.TextsInXML(t, testkit.Pipe(t, text, "dot", "-Tsvg")); slices.Contains(texts, "start") == options.Plain {
				t.Errorf("%s: the legend is wrong where plain is %v", name, options.Plain)
			}
		}
	}
	png := testkit.Pipe(t, write(t, export.DOT, samples["mario"], testkit.Solution(t, samples["mario"])), "dot", "-Tpng")
	if !bytes.HasPrefix(png, []byte("\x89PNG")) {
		t.Error("dot made no PNG")
	}
}

func TestAFileGivesNothingAway(t *testing.T) {
	for name, g := range testkit.Samples(t) {
		handout := testkit.Solution(t, g)
		handout.PuzzleOnly = true
		if g.Scene() == nil {
			handout = export.Options{}
		}
		texts := [][]byte{write(t, export.DOT, g, handout)}
		if g.Scene() != nil && (bytes.Contains(texts[0], []byte("->")) || bytes.Contains(texts[0], []byte("n = "))) {
			t.Errorf("%s: the puzzle shows its graph", name)
		}
		for _, format := range formats {
			texts = append(texts, write(t, format, g, export.Options{}))
		}
		for _, word := range []string{"route", "dead", "not reached", "progress", "#FFE680", "#EEEEEE"} {
			if slices.ContainsFunc(texts, func(text []byte) bool { return bytes.Contains(text, []byte(word)) }) {
				t.Errorf("%s: a file without the solution holds %q", name, word)
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	names := testkit.AwkwardTexts
	g := testkit.Chain(t, names)
	holdsAll := func(format string, texts []string) {
		for _, name := range names {
			if !slices.Contains(texts, name) {
				t.Errorf("%s lost %q", format, name)
			}
		}
	}

	holdsAll("GraphML", testkit.TextsInXML(t, write(t, export.GraphML, g, export.Options{})))
	type nodeLink struct{ Nodes []struct{ ID string } }
	var ids []string
	for _, node := range testkit.JSONLines[nodeLink](t, write(t, export.JSON, g, export.Options{}))[0].Nodes {
		ids = append(ids, node.ID)
	}
	holdsAll("JSON", ids)

	rows, err := csv.NewReader(bytes.NewReader(write(t, export.CSV, g, export.Options{}))).ReadAll()
	cells := slices.Concat(rows...)
	if err != nil || slices.Contains(cells, "=1+1") || !slices.Contains(cells, "'=1+1") {
		t.Errorf("CSV has a formula, or %v", err)
	}
	holdsAll("CSV", append(cells, "=1+1"))

	text := write(t, export.DOT, g, export.Options{})
	back, err := dot.Read(bytes.NewReader(text))
	if err != nil || !maps.EqualFunc(testkit.Rows(testkit.Build(t, back[0].Puzzle)), testkit.Rows(g), slices.Equal) {
		t.Errorf("DOT does not read back: %v", err)
	}
	for _, title := range append(slices.Clone(names), `ends in \`, `\"`, "two\nlines") {
		for _, plain := range []bool{false, true} {
			text := write(t, export.DOT, testkit.Chain(t, []string{"a", title}), export.Options{Title: title, Plain: plain})
			if n, m := testkit.CountByGraphviz(t, text); n != 2 || m != 1 {
				t.Errorf("%q: Graphviz counts %d and %d", title, n, m)
			}
			drawn := testkit.TextsInXML(t, testkit.Pipe(t, text, "dot", "-Tsvg"))
			if !slices.Contains(drawn, title) && !strings.Contains(title, "\n") {
				t.Errorf("Graphviz does not draw %q", title)
			}
		}
	}
}

func TestColumnsKeepOnlyTheirVertices(t *testing.T) {
	g := testkit.Samples(t)["river"]
	want := "source,target,kind,cost\n3:2,6:3,longer,1\n3:2,5:2,same,1\n5:2,6:1,shorter,1\n"
	if got := string(write(t, export.CSV, g, export.Options{Columns: &[2]int64{2, 7}})); got != want {
		t.Errorf("got\n%s", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestWriteRejects(t *testing.T) {
	g := testkit.Samples(t)["slide"]
	for _, c := range []struct {
		format  export.Format
		options export.Options
		want    string
	}{
		{"gif", export.Options{}, "no format"},
		{export.CSV, export.Options{PuzzleOnly: true}, "only the graph"},
		{export.DOT, export.Options{PuzzleOnly: true, Plain: true}, "only the graph"},
		{export.DOT, export.Options{Columns: &[2]int64{7, 9}}, "the columns are 0..5"},
		{export.DOT, export.Options{DeadEnds: []graph.Vertex{6}}, "another graph"},
		{export.DOT, export.Options{Title: strings.Repeat("x", 201)}, "limit of 200"},
	} {
		if err := export.Write(io.Discard, c.format, g, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v, want %q", err, c.want)
		}
	}
	for _, format := range formats {
		if err := export.Write(fullDisk{}, format, g, export.Options{}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s on a full disk: %v", format, err)
		}
	}
}
