package editor_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	chromium "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func (p page) openLink(keys url.Values) {
	keys.Set("v", "2")
	p.Open(p.address + "#" + keys.Encode())
	p.settle()
}

func (p page) shadeBy(value string) {
	browser.Evaluate[bool](p.Browser, `Object.assign(document.getElementById("shade"), {value: %s}).dispatchEvent(new Event("change"))`, value)
	p.settle()
}

func (p page) tap(at browser.Point) {
	p.Touch([]browser.Point{at})
	p.settle()
}

// reopenItsLink leaves the puzzle, and comes back by the link that the page makes for it.
func (p page) reopenItsLink() {
	p.click("#share")
	link := p.Text("#link")
	p.Keys(kb.Escape)
	p.click("#examples")
	p.click("#example-menu button")
	p.Open(link)
	p.settle()
}

// exporter returns a function that downloads a format, and returns the file.
func (p page) exporter() func(format string) string {
	folder := p.TempDir()
	_, err := chromedp.CallBrowser(p.Tab, chromium.SetDownloadBehavior, chromium.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	if err != nil {
		p.Fatal(err)
	}
	return func(format string) string {
		p.Click("#export")
		p.Click("#formats [value=" + format + "]")
		var files []string
		if !p.Eventually(func() bool { files, _ = filepath.Glob(filepath.Join(folder, "*."+format)); return files != nil }) {
			p.Fatalf("no file comes: %s", p.Text("#export-status"))
		}
		defer os.Remove(files[0])
		return string(testkit.Read(p, files[0]))
	}
}

func between(a, b browser.Point) browser.Point {
	return browser.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
}

// below is inside a vertex, under its name.
func below(at func(x, y int) browser.Point, x, y int) browser.Point {
	return browser.Point{X: at(x, y).X, Y: at(x, y).Y + 0.18*(at(x, y-1).Y-at(x, y).Y)}
}

// fieldsWith chooses a tool for which the cursor shows no cell, and returns where the fields then are.
func (p page) fieldsWith(tool string) func(x, y int) browser.Point {
	p.shadeBy("components") // That makes the same room for the legend, and has no colors without a cycle.
	at := p.cells()
	p.choose(tool)
	p.shadeBy("")
	return at
}

func TestBlocksChangeTheGraphAndNotTheText(t *testing.T) {
	onBothTransports(t, func(p page) {
		text := p.Text("#text")
		at := p.fieldsWith("block")
		p.Drag(at(1, 2))
		p.Await("#news", "The start cannot be blocked.")
		p.Drag(at(6, 8))
		p.Await("#changes", "without 6,8")
		p.Drag(between(at(2, 2), at(3, 2)))
		p.Await("#changes", "without 2,2 → 3,2")
		p.settle()
		size := command(p, text, "mario", "stats", "--brief", "--avoid", "6,8", "--avoid-edge", "2,2 3,2")
		if got := p.Text("#n") + " " + p.Text("#m") + "\n"; got != size || p.Text("#n-before") != "was 25" || p.Text("#m-before") != "was 28" {
			p.Errorf("the sizes are %q, want %s", p.Text("#sizes"), size)
		}
		p.Await("#legend", "lost vertex")
		p.expectText(text)

		export := p.exporter()
		want := command(p, text, "mario", "export", "--format", "csv", "--avoid", "6,8", "--avoid-edge", "2,2 3,2")
		if got := export("csv"); got != want {
			p.Errorf("the CSV is\n%s\nwant\n%s", got, want)
		}
		if got := export("svg"); !strings.Contains(got, "n = 21 (was 25)") || !strings.Contains(got, "lost vertex") {
			p.Error("the picture does not show what is lost")
		}
		p.reopenItsLink()
		p.Await("#changes", "without 6,8\nwithout 2,2 → 3,2")

		p.choose("block")
		p.enter("#what-if-place", "5")
		p.Await("#news", "The graph has no vertex 5.")
		p.enter("#what-if-place", "5,8 -> 6, 10")
		p.Await("h1", "No path")
		if p.Text("#repair") != "" {
			p.Error("a repair is offered that knows no blocks")
		}
		p.click("#undo")
		p.Await("h1", "Path found")
		p.choose("brick")
		p.Drag(p.cells()(6, 8))
		p.Await("#changes", "without 6,8 (not in the graph)")
		p.click("#what-if-clear")
		if p.Text("#what-if")+p.Text("#n-before") != "" {
			p.Errorf("there is still %q", p.Text("#what-if"))
		}
	})
}

func TestWaypointsChooseTheRoute(t *testing.T) {
	onBothTransports(t, func(p page) {
		at := p.fieldsWith("via")
		p.Drag(at(7, 10))
		p.Await("#reasons", "jump, jump, forward, jump, jump, forward, fall, forward, jump (through the waypoints)")
		export := p.exporter()
		if got := export("svg"); !strings.Contains(got, "through 7,10") || !strings.Contains(got, "waypoint") {
			p.Error("the picture does not name the waypoint")
		}
		p.Drag(at(2, 4))
		p.Await("#verdict", "No route passes 7,10, then 2,4.")
		p.reopenItsLink()
		p.Await("#changes", "via 7,10\nthen 2,4")
		p.click("#changes button")
		p.Await("h1", "Path found")
	})
}

func TestAFingerBlocksAndTwoFingersOnlyZoom(t *testing.T) {
	p := openPage(t, serveCommand)
	p.BePhone()
	at := p.fieldsWith("block")
	p.Pinch(at(6, 8))
	p.settle()
	if p.Text("#changes") != "" {
		t.Errorf("a pinch has blocked %q", p.Text("#changes"))
	}
	p.tap(at(6, 8))
	p.Await("#changes", "without 6,8")
	p.tap(at(6, 8))
	p.Await("#n", "25")
	p.tap(p.Box("[value=via]").Middle())
	p.tap(at(6, 8))
	p.Await("#changes", "via 6,8")
}

func TestShadingFollowsEachEdit(t *testing.T) {
	const nearest, farthest = "255,249,209", "26,39,102"
	onBothTransports(t, func(p page) {
		p.load("mario", "......\nS....G\n######\n")
		p.shadeBy("from-start")
		at := p.cells()
		expect := func(x int, color string) {
			p.Helper()
			if !p.Eventually(func() bool { return p.Pixel(below(at, x, 2)) == color }) {
				p.Fatalf("%d,2 is %s, want %s", x, p.Pixel(below(at, x, 2)), color)
			}
		}
		expect(6, farthest)
		p.Await("#legend", "cost from the start")
		p.Drag(at(4, 2))
		expect(3, farthest)
		p.shadeBy("to-goal")
		p.Await("#legend", "No shading: no vertex reaches a goal.")
		p.Keys("z", kb.ModifierCtrl)
		p.Keys("z", kb.ModifierCtrl)
		p.settle()
		p.shadeBy("to-goal")
		expect(6, nearest)
		p.shadeBy("components")
		p.Await("#legend", "the graph has no cycle")
		p.shadeBy("critical")
		p.Await("#legend", "decisive brick")
		if got, want := p.exporter()("svg"), command(p, p.Text("#text"), "mario", "export", "--format", "svg", "--shade", "critical"); got != want {
			p.Error("the export is not that of --shade critical")
		}
		p.reopenItsLink()
		p.Await("#legend", "on every route")
		p.choose("custom")
		p.shadeBy("components")
		p.Await("#legend", "component 1 (")
	})
}

func TestTheLargestPuzzleOfTheSizeIsOffered(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.load("mario", strings.Repeat("........\n", 4)+"S......G\n########\n")
		p.Click("#largest-find")
		p.Await("#largest", "The largest possible has n = 21 and m = 20.")
		p.click("#largest-open")
		p.Await("#n", "21")
		if size := p.Text("#columns") + " by " + p.Text("#rows"); size != "8 by 6" {
			p.Errorf("the world is %s", size)
		}
		p.Click("#largest-find")
		p.Await("#largest", "No puzzle of this size has more vertices.")

		p.choose("river")
		p.Click("#largest-find")
		want := testkit.JSONLines[struct{ N int }](p, []byte(command(p, "", "river", "largest", "--size", "8", "--json")))[0].N
		p.Await("#largest", fmt.Sprintf("The largest possible has n = %d and", want))

		// Without jumps and falls, Mario can only run along one row.
		p.openLink(url.Values{"puzzle": {"mario"}, "text": {"....\nS#..\n####\n"}, "without": {"jump", "fall"}})
		p.Click("#largest-find")
		p.Await("#largest", "The largest that a short search finds has n = 4 and m = 3.")
		p.openLink(url.Values{"puzzle": {"custom"}, "rules": {"maze"}, "text": {"S#..\n.#.G\n"}})
		p.Click("#largest-find")
		p.Await("#largest", "has n = 8 and")
		p.click("#largest-open")
		p.Await("#n", "8")
	})
}

