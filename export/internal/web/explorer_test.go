package web_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func openSample(t *testing.T, name string) (page, *graph.Graph) {
	p, g := newPage(t), testkit.Samples(t)[name]
	p.open(g, testkit.Solution(t, g))
	return p, g
}

func TestAClickLightsExactlyWhatAVertexReachesAndWhatReachesIt(t *testing.T) {
	p, g := openSample(t, "mario")
	clicked, _ := g.Find("5,8")
	p.Drag(p.circleOf("5,8").centre())
	reaches := func(from, to graph.Vertex) bool {
		reached, _ := analyze.Reachable(t.Context(), g, from)
		return slices.Contains(reached, to)
	}
	for v := range g.Vertices() {
		want := "245,250,254" // the sky
		switch {
		case v == clicked:
			want = selectedHalo
		case reaches(clicked, v):
			want = "143,208,245"
		case reaches(v, clicked):
			want = "227,181,218"
		}
		if got := p.halo(g.Name(v)); got != want {
			t.Errorf("%s is lit %s, want %s", g.Name(v), got, want)
		}
	}
	p.expect("#status", "5,8 reaches the goal 10,8 in 5 moves. It reaches 8 vertices and is reached from 4.")
	p.press("3", "5,8 reaches no goal, so it is a dead end. It reaches 4 vertices") // without falls
	p.press("3"+kb.ArrowRight, "6,8 reaches the goal")
	p.press(kb.Escape, "Select a vertex")
}

func TestAMoveThatIsSwitchedOffLeavesTheRouteTheHeadingAndTheDeadEnds(t *testing.T) {
	p, _ := openSample(t, "slide")
	p.press("1n", "Move 1 of 5: slide from 0 to 1, at a cost so far of 5.")
	p.press("n", "Move 2 of 5: slide from 1 to 2, at a cost so far of 80.")
	p.expect("h1", "Slide or Jump, without jump: n = 6, m = 5, route of cost 141")

	g := testkit.Samples(t)["mario"]
	p.open(g, testkit.Solution(t, g))
	before := p.fill("2,4")
	p.press("3n", "There is no route with these moves.")
	if after := p.fill("2,4"); before == deadEndFill || after != deadEndFill {
		t.Errorf("2,4 is %s with falls and %s without", before, after)
	}
}

func TestTheSearchEndsWithAVerdictAndGoesBack(t *testing.T) {
	p, _ := openSample(t, "slide")
	p.expect("#search-title", "Dijkstra")
	p.Keys("b")
	p.Await("#status", "It is a goal: the path found has 3 moves and costs 23.")
	p.press("a", "Step 3 of 4 Take 3, at distance 12.")

	g := testkit.Samples(t)["blocked"]
	p.open(g, testkit.Solution(t, g))
	p.press(strings.Repeat("s", g.Order()), "Nothing is left, so there is no path to a goal.")
}

func TestARecordedSearchIsReplayed(t *testing.T) {
	p, g := newPage(t), testkit.Samples(t)["mario"]
	options := testkit.Search(t, g)
	p.open(g, options)
	p.expect("#status", "Step 0 of 25")
	p.press("sssa", "Step 2 of 25 "+options.Trace.Steps[2].Sentence+" queue: 2,4 · 3,2")
	fills := []string{p.fill("1,2"), p.fill("2,2"), p.fill("2,4"), p.fill("3,4")}
	if len(slices.Compact(slices.Sorted(slices.Values(fills)))) != 4 || p.fill("3,2") != p.fill("2,4") {
		t.Errorf("done, current, waiting and unseen have the colours %q", fills)
	}
	p.press(strings.Repeat("s", 30), "It is a goal")
	p.press("2"+strings.Repeat("s", 30), "Step 10 of 10 Take 10,2, at distance 9. Nothing is left") // without jumps
}

