package web_test

import (
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/export/style"

	"github.com/jumpgraph/jumpgraph/graph/words"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func graphOf(t *testing.T, statements string) *graph.Graph {
	inputs, err := dot.Read(strings.NewReader("digraph {" + statements + "}"))
	if err != nil {
		t.Fatal(err)
	}
	return testkit.Build(t, inputs[0].Puzzle)
}

const labelledTown = `n1 [label=home start=true]; n2 [label=park]; n3 [label=school goal=true]; n4 [label="old mill"]
	n1 -> n2 -> n3; n1 -> n4`

func TestAParallelMoveTakesThePlaceOfOneThatIsOff(t *testing.T) {
	p, g := newPage(t), graphOf(t, `a [start=true]; b [goal=true]; a->b [kind=bus cost=1]; a->b [kind=walk cost=5]; a->b [kind=taxi cost=3]`)
	p.open(g, testkit.Solution(t, g))
	p.press("1n", "Move 1 of 1: taxi from a to b, at a cost so far of 3.")
	p.press("3n", "Move 1 of 1: walk from a to b, at a cost so far of 5.")
	p.expect("h1", "without bus and taxi: n = 2, m = 1, route of cost 5")
	p.press("2", "There is no route with these moves.")
	p.press("1n", "Move 1 of 1: bus from a to b, at a cost so far of 1.")
}

func TestATraceUsesTheNamesInThePicture(t *testing.T) {
	p, g := newPage(t), graphOf(t, labelledTown)
	p.open(g, testkit.Search(t, g))
	p.expect("#status", "Put the start, home, in the queue")
	p.press("s", "Take home from the queue and add park and old mill, at distance 1. queue: park · old mill")
}

func TestAQuestionIsAnsweredInWords(t *testing.T) {
	p, g := newPage(t), graphOf(t, labelledTown)
	p.open(g, testkit.Solution(t, g))
	p.find("park -> school", "Yes, park reaches school in 1 move.")
	p.find("school->park", "No, school does not reach park.")
	p.find("home to old mill?", "Yes, home reaches old mill in 1 move.")
	p.find("park -> zoo", "No vertex is named zoo. Type a name such as home")

	p, _ = openSample(t, "mario")
	p.find("start -> 2,9", "No, start does not reach 2,9. 2,9 is not a vertex")
}

func depthFirst(t *testing.T, g *graph.Graph) export.Options {
	trace, err := analyze.Trace(t.Context(), g, analyze.DFS, analyze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return export.Options{Trace: trace}
}

func TestASelectionKeepsTheSearchAndItsStep(t *testing.T) {
	p, g := newPage(t), testkit.Samples(t)["mario"]
	p.open(g, depthFirst(t, g))
	p.BePhone()
	p.press("sssss", "Step 5 of 23")
	p.Touch([]browser.Point{p.circleOf("5,8").centre()})
	p.expect("#status", "5,8 reaches the goal")
	p.expect("#search-title", "Depth-first search")
	p.Touch([]browser.Point{p.Box("#resume").Middle()})
	p.expect("#status", "Step 5 of 23")
	p.Touch([]browser.Point{p.circleOf("5,8").centre()})
	p.press("s", "Step 6 of 23")
	p.Touch([]browser.Point{p.circleOf("5,8").centre()})
	p.Click("#search-here")
	p.press("sss", "Go on from 6,8 to 7,8. path: 5,8 · 6,8 · 7,8")
	p.expect("#search-title", "Depth-first search")
	p.press(kb.Escape+"s", "Step 1 of 23")
}

func TestTheExplorersDepthFirstSearchIsThatOfGo(t *testing.T) {
	p := newPage(t)
	for seed := range uint64(10) {
		whole := randomGraph(t, seed)
		g := whole.Subgraph(graph.Start, func(e graph.Edge) bool { return e.Move != 0 }, whole.IsGoal)
		p.open(whole, depthFirst(t, whole))
		p.Keys("1")
		statuses, steps := p.statuses("s"), depthFirst(t, g).Trace.Steps
		if len(statuses) != len(steps)-1 {
			t.Fatalf("seed %d: want %d steps in %q", seed, len(steps)-1, statuses)
		}
		for i, step := range steps[1:] {
			first, _, _ := strings.Cut(step.Sentence, ".")
			path := strings.Join(words.Map(step.Frontier, g.Name), " · ")
			if !strings.Contains(statuses[i], first) || !strings.HasSuffix(statuses[i], "path: "+path) {
				t.Fatalf("seed %d: %q is not %q, with %s", seed, statuses[i], step.Sentence, path)
			}
		}
	}
}

func TestAPageNeverLeavesItsWaypointsUnnoticed(t *testing.T) {
	p, g := newPage(t), graphOf(t, `s [start=true]; g [goal=true]; s -> g [kind=walk]; s -> v [kind=bus]; v -> g [kind=walk]; g -> s [kind=back]`)
	stop, _ := g.Find("v")
	route, err := analyze.CheapestVia(t.Context(), g, []graph.Vertex{stop}, analyze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p.open(g, export.Options{Route: route, HasWaypoints: true, Title: "Through v, at 2"})
	p.press("3", "The cheapest route now has 2 moves")
	p.expect("h1", "Through v, at 2. Now without back: n = 3, m = 3, route of cost 2")
	p.press("2", "This page cannot look for another route through its waypoints.")
}

func TestALostVertexIsNotCalledADeadEnd(t *testing.T) {
	p, g := newPage(t), graphOf(t, labelledTown)
	lost, _ := g.Find("n2")
	options := export.Options{Keys: []style.Key{{Text: "gone"}}}
	options.VertexStyle = func(v graph.Vertex) style.Style { return style.Style{Lost: v == lost} }
	p.open(g, options)
	p.find("park", "park is no longer in the graph.")
	p.find("park -> school", "park is no longer in the graph.")
	p.Click("#moves input")
	p.expect("#legend", "gone (with all moves on)")
}
