package editor_test

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/testdata/browser"
)

const meadow = "......\n......\n......\nS....G\n######\n"

// expectAnswerOfText holds the panel to what the command says of the text.
func (p page) expectAnswerOfText(puzzle string) {
	p.Helper()
	p.settle()
	want := strings.TrimSpace(command(p, p.Text("#text"), puzzle, "stats", "--brief"))
	if got := p.Text("#n") + " " + p.Text("#m"); got != want {
		p.Errorf("n and m are %s, want %s", got, want)
	}
}

var screenshot = flag.String("screenshot", "", "write the README's picture of the editor to this `file`")

func TestItOpensOnAnExampleAndPreviewsAnEdit(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.Do(chromedp.EmulateViewport(1280, 720, chromedp.EmulateScale(1.5)), chromedp.Reload())
		p.Await("h1", "Path found, 9 moves")
		p.Await("#sizes", "proved: n ≤ 42")
		p.Hover(p.cells()(9, 8))
		p.Await("#tip", "A brick here cuts both routes\nJump needs 9,8 empty.")
		p.expectText(sample(p, "world.txt"))
		if *screenshot == "" {
			return
		}
		picture, err := chromedp.Run(p.Tab, chromedp.CaptureScreenshot())
		if err := cmp.Or(err, os.WriteFile(*screenshot, picture, 0o666)); err != nil {
			p.Fatal(err)
		}
	})
}

// After an edit only a part of the canvas is painted again. Nothing of the old picture may be left.
func TestAPictureAfterEditsIsTheOneDrawnAfresh(t *testing.T) {
	p := openPage(t, serveCommand)
	p.load("mario", command(t, "", "mario", "gen", "--family", "alternating", "--size", "12"))
	at := p.cells()
	random := rand.New(rand.NewPCG(1, 0))
	for range 12 {
		button := []input.MouseButton{input.MouseButtonLeft, input.MouseButtonRight}[random.IntN(2)]
		p.DragWith(button, at(1+random.IntN(11), 1+random.IntN(12)))
		p.settle()
		differing := browser.Evaluate[int](p.Browser, `{
			const canvas = document.getElementById("stage");
			const pixels = () => {
				const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
				copy.drawImage(canvas, 0, 0);
				return copy.getImageData(0, 0, canvas.width, canvas.height).data;
			};
			const patched = pixels();
			document.getElementById("fit").click();
			await new Promise((resolve) => setTimeout(resolve, 200)).then(() => new Promise(requestAnimationFrame));
			return pixels().filter((value, i) => Math.abs(value - patched[i]) > 90).length;
		}`)
		if differing > 0 {
			t.Fatalf("%d values differ, in\n%s", differing, p.Text("#text"))
		}
	}
}

func TestDrawingWithTheMouse(t *testing.T) {
	onBothTransports(t, func(p page) {
		at := p.cells()
		p.Drag(at(9, 8))
		p.Await("#verdict", "jump needs 9,8 empty")
		p.click("#repair-button")
		p.Await("#repair-text", "1 edit, the fewest possible: remove 9,8.")
		p.click("#repair-button")
		p.expectText(sample(p, "world.txt"))

		p.load("mario", meadow)
		at = p.cells()
		p.Drag(at(2, 3), at(5, 3)) // It is so quick that the fields between have no event.
		p.DragWith(input.MouseButtonRight, at(5, 1), at(6, 1))
		p.choose("goal")
		p.Drag(at(6, 2), at(5, 3), at(5, 4))
		p.Drag(at(3, 2))
		p.choose("start")
		p.Drag(at(1, 2), at(2, 3), at(2, 4))
		const drawn = "......\n.S..G.\n.####.\n..G...\n####..\n"
		p.expectText(drawn)
		p.expectAnswerOfText("mario")
		p.Await("h1", "Path found, 3 moves")

		for range 5 {
			p.click("#undo")
		}
		p.expectText(meadow)
		for range 5 {
			p.click("#redo")
		}
		p.expectText(drawn)
		p.click(`[data-steps=columns][value="1"]`)
		p.click(`[data-steps=rows][value="-1"]`)
		p.Do(chromedp.Reload())
		p.settle()
		p.expectText(".S..G..\n.####..\n..G....\n####...\n")
		p.click("#undo")
		p.Await("#rows", "5")
	})
}