func TestAPinchZoomsAboutTheFingers(t *testing.T) {
	p, _ := openSample(t, "mario")
	p.BePhone()
	before := p.circleOf("4,6")
	p.Pinch(before.centre())
	after := p.circleOf("4,6")
	if math.Hypot(after.X-before.X, after.Y-before.Y) > 2 || math.Abs(after.Scale/before.Scale-2) > 0.1 {
		t.Errorf("the vertex between the fingers went from %+v to %+v", before, after)
	}
	p.Touch([]browser.Point{after.centre()})
	p.expect("#status", "4,6 reaches the goal")
	if browser.Evaluate[bool](p.Browser, `(({scrollHeight, clientHeight}) => scrollHeight > clientHeight)(document.getElementById("status"))`) {
		t.Error("the sentence is cut off")
	}
}

func TestAFieldThatIsTypedIsZoomedToWithItsAxes(t *testing.T) {
	worlds, err := mario.Read(strings.NewReader(strings.Repeat(strings.Repeat("-", 200)+"\n", 11) + strings.Repeat(strings.Repeat("X", 200)+"\n", 3)))
	if err != nil {
		t.Fatal(err)
	}
	p, g := newPage(t), testkit.Build(t, worlds[0].Puzzle)
	for _, keys := range []string{"150,4+", "150,4" + kb.Enter + "++"} {
		p.open(g, testkit.Solution(t, g))
		browser.Evaluate[bool](p.Browser, `{
			const {fillText} = CanvasRenderingContext2D.prototype;
			window.written = new Set();
			CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
				if (this.canvas.id === "stage" && x > 0 && x < this.canvas.width && y > 0 && y < this.canvas.height) written.add(text);
				fillText.call(this, text, x, y);
			};
			return true;
		}`)
		p.Click("#find")
		p.Keys(keys)
		hasAxes := browser.Evaluate[bool](p.Browser, `{
			written.clear();
			document.getElementById("zoom-in").click();
			await new Promise((resolve) => setTimeout(resolve, 300));
			return written.has("149") && written.has("4") && !written.has("101");
		}`)
		if !p.isInView("150,4") || p.halo("150,4") != selectedHalo || !hasAxes {
			t.Errorf("after %q the field is at %+v and lit %s, and the axes are there: %v", keys, p.circleOf("150,4"), p.halo("150,4"), hasAxes)
		}
	}
}

func TestTheViewFollowsASearch(t *testing.T) {
	p, _ := openSample(t, "mario")
	p.Keys("+++++")
	if p.isInView("1,2") || p.isInView("10,8") {
		t.Fatal("the zoom hides nothing")
	}
	p.Keys("s")
	sawStart := p.isInView("1,2")
	p.Keys(strings.Repeat("s", 24))
	if !sawStart || !p.isInView("10,8") {
		t.Error("the vertex in hand is out of sight")
	}
}

func TestPlacesAreFoundAsPeopleTypeThem(t *testing.T) {
	p, _ := openSample(t, "mario")
	for _, c := range [][2]string{
		{"2, 4", "2,4 reaches the goal"}, {"2,2", "2,2 reaches no goal"}, {"(2,4)", "2,4 reaches the goal"}, {"3 2", "3,2 reaches no goal"},
		{"Goal", "10,8 is a goal"}, {"start", "1,2 reaches the goal"},
		{"2,9", "2,9 is not a vertex, because the start does not reach it."}, {"40,2", "40,2 is not in the picture."},
		{"<b>", "No vertex is named <b>. Type a name such as 1,2"},
	} {
		p.find(c[0], c[1])
	}
	g := testkit.Samples(t)["river"]
	p.open(g, testkit.Solution(t, g))
	p.find("(8, 3)", "8:3 reaches the goal")
	p.find("6", "That is one of 2")
}

func TestAClickOnNothingKeepsThePlaceInTheRoute(t *testing.T) {
	p, _ := openSample(t, "mario")
	p.press("nnnnp", "Move 3 of 9")
	stage := p.Box("#stage")
	p.Drag(browser.Point{X: stage.X + 50, Y: stage.Y + 50})
	p.press("n", "Move 4 of 9: jump from 4,6 to 5,8, at a cost so far of 4.")
}