func TestTipsWorkWithoutAGoalOrAStart(t *testing.T) {
	p := openPage(t, serveCommand)
	p.load("mario", "....\nS...\n####\n")
	at := p.cells()
	p.Hover(at(3, 2))
	p.Await("#tip", "A brick here takes away 2 vertices\nn = 4 → 2, m = 3 → 1")
	p.choose("goal")
	p.Hover(at(4, 2))
	p.Await("#tip", "A goal here opens a path of cost 3")
	p.Drag(at(4, 2))
	p.choose("erase")
	p.Hover(at(4, 2))
	p.Await("#tip", "Erasing this leaves no goal")
	p.load("mario", "....\n...G\n####\n")
	p.Hover(p.cells()(2, 2))
	p.Await("#tip", "A brick here cannot be judged without a start")
}

func TestASearchsStepStaysWithItsPuzzle(t *testing.T) {
	p := openPage(t, serveCommand)
	for _, leave := range []func(){
		func() { p.choose("river") },
		func() { p.click("#examples"); p.click("#example-menu button:last-child") },
		func() { p.click("#undo") },
		func() { p.Click("summary"); p.Paste("#text", "0 1 2 4 5 7 9") },
	} {
		for step := 1; step <= 3; step++ {
			p.click("#search-next")
			p.Await("#search-count", fmt.Sprintf("Step %d of", step))
		}
		leave()
		p.Await("#search-sentence", "Choose a search")
	}
	p.click("#search-next")
	p.Await("#search-count", "Step 1 of")
}
