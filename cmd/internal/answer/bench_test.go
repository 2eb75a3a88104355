package answer_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func generate(b *testing.B, puzzle, family string, size float64) string {
	question, err := answer.Prepare(newRequest(b, puzzle, "gen", "family", family, "size", strconv.Itoa(int(size))), verb.FrontEnd{})
	if err != nil {
		b.Fatal(err)
	}
	var text strings.Builder
	if outcome := question.Make(b.Context()); outcome.Err != nil || outcome.Result.Write(&text) != nil {
		b.Fatal(outcome.Err)
	}
	return text.String()
}

// measure times a request from the puzzle's text to the result, which is not printed.
func measure(b *testing.B, label, text, puzzle, name string, options ...string) {
	b.Run(label, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			firstResult(b, newRequest(b, puzzle, name, options...), text)
		}
	})
}

// BenchmarkWholeGraph compares other questions with solve, on graphs of about one and ten million vertices.
func BenchmarkWholeGraph(b *testing.B) {
	for _, scale := range []float64{1, 10} {
		b.Run(fmt.Sprint(scale), func(b *testing.B) {
			b.Run("slide", func(b *testing.B) { askEverything(b, "slide", generate(b, "slide", "random", 1e6*scale), "jump") })
			b.Run("river", func(b *testing.B) {
				askEverything(b, "river", generate(b, "river", "consecutive", 1e4*math.Pow(scale, 2.0/3)), "shorter")
			})
			b.Run("mario", func(b *testing.B) {
				askEverything(b, "mario", widened(generate(b, "mario", "alternating", 2000), int(scale)), "fall")
			})
		})
	}
}

// widened repeats two columns from the middle of a world, until it is some times as wide.
func widened(world string, times int) string {
	var wide strings.Builder
	for row := range strings.Lines(world) {
		half := len(row) / 2
		wide.WriteString(row[:half] + strings.Repeat(row[half:half+2], (times-1)*half) + row[half:])
	}
	return wide.String()
}

func askEverything(b *testing.B, puzzle, text, move string) {
	from, to := middleEdge(firstResult(b, newRequest(b, puzzle, "order"), text).(*verb.Ordering).Graph)
	for _, name := range []string{"solve", "distances", "order", "components"} {
		measure(b, name, text, puzzle, name)
	}
	measure(b, "avoid", text, puzzle, "solve", "avoid", to)
	measure(b, "avoid-edge", text, puzzle, "solve", "avoid_edge", from+" "+to)
	measure(b, "without", text, puzzle, "solve", "without", move)
	if puzzle == "mario" {
		measure(b, "brick", text, puzzle, "solve", "brick", to)
		measure(b, "empty", text, puzzle, "solve", "empty", "100,1")
	}
}

// middleEdge names an edge that the graph can lose without losing much else.
func middleEdge(g *graph.Graph) (from, to string) {
	v := graph.Vertex(g.Order() / 2)
	for g.OutDegree(v) == 0 {
		v++
	}
	return g.Name(v), g.Name(g.OutEdge(v, 0).To)
}

// BenchmarkCritical times explain --critical on a level of 200 by 16, on worlds of 1,000 by 1,000, and at ten times their areas.
func BenchmarkCritical(b *testing.B) {
	level := string(testkit.Read(b, testkit.Path("testdata", "long-level.txt")))
	sky := strings.Repeat("-", 200) + "\n"
	measure(b, "level", sky+sky+level, "mario", "explain", "critical", "true")
	for _, size := range []float64{1000, 3162} {
		for _, family := range []string{"playable", "alternating"} {
			measure(b, fmt.Sprint(family, "/", size), generate(b, "mario", family, size), "mario", "explain", "critical", "true")
		}
	}
}