func TestTheKeyboardAloneDoesItAll(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.load("mario", meadow)
		tabTo := func(selector string) {
			p.Helper()
			for range 40 {
				if browser.Evaluate[bool](p.Browser, `document.activeElement.matches(%s)`, selector) {
					return
				}
				p.Keys(kb.Tab)
			}
			p.Fatalf("Tab does not reach %s", selector)
		}
		tabTo("#stage")
		p.Keys(kb.ArrowRight + kb.ArrowRight)
		p.Await("#place", "3,2")
		p.Await("#tip", "A brick here cuts the only route")
		p.Keys(kb.Enter)
		p.Await("h1", "No path")
		p.Keys(kb.ArrowUp)
		p.Keys(kb.ArrowRight+kb.ArrowRight, kb.ModifierShift)
		p.expectText("......\n......\n..###.\nS.#..G\n######\n")
		p.Await("h1", "Path found, 5 moves")
		p.Keys("z", kb.ModifierCtrl)
		p.Keys(kb.ArrowLeft + kb.ArrowLeft + kb.ArrowDown + kb.Delete)
		p.expectText(meadow)

		p.Keys("g" + kb.Enter)
		p.Await("h1", "Path found, 2 moves")
		p.Keys("i" + kb.ArrowLeft + kb.Enter)
		p.Await("#selection", "2,2 reaches the goal 3,2 in 1 move")
		tabTo("[aria-label='Allow forward']")
		p.Keys(" ")
		p.Await("#verdict", "Switched off: forward")
		p.Keys(" ")
		tabTo("[value=dfs]")
		p.Keys(kb.Enter)
		p.settle()
		p.Keys("...,")
		p.Await("#search", "Go on from 1,2 to 2,2")
		p.Keys("p")
		p.Await("h1", "Find a way")
		p.Keys("11")
		p.Await("h1", "Solved")
	})
}

func TestOneFingerPaintsAndTwoZoom(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.BePhone()
		p.load("mario", meadow)
		at := p.cells()
		p.Touch([]browser.Point{at(3, 2)}, []browser.Point{at(3, 3)}, []browser.Point{at(3, 4)})
		p.Await("h1", "No path")
		const drawn = "......\n..#...\n..#...\nS.#..G\n######\n"
		p.expectText(drawn)

		before := at(5, 4)
		p.Pinch(before)
		p.settle()
		p.expectText(drawn) // What the first finger had begun is taken back.
		zoomed := p.cells()
		growth := (zoomed(2, 1).X - zoomed(1, 1).X) / (at(2, 1).X - at(1, 1).X)
		if after := zoomed(5, 4); math.Hypot(after.X-before.X, after.Y-before.Y) > 2 || math.Abs(growth-2) > 0.1 {
			p.Errorf("the field between the fingers went from %v to %v, and grew by %v", before, after, growth)
		}
		p.Touch([]browser.Point{p.Box("#undo").Middle()})
		p.Await("h1", "Path found")
		p.Pinch(before)
		p.click("#redo") // A pinch has not spoilt that either.
		p.expectText(drawn)
		for _, tab := range []string{"graph", "reach", "search", "size", "text"} {
			p.choose(tab)
			if browser.Evaluate[bool](p.Browser, `document.body.scrollWidth > 390 || document.body.scrollHeight > 844`) {
				p.Errorf("the tab %s runs off the screen", tab)
			}
		}
	})
}

func TestStonesAndCostsAreSetOnThePicture(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.load("river", "stones = [0, 1, 2, 5]\n")
		p.Await("#verdict", "the next stone is 3 away")
		at := p.cells()
		p.Hover(at(3, 0))
		p.Await("#tip", "A stone here opens a path")
		p.Drag(at(3, 0))
		p.Await("h1", "Crossed in 3 jumps")
		p.DragWith(input.MouseButtonRight, at(0, 0), at(2, 0))
		p.expectText("stones = [0, 3, 5]\n")

		p.load("slide", "0 5 75 7 43 11\n")
		p.Drag(p.cells()(2, 0))
		p.Keys("4" + kb.Tab + "10" + kb.Tab + "x" + kb.Enter)
		p.Await("#news", "A cost must be a whole number")
		p.expectText("0 5 4 10 43 11\n")
		p.Await("h1", "Cheapest cost 25")
	})
}

