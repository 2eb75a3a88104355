package digraph_test

import (
	"bytes"
	"errors"
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/digraph"
	"github.com/jumpgraph/jumpgraph/build/edges"
	"github.com/jumpgraph/jumpgraph/build/graphml"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// A peerFile was written by networkx or igraph, which also computed its numbers. See testdata/graphfiles/write.py.
type peerFile struct {
	File       string
	Undirected bool
	N, M       int
	Distances  map[string]map[string]float64
}

func peerFiles(t *testing.T) []peerFile {
	return testkit.JSONLines[peerFile](t, testkit.Read(t, testkit.Path("testdata", "graphfiles", "expected.jsonl")))
}

func (p peerFile) read(t *testing.T) *digraph.Digraph {
	read := edges.Options{Options: digraph.Options{Undirected: p.Undirected}}.Read
	if strings.HasSuffix(p.File, ".graphml") {
		read = graphml.Read
	}
	inputs, err := read(bytes.NewReader(testkit.Read(t, testkit.Path("testdata", "graphfiles", p.File))))
	if err != nil {
		t.Fatalf("%s: %v", p.File, err)
	}
	return inputs[0].Puzzle
}

func asFloat(g *graph.Graph, cost int64) float64 {
	number, _ := strconv.ParseFloat(g.FormatCost(cost), 64)
	return number
}

// bellmanFord returns the distances from the start, without package analyze.
func bellmanFord(g *graph.Graph) map[string]float64 {
	distances := map[string]float64{g.Name(graph.Start): 0}
	for range g.Order() {
		for e := range g.Edges() {
			before, isReached := distances[g.Name(e.From)]
			after := before + asFloat(g, e.Cost)
			if old, isKnown := distances[g.Name(e.To)]; isReached && (!isKnown || after < old) {
				distances[g.Name(e.To)] = after
			}
		}
	}
	return distances
}

func TestFilesOfNetworkxAndIgraphHaveTheirSizesAndDistances(t *testing.T) {
	for _, p := range peerFiles(t) {
		d := p.read(t)
		for from, want := range p.Distances {
			d.Start = "id:" + from
			g, err := d.Build(t.Context(), build.Options{All: true})
			if err != nil || g.Order() != p.N || g.Size() != p.M {
				t.Fatalf("%s: the nodes are %q, with %v; want n = %d, m = %d", p.File, d.Nodes(), err, p.N, p.M)
			}
			if got := bellmanFord(g); !maps.Equal(got, want) {
				t.Errorf("%s: the distances from %s are %v, want %v", p.File, from, got, want)
			}
		}
	}
}

func TestSolvingFilesOfNetworkxAndIgraph(t *testing.T) {
	for _, p := range peerFiles(t) {
		if !strings.Contains(p.File, "negative") {
			p.checkCheapestRoutes(t)
		}
	}
}

func TestSolvingFilesWithNegativeCosts(t *testing.T) {
	for _, p := range peerFiles(t) {
		if strings.Contains(p.File, "negative") {
			p.checkCheapestRoutes(t)
		}
	}
}

func (p peerFile) checkCheapestRoutes(t *testing.T) {
	d := p.read(t)
	for from, distances := range p.Distances {
		for to := range p.Distances {
			d.Start, d.Goals = "id:"+from, []string{"id:" + to}
			g := testkit.Build(t, d)
			route, err := analyze.Cheapest(t.Context(), g, analyze.Options{})
			want, isReached := distances[to]
			if isReached && (err != nil || asFloat(g, route.Cost) != want) || !isReached && !errors.Is(err, analyze.ErrNoRoute) {
				t.Errorf("%s: from %s to %s gives %v, %v; want %v", p.File, from, to, route, err, want)
			}
		}
	}
}
