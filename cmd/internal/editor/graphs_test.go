package editor_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/testdata/browser"
)

const labelledTown = `// A town
digraph {
  n1 [label=home]; n2 [label="the park"]; n3 [label=school]; n4 [label=mill]
  n1 -> n2 -> n3 [cost=2]
  n1 -> n3 [cost=7]
  n4 -> n1
}
`

// enter types key by key, since a field may take a pasted text and yet refuse keys.
func (p page) enter(selector, text string) {
	p.Click(selector)
	p.Keys("a", kb.ModifierCtrl)
	p.Keys(text + kb.Enter)
	p.settle()
}

func TestAPastedGraphIsAskedTheSameQuestions(t *testing.T) {
	onBothTransports(t, func(p page) {
		world := p.Text("#text")
		p.Click("summary")
		p.Paste("#text", labelledTown)
		p.Await("h1", "No goal yet")
		p.enter("#start-place", "home")
		p.enter("#goal-places", "school")
		p.Await("#reasons", "At a cost of 4: home → the park → school")
		p.Await("#notes", "n and m leave out 1 node")
		p.Paste("#from", "school")
		p.Paste("#to", "home")
		p.Await("#reach-sentence", "school does not reach home.")
		p.choose("block")
		p.enter("#what-if-place", "home -> the park")
		p.Await("#reasons", "At a cost of 7: home → school")
		p.shadeBy("from-start")
		p.Await("#legend", "lost vertex")
		p.reopenItsLink()
		p.Await("#changes", "without home → the park")
		p.Await("#m-before", "was 3")
		p.click("#undirected")
		p.Await("#n", "4")
		p.choose("dijkstra")
		p.Await("#search-sentence", "Put the start, home, in the queue")

		p.Paste("#text", "digraph {\n a ->\n}")
		p.Await("#text-problem", "Line 3 of the text")
		p.Paste("#text", "a b 1\nb c 2\nc a 4\n")
		p.Await("h1", "No start yet")
		p.Await("#n", "3")
		p.Paste("#text", command(p, world, "mario", "export", "--format", "graphml"))
		p.Await("h1", "Path found, 9 moves")
		p.choose("mario")
		p.expectText(world)
	})
}

func TestATapMovesTheStartAndTheGoalOfAGraph(t *testing.T) {
	p := openPage(t, serveCommand)
	p.BePhone()
	p.openLink(url.Values{"puzzle": {"edges"}, "text": {"a b\nb c\n"}})
	middle := p.Box("#stage").Middle() // b lies there.
	p.tap(p.Box("[value=goal]").Middle())
	p.tap(middle)
	p.Await("#reasons", "a → b")
	p.enter("#goal-places", "c")
	p.tap(p.Box("[value=start]").Middle())
	p.tap(middle)
	p.Await("#start-place", "b")
	p.Await("h1", "Path found, 1 move")
}

func TestAGraphFileOpensAndIsSaved(t *testing.T) {
	path := fileWith(t, "town.dot", sample(t, "town.dot"))
	p := openPage(t, serveCommand, path)
	p.Await("h1", "Path found")
	p.Paste("#text", labelledTown)
	p.Click("#save")
	p.expectFile(path, labelledTown)
	for name, text := range map[string]string{"a.csv": "source,target\nx,y\ny,z\n", "b.txt": "0 1 5\n1 2 6\n0 2 20\n"} {
		p.choose("mario")
		p.Do(chromedp.SetUploadFiles("#chooser", []string{fileWith(t, name, text)}))
		p.Await("h1", "No goal yet")
		p.Await("#n", "3")
	}
}

func TestARuleFilesOptionsAreFields(t *testing.T) {
	onBothTransports(t, func(p page) {
		p.openLink(url.Values{"puzzle": {"custom"}, "rules": {"jugs"}})
		if got := browser.Evaluate[string](p.Browser, `[...document.querySelectorAll("#rule-options input")].map((f) => f.name + f.placeholder).join()`); got != "small3,large5,wanted4" {
			p.Errorf("the fields are %s", got)
		}
		p.Paste("[name=large]", "x")
		p.Await("#verdict", "must have the same type as its default")
		p.Paste("[name=large]", "7")
		n, _, _ := strings.Cut(command(p, "", "custom", "stats", "--rules", "jugs", "--set", "large=7", "--brief"), " ")
		p.Await("#n", n)
		p.reopenItsLink()
		p.Await("[name=large]", "7")
		p.Await("#n", n)
	})
}
