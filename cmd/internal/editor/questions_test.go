package editor_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestQuestionsAboutTheGraph(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.Await("#routes", "2")
		p.Await("#dead-ends", "13")
		p.Paste("#from", "2, 2")
		p.Paste("#to", "(10,8)")
		p.Await("#reach", "No\n\n2,2 does not reach (10,8).")
		p.Paste("#from", "3,6")
		p.Await("#reaches", "Yes")
		p.click("[aria-label='Allow fall']")
		p.Await("#reaches", "No")
		p.Await("h1", "No path")
		p.Await("#n", "22")
		p.click("[aria-label='Allow fall']")
		p.Paste("[aria-label='Cost of forward']", "9")
		p.Await("#reasons", "At a cost of 33: jump, jump, forward, jump, jump")
		p.click("#next-route")
		p.Await("h1", "Route 2, of cost 41")
		p.click("#next-route")
		p.Await("h1", "Path found")
		p.Paste("#from", "5 8")
		p.Keys(kb.Enter)
		p.Await("#selection", "5,8 reaches the goal")
		p.Paste("#to", "99,1")
		p.Await("#reach-sentence", "outside the world")
	})
}

func TestTheFourSearchesStepAsTheCommandTracesThem(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.choose("slide")
		for _, algorithm := range []string{"bfs", "dfs", "dijkstra", "dp"} {
			trace := command(p, p.Text("#text"), "slide", "trace", "--json", "--algorithm", algorithm)
			steps := testkit.JSONLines[struct{ Sentence string }](p, []byte(trace))
			p.choose(algorithm)
			for _, step := range steps {
				p.Await("#search-sentence", step.Sentence)
				p.Click("#search-next")
			}
			p.Click("#search-back")
			p.Await("#search-sentence", steps[len(steps)-2].Sentence)
		}
		p.Click("#search-play")
		p.Await("#search-sentence", "the path found has 3 moves and costs 23")
		p.choose("custom")
		p.choose("dp")
		p.Await("#search-sentence", "this graph has a cycle")
	})
}

func TestAPuzzleIsSharedWithoutItsSolutionAndPlayedByHand(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.Paste("[aria-label='Cost of jump']", "2")
		p.click("#share")
		p.Click("#with-solution")
		link := p.Text("#link")
		p.Keys(kb.Escape)
		p.choose("river")
		p.Open(link)
		p.Await("h1", "Find a way")
		for _, secret := range []string{"Path found", "25", "Routes", "Dead ends"} {
			if strings.Contains(p.Text("body"), secret) {
				p.Errorf("the page shows %q", secret)
			}
		}
		p.Await("#moves", "jump (cost 2)")
		at := p.cells()
		const sky = "245,250,254"
		if p.Pixel(at(2, 4)) != sky {
			p.Error("the picture shows a vertex that was not visited")
		}
		p.Keys("3")
		p.Await("#refusal", "Not allowed: fall needs 2,1 empty.")
		p.Drag(at(3, 6))
		p.Await("#refusal", "every move goes one column right")
		p.click("#no-path")
		p.Await("#verdict", "Wrong: there is a path.")
		p.Drag(at(2, 4))
		p.Keys("1" + kb.Backspace + "21211312")
		p.Await("#verdict", "Solved\n\nLegal and optimal: it costs 13.")
		marked := command(p, sample(p, "world.txt"), "mario", "verify", "--cost", "jump=2", "--moves", p.Text("#answer"))
		if !strings.HasPrefix(marked, "Legal and optimal") {
			p.Errorf("verify says of the answer: %s", marked)
		}

		p.load("mario", sample(p, "level.txt"))
		p.choose("play")
		p.Keys(kb.ArrowRight + "s2") // Neither may choose another tool, which would show the solution.
		p.Await("#choices", "9,5")
		p.Drag(p.cells()(9, 5))
		p.Await("#answer", "2,2 9,5")
	})
}

// Screen readers rely on aria-busy, and so does settle in every other test.
func TestThePageIsBusyAsSoonAsItAsksAQuestion(t *testing.T) {
	p := openPage(t, serveCommand)
	controls := []string{"#next-route", "[value=bfs]", "[value=play]", "#moves button", "#restart", "[value=brick]", "[value=river]"}
	for _, control := range controls {
		// No answer can arrive while this script runs, however fast the machine is.
		busy := browser.Evaluate[string](p.Browser, `{
			document.querySelector(%s).click();
			await Promise.resolve();
			return document.body.ariaBusy;
		}`, control)
		if busy != "true" {
			t.Errorf("aria-busy is %q after a click on %s", busy, control)
		}
		p.settle()
	}
}

// People keep links. Every later release must open this one.
func TestALinkOfVersion1Opens(t *testing.T) {
	p := openPage(t, serveCommand)
	p.Open(p.address + "#puzzle=mario&text=S...G%0A%23...%23%0A&rules=platformer&jump_height=2&glide=2&cost=jump%3D7&without=fall&v=1")
	p.Await("#verdict", "At a cost of 7: 1,2 → 5,2")
	p.Await("#jump-height", "2")
	p.Open(p.address + "#puzzle=mario&text=S...G%0A%23..")
	p.Await("#news", "incomplete")
}

