package build_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// edgesWithout lists the edges that the start reaches, if each move that is off gives way to the first other one that is not.
func edgesWithout(g *graph.Graph, off []string) (lines []string, replaced int) {
	isOn := func(e graph.Edge) bool { return !slices.Contains(off, g.MoveName(e.Move)) }
	seen := map[graph.Vertex]bool{graph.Start: true}
	for queue := []graph.Vertex{graph.Start}; len(queue) > 0; queue = queue[1:] {
		chosen := map[graph.Vertex]graph.Edge{}
		for _, e := range slices.Backward(append(slices.Collect(g.Out(queue[0])), g.OtherMoves(queue[0])...)) {
			if isOn(e) {
				chosen[e.To] = e
			}
		}
		for e := range maps.Values(chosen) {
			lines = append(lines, fmt.Sprint(g.Name(e.From), " ", g.Name(e.To), " ", g.FormatCost(e.Cost)))
			if kept, _ := g.Edge(e.From, e.To); kept != e {
				replaced++
			}
			if !seen[e.To] {
				seen[e.To] = true
				queue = append(queue, e.To)
			}
		}
	}
	slices.Sort(lines)
	return lines, replaced
}

type buildFunc = func(build.Options) (*graph.Graph, error)

// parallelMoves returns one random puzzle as DOT, as a rule file and as Go's rules, and a random level.
func parallelMoves(t *testing.T, rng *rand.Rand) map[string]buildFunc {
	kinds := []string{"forward", "jump", "fall"}
	var moves []graph.Edge
	text, source := "digraph { 0 [start=true]\n", "start = 0\ndef moves(n):\n"
	for i := range 24 {
		e := graph.Edge{From: graph.Vertex(rng.IntN(4)), To: graph.Vertex(rng.IntN(4)), Move: graph.Move(i % 3), Cost: rng.Int64N(9)}
		moves = append(moves, e)
		text += fmt.Sprintf("%d -> %d [kind=%s cost=%d.5]\n", e.From, e.To, kinds[e.Move], e.Cost)
		source += fmt.Sprintf("  if n == %d: move(%q, %d, cost=%d.5)\n", e.From, kinds[e.Move], e.To, e.Cost)
	}
	files, err := dot.Read(strings.NewReader(text + "}"))
	if err != nil {
		t.Fatal(err)
	}
	rules, err := custom.Compile("a.star", strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	_, puzzles, _ := rules.Read(t.Context(), strings.NewReader(""), custom.Settings{})
	own := build.Rules[graph.Vertex]{Moves: kinds, Next: func(from graph.Vertex, add func(graph.Vertex, graph.Move, int64)) {
		for _, e := range moves {
			if e.From == from {
				add(e.To, e.Move, e.Cost)
			}
		}
	}}
	level, _ := mario.Generate(build.Recipe{Family: "playable", Size: 9, Seed: rng.Uint64()})
	level.Rules = mario.Platformer
	of := func(p build.Puzzle) buildFunc {
		return func(o build.Options) (*graph.Graph, error) { return p.Build(t.Context(), o) }
	}
	return map[string]buildFunc{
		"dot": of(files[0].Puzzle), "rule file": of(slices.Collect(puzzles)[0].Puzzle), "level": of(level),
		"Explore": func(o build.Options) (*graph.Graph, error) { return build.Explore(t.Context(), own, o) },
	}
}

func TestOtherMovesAreThoseThatWithoutBringsIn(t *testing.T) {
	replaced := map[string]int{}
	for seed := range uint64(30) {
		for name, buildWith := range parallelMoves(t, rand.New(rand.NewPCG(seed, 1))) {
			for _, off := range [][]string{{"forward"}, {"fall"}, {"jump", "fall"}} {
				whole, wholeErr := buildWith(build.Options{})
				part, err := buildWith(build.Options{Without: off})
				if wholeErr != nil || err != nil {
					t.Fatal(name, wholeErr, err)
				}
				want, _ := edgesWithout(part, nil)
				got, count := edgesWithout(whole.Trim(), off) // A copy must have them too.
				replaced[name] += count
				if !slices.Equal(got, want) {
					t.Fatalf("%s, seed %d, without %q:\n%q\nwant\n%q", name, seed, off, got, want)
				}
			}
		}
	}
	if slices.Contains(slices.Collect(maps.Values(replaced)), 0) {
		t.Errorf("some puzzles have no parallel moves: %v", replaced)
	}
}
