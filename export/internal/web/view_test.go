package web_test

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// These test where the explorer looks.

func openLongLevel(t *testing.T) (page, *graph.Graph, *graph.Route) {
	worlds, err := mario.Read(bytes.NewReader(testkit.Read(t, testkit.Path("testdata", "long-level.txt"))))
	if err != nil {
		t.Fatal(err)
	}
	p, g := newPage(t), testkit.Build(t, worlds[0].Puzzle)
	solution := testkit.Solution(t, g)
	p.open(g, solution)
	return p, g, solution.Route
}

func columnOf(g *graph.Graph, v graph.Vertex) int { return g.Scene().Place(v).X + 1 }

// curveBetween returns the points of an edge in the window.
func (p page) curveBetween(from, to string) []browser.Point {
	return browser.Evaluate[[]browser.Point](p.Browser, `{
		const {nodes, edges} = JSON.parse(document.getElementById("model").textContent);
		const [line] = edges.find((edge) => nodes[edge.from].name === %s && nodes[edge.to].name === %s).lines;
		const canvas = document.getElementById("stage"), frame = canvas.getBoundingClientRect(), view = JSON.parse(canvas.dataset.view);
		return line.flatMap((x, i) => i % 6 ? [] : [{X: frame.x + view.x + x * view.scale, Y: frame.y + view.y + line[i + 1] * view.scale}]);
	}`, from, to)
}

func (p page) expectWholeMove(from, to string) {
	p.Helper()
	stage := p.Box("#stage")
	for _, at := range append(p.curveBetween(from, to), p.circleOf(from).centre(), p.circleOf(to).centre()) {
		if at.X < stage.X || at.X > stage.X+stage.Width || at.Y < stage.Y || at.Y > stage.Y+stage.Height {
			p.Fatalf("the move from %s to %s is cut off at %v", from, to, at)
		}
	}
	if radius := p.circleOf(to).Radius; radius < 6 {
		p.Fatalf("%s has a radius of %.1f pixels", to, radius)
	}
}

func TestATraceOpensWhole(t *testing.T) {
	p := newPage(t)
	for _, name := range []string{"mario", "river", "slide", "town"} {
		g := testkit.Samples(t)[name]
		p.open(g, testkit.Search(t, g))
		opened := p.circleOf(g.Name(graph.Start))
		p.Keys("0")
		if fitted := p.circleOf(g.Name(graph.Start)); opened != fitted {
			t.Errorf("%s opens with its start at %+v, but is fitted at %+v", name, opened, fitted)
		}
	}
}

func TestEachMoveOfALevelIsShownWhole(t *testing.T) {
	p, g, route := openLongLevel(t)
	name := func(i int) string { return g.Name(route.Vertices[i]) }
	for i := 1; i <= 8; i++ {
		p.Click("#route-next")
		p.expectWholeMove(name(i-1), name(i))
		p.Keys("+") // The next move must then be fitted again.
	}
	p.BePhone()
	p.Keys("0")
	for i := 9; i <= 14; i++ {
		p.Touch([]browser.Point{p.Box("#route-next").Middle()})
		p.expect("#status", fmt.Sprintf("Move %d of", i))
		p.expectWholeMove(name(i-1), name(i))
		p.Pinch(p.Box("#stage").Middle())
	}
}

func TestTheRouteGoesOnFromAColumnThatIsFound(t *testing.T) {
	p, g, route := openLongLevel(t)
	next := 0
	for columnOf(g, route.Vertices[next]) <= 150 {
		next++
	}
	p.find("150", "150,")
	p.expect("#legend", "cheapest route")
	p.Click("#route-next")
	p.expect("#status", fmt.Sprintf("Move %d of", next))
	p.expectWholeMove(g.Name(route.Vertices[next-1]), g.Name(route.Vertices[next]))
}

func TestAColumnWithoutAVertexIsShown(t *testing.T) {
	p, g, route := openLongLevel(t)
	hasVertex := map[int]bool{}
	for v := range g.Vertices() {
		hasVertex[columnOf(g, v)] = true
	}
	empty := 100
	for hasVertex[empty] {
		empty++
	}
	p.find(fmt.Sprint(empty), fmt.Sprintf("Column %d has no vertex.", empty))
	for v := range g.Vertices() {
		if column := columnOf(g, v); column == empty-1 && !p.isInView(g.Name(v)) && g.Scene().Place(v).Y < 4 {
			t.Errorf("%s, beside the column, is out of sight", g.Name(v))
		}
	}
	if p.isInView(g.Name(route.Vertices[0])) {
		t.Error("the view has stayed on the whole level")
	}
	p.find("999", "Column 999 is not in the picture.")
}

func TestAZoomAfterADragStaysThere(t *testing.T) {
	p, g, _ := openLongLevel(t)
	p.Click("#route-next")
	middle, start := p.Box("#stage").Middle(), g.Name(graph.Start)
	for range 3 {
		p.Drag(browser.Point{X: middle.X + 500, Y: middle.Y}, middle, browser.Point{X: middle.X - 500, Y: middle.Y})
	}
	// The start's distance from the middle, in the figure's own units, tells where the view is.
	where := func() float64 { c := p.circleOf(start); return (middle.X - c.X) / c.Scale }
	for _, key := range []string{"+", "-", "-"} {
		before := where()
		p.Keys(key)
		if after := where(); math.Abs(after-before) > 2 || p.isInView(start) {
			t.Errorf("%s moves the middle from %.0f to %.0f", key, before, after)
		}
	}
}

func TestTheBoxesAndTheGraphAgreeAfterBack(t *testing.T) {
	p, _ := openSample(t, "mario")
	p.press("2", "There is no route with these moves.")
	p.Do(chromedp.Navigate("about:blank"))
	browser.Evaluate[bool](p.Browser, `!setTimeout(() => history.back())`)
	hasPage := func() bool {
		heading, err := chromedp.Run(p.Tab, chromedp.Evaluate[string](`document.querySelector("h1")?.textContent ?? ""`))
		return err == nil && heading != ""
	}
	if !p.Eventually(hasPage) {
		t.Fatal("the page has not come back")
	}
	isTicked := browser.Evaluate[bool](p.Browser, `document.querySelectorAll("#moves input")[1].checked`)
	if isUsed := !strings.Contains(p.Text("h1"), "without jump"); isTicked != isUsed {
		t.Errorf("jump is ticked: %v, but the heading is %q", isTicked, p.Text("h1"))
	}
}