func (p page) loadRules(rules string) {
	p.Open(p.address + "#" + url.Values{"puzzle": {"custom"}, "rules_text": {rules}, "v": {"1"}}.Encode())
	p.Await("#link-rules", "def moves")
	p.Click("#run-link-rules")
}

func TestARuleFileInALinkWaitsForTheVisitor(t *testing.T) {
	link := func(p page, key, rules string) {
		p.Open(p.address + "#" + url.Values{"puzzle": {"custom"}, key: {rules}, "text": {"S...G"}, "v": {"1"}}.Encode())
	}
	p := openPage(t, serveCommand)
	link(p, "rules_text", "fail('it has run') # <b>")
	p.Await("#link-rules", "fail('it has run') # <b>")
	p.Click("#skip-link-rules")
	p.Await("h1", "Path found")
	if browser.Evaluate[bool](p.Browser, `document.getElementById("rules").value.includes("it has run")`) {
		t.Error("the rule file was opened")
	}
	link(p, "rules_text", command(t, "", "custom", "rules", "maze"))
	p.Await("h1", "Path found, 4 moves")
	link(p, "rules", "rolling-ball")
	p.Await("h1", "Path found, 1 move")
}

func TestAnEndlessPuzzleNeitherFreezesThePageNorLeavesAStaleAnswer(t *testing.T) {
	const finite = "start = 0\ndef goal(n): return n == 3\ndef moves(n):\n    if n < 3: move('on', n + 1)\n"
	onBothTransports(t, func(p page) {
		p.loadRules(finite)
		p.Await("h1", "Path found, 3 moves")
		p.Paste("#rules", finite+"    while True: pass\n")
		p.Await("h1", "Working…")
		p.Await("#n", "–")
		browser.Evaluate[bool](p.Browser, `{
			window.headings = new Set();
			document.addEventListener("input", () => headings.clear());
			const heading = document.getElementById("heading");
			new MutationObserver(() => headings.add(heading.textContent)).observe(heading, {childList: true});
			return true;
		}`)
		p.Paste("#rules", strings.ReplaceAll(finite, "3", "5"))
		p.Await("h1", "Path found, 5 moves")
		if seen := browser.Evaluate[string](p.Browser, `[...headings].filter((heading) => heading !== "Working…").join(";")`); seen != "Path found, 5 moves" {
			p.Errorf("the page has shown %q", seen)
		}
		p.Paste("#rules", "start = 0\ndef moves(n): move('on', n + 1)\n")
		p.Await("#verdict", "more than the limit of 100000 vertices")
	})
}

func TestNamesStayText(t *testing.T) {
	names, _ := json.Marshal([]string{"<img src=x onerror=alert(1)>", "</script>", "<b>x</b>"})
	p := openPage(t, serveCommand, fileWith(t, "<i>a&b.star", "names = "+string(names)+`
title = names[0]
start = 0
def name(n): return names[n]
def goal(n): return n == 2
def moves(n):
    if n < 2: move(["__proto__", "<u>go</u>"][n], n + 1)
`))
	p.Await("#save", "Save <i>a&b.star")
	p.Await("#kinds", "<u>go</u>")
	p.choose("bfs")
	p.Await("#frontier", "<img src=x onerror=alert(1)>")
	p.choose("play")
	p.Keys("1")
	p.Await("#so-far", "At </script>")
	if browser.Evaluate[int](p.Browser, `document.querySelectorAll("img, u, #save i").length`) > 0 {
		t.Error("a name has become an element")
	}
}

func TestALevelsPlayIsDrawnAndWatched(t *testing.T) {
	const level = "--------------------------\n--------------------------\nM------------------------F\nXXXXXXXXXXXX-----------XXX\n"
	onBothTransports(t, func(p page) {
		if browser.Evaluate[bool](p.Browser, `document.getElementById("real-game").checkVisibility()`) {
			p.Error("a classic world offers a play")
		}
		p.load("mario", level)
		p.Await("h1", "No path")
		p.Await("#reasons", "Terrain play")
		at := p.cells()
		frames := testkit.JSONLines[struct{ Frames int }](p, []byte(command(p, level, "mario", "play", "--json")))[0].Frames
		p.choose("game")
		p.Await("#search-sentence", fmt.Sprintf("Finished in %d frames (terrain only, 0 enemies left out).", frames))
		p.Await("#search-count", fmt.Sprintf("Frame %d of %[1]d", frames)) // It plays by itself.
		p.Click("#search-back")
		p.Await("#search-count", fmt.Sprintf("Frame %d of", frames-1))

		// Two more columns of gap are too many, and the play follows the edit.
		p.choose("erase")
		p.Drag(at(11, 1), at(12, 1))
		p.Await("#search-sentence", "Impossible, even at top speed (terrain only, 0 enemies left out): Mario can land no further than column 10 of 26.")
		p.Click("#search-step")
		p.Keys(kb.Home)
		p.Await("#search-count", "Frame 0 of")
		const red = "193,18,31"
		if !p.Eventually(func() bool { return p.Pixel(at(1, 2)) == red }) {
			p.Errorf("Mario is not on the start, which is %s", p.Pixel(at(1, 2)))
		}
		p.click("#search-close")
		p.Await("#search-sentence", "Choose a search")
	})
}