func TestSomeColumnsKeepTheirTrueMoveNumbers(t *testing.T) {
	p, g := newPage(t), testkit.Samples(t)["mario"]
	options := testkit.Solution(t, g)
	options.Columns = &[2]int64{4, 8}
	p.open(g, options)
	p.press("n", "Move 3 of 9: forward from 3,6 to 4,6, at a cost so far of 3. It is the first within these columns.")
	p.press("pp", "Move 3 of 9")
	p.press("nnnnnnn", "Move 8 of 9: forward from 8,6 to 9,6, at a cost so far of 8. It is the last within these columns.")
	p.Drag(p.circleOf("5,8").centre())
	p.expect("#status", "5,8 reaches a goal, by a way that leaves these columns. Within these columns it reaches 5 vertices")
	p.press(strings.Repeat("s", 9), "no path to a goal within these columns")
	p.press("2n", "cannot tell whether there is another route")
}

func TestPaperGetsTheFigureUndistortedAndATickedBoxShowsItsFocus(t *testing.T) {
	p, _ := openSample(t, "mario")
	p.Keys(strings.Repeat(kb.Tab, 11))
	// An outline inside a ticked box would lie on its own colour.
	if got := browser.Evaluate[string](p.Browser, `{
		const {outlineStyle, outlineOffset} = getComputedStyle(document.activeElement);
		return [document.activeElement.checked, outlineStyle, parseFloat(outlineOffset) > 0].join();
	}`); got != "true,solid,true" {
		t.Errorf("ticked, the outline and whether it lies outside are %s", got)
	}
	if _, err := chromedp.Call(p.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		t.Fatal(err)
	}
	// On paper no script runs to redraw the canvas for its new box.
	if fit := browser.Evaluate[string](p.Browser, `getComputedStyle(document.getElementById("stage")).objectFit`); fit != "contain" || p.Text("#fit") != "" {
		t.Errorf("on paper the figure's fit is %q, or the buttons are there", fit)
	}
}

func TestNamesStayTextAndEveryFigureWorks(t *testing.T) {
	p := newPage(t)
	title := `</script><img src=x> & "Größe" {{model}}`
	p.open(testkit.Chain(t, testkit.AwkwardTexts), export.Options{Title: title})
	p.press(kb.ArrowRight, fmt.Sprintf("It reaches %d vertices", len(testkit.AwkwardTexts)-1))
	p.expect("#status", "</script> reaches")
	if got := browser.Evaluate[string](p.Browser, "document.title"); got != title || p.Text("h1") != title {
		t.Errorf("the title is %q", got)
	}
	for _, g := range testkit.Samples(t) {
		for _, options := range []export.Options{
			testkit.Solution(t, g), {PuzzleOnly: g.Scene() != nil}, {Columns: &[2]int64{2, 3}}, {Wrap: 4, HideLegend: true, HideAxes: true},
		} {
			p.open(g, options)
			p.Keys("nps1bn" + kb.ArrowDown + "-0")
			p.Text("h1")
		}
	}
}

// BenchmarkExplorerFrame pans a graph of about 5,000 vertices, one frame an iteration.
func BenchmarkExplorerFrame(b *testing.B) {
	world, _ := mario.Generate(build.Recipe{Family: "alternating", Size: 142})
	g, p := testkit.Build(b, world), newPage(b)
	p.open(g, testkit.Solution(b, g))
	b.ResetTimer()
	browser.Evaluate[bool](p.Browser, `{
		for (let i = 0; i < %s; i++) {
			document.dispatchEvent(new KeyboardEvent("keydown", {key: i % 2 ? "ArrowLeft" : "ArrowRight", shiftKey: true}));
			await new Promise(requestAnimationFrame);
		}
		return true;
	}`, b.N)
}