func TestAnEditKeepsTheFormOfTheText(t *testing.T) {
	p := openPage(t, serveCommand)
	// Each text gets a brick on 2,3, and a row on top.
	for _, c := range [][2]string{
		{"Week 3\n\n...\nS.G\n###\n", "Week 3\n\n...\n.#.\nS.G\n###\n"},
		{"0,0,0\nS,0,G\n1,1,1\n", "0,0,0\n0,1,0\nS,0,G\n1,1,1\n"},
		{".;.;.\ns;.;g\n#;#;#", ".;.;.\n.;#;.\ns;.;g\n#;#;#"},
		{"[\n  \"...\",\n  \"S.G\",\n  \"###\"\n]\n", "[\n  \"...\",\n  \".#.\",\n  \"S.G\",\n  \"###\"\n]\n"},
		{`[["-","-","o"],["M","E","-"],["X","?","X"]]`, `[["-","-","-"],["-","X","o"],["M","E","-"],["X","?","X"]]`},
		{"META a\n---\n-E-\nXXX\n", "META a\n---\n-X-\n-E-\nXXX\n"},
		{`[["---","-E-","XXX"],["---","-o-","XXX"]]`, `[["---","-X-","-E-","XXX"],["---","-o-","XXX"]]`},
		{"Week 3,,\n#,,\nS,,G\n#,#,#\n", "Week 3,,\n,,\n#,#,\nS,,G\n#,#,#\n"},
	} {
		p.load("mario", c[0])
		p.Drag(p.cells()(2, 3))
		p.click(`[data-steps=rows][value="1"]`)
		p.expectText(c[1])
	}
	p.load("slide", "1\n3\n4 5 6\n") // The judge format counts its numbers.
	p.click(`[data-steps=columns][value="1"]`)
	p.expectText("1\n4\n4 5 6 1\n")
}

func TestAnEditNeverLandsElsewhereOrChangesWhatTheTextMeans(t *testing.T) {
	p := openPage(t, serveCommand)
	for _, c := range [][2]string{
		{"# was 1 5 7\n1,5,7\n", "# was 1 5 7\n1,8,7\n"},
		{"[1, 5, 7]\n[1,5,7]\n", "[1, 8, 7]\n[1,5,7]\n"},
		{"1  5  7\n9 1 5 7\n", "1  8  7\n9 1 5 7\n"},
	} {
		p.load("slide", c[0])
		p.Drag(p.cells()(1, 0))
		p.Keys("8" + kb.Enter)
		p.settle()
		p.expectText(c[1])
	}

	p.load("mario", "  1 2 3\n2 S . G\n1 # # #\n") // A new row would have no number.
	p.click(`[data-steps=rows][value="1"]`)
	p.expectText("...\nS.G\n###\n")
	p.Await("#news", "plain rows")

	const level = "----\n--?-\n#S##\n" // Without its ? it would be a world, and the brick S its start.
	p.load("mario", level)
	p.DragWith(input.MouseButtonRight, p.cells()(3, 2))
	p.settle()
	p.expectText(level)
	p.Await("#news", "Make it in the Text panel instead")
}

func TestAKeyboardStrokeEndsWhenTheTextIsChanged(t *testing.T) {
	p := openPage(t, serveCommand)
	p.Do(chromedp.Focus("#stage"))
	p.Keys(kb.ArrowUp)
	p.Keys(kb.ArrowRight, kb.ModifierShift)
	p.click("summary")
	p.Paste("#text", meadow)
	p.settle()
	p.Do(chromedp.Focus("#stage"))
	p.Keys(kb.ArrowRight+kb.ArrowRight, kb.ModifierShift)
	if text := p.Text("#text"); len(text) != len(meadow) || text == meadow {
		t.Errorf("the text is\n%s", text)
	}
}

func TestThePictureFollowsTheTextAndAProblemHasItsLine(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.click("summary")
		p.Paste("#text", "S.G\n#?#\n")
		p.Await("#text-problem", "Line 2 of the text: '?' is not a field")
		p.Await("#n", "–")
		p.Paste("#text", "...\n...\n")
		p.Await("h1", "No start yet")
		p.Drag(p.cells()(2, 1))
		p.expectText("...\n.#.\n")
		p.choose("start")
		p.Drag(p.cells()(2, 2))
		p.Await("h1", "No goal yet")

		p.choose("custom")
		p.Await("h1", "Path found, 12 moves")
		p.Drag(p.cells()(5, 2))
		p.Await("h1", "No path")
		rules := p.Text("#rules")
		p.Paste("#rules", strings.Replace(rules, "def goal(x, y):", "def goal(x, y)", 1))
		p.Await("#rules-problem", "Line 11 of the rules: this line needs a colon")
		p.Await(".invalid", "11")
		p.Paste("#rules", strings.Replace(rules, "x + dx, y + dy)\n", "x + dx, y // 0)\n", 1))
		p.Await("#rules-problem", "Line 22 of the rules: at the state 1,3")
		p.Paste("#rules", strings.Replace(rules, `(None, "#")`, `(None,)`, 1))
		p.Await("h1", "Path found, 8 moves")
	})
}
