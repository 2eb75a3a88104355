package web_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/browser"
)

// A page is the explorer in a browser.
type page struct{ *browser.Browser }

func newPage(t testing.TB) page { return page{browser.New(t)} }

func (p page) open(g *graph.Graph, options export.Options) {
	p.Helper()
	var html bytes.Buffer
	if err := export.Write(&html, export.HTML, g, options); err != nil {
		p.Fatal(err)
	}
	path := filepath.Join(p.TempDir(), "explorer.html")
	if err := os.WriteFile(path, html.Bytes(), 0o666); err != nil {
		p.Fatal(err)
	}
	p.Open("file://" + path)
}

func (p page) expect(selector, want string) {
	p.Helper()
	if got := p.Text(selector); !strings.Contains(got, want) {
		p.Errorf("%s is %q, want %q", selector, got, want)
	}
}

// press types keys, and expects the status to hold a text.
func (p page) press(keys, want string) {
	p.Helper()
	p.Keys(keys)
	p.expect("#status", want)
}

func (p page) find(name, want string) {
	p.Helper()
	p.Click("#find")
	p.press(name+kb.Enter, want)
}

// A circle is where a vertex is in the window.
type circle struct{ X, Y, Radius, Scale float64 }

func (c circle) centre() browser.Point { return browser.Point{X: c.X, Y: c.Y} }

func (p page) circleOf(name string) circle {
	p.Helper()
	return browser.Evaluate[circle](p.Browser, `{
		const {x, y, ry} = JSON.parse(document.getElementById("model").textContent).nodes.find((node) => node.name === %s);
		const canvas = document.getElementById("stage"), frame = canvas.getBoundingClientRect(), view = JSON.parse(canvas.dataset.view);
		return {X: frame.x + view.x + x * view.scale, Y: frame.y + view.y + y * view.scale, Radius: ry * view.scale, Scale: view.scale};
	}`, name)
}

// halo returns the colour just below a vertex, and fill that inside it, under its name.
func (p page) halo(name string) string {
	c := p.circleOf(name)
	return p.Pixel(browser.Point{X: c.X, Y: c.Y + c.Radius + 6.5*c.Scale})
}

func (p page) fill(name string) string {
	c := p.circleOf(name)
	return p.Pixel(browser.Point{X: c.X, Y: c.Y + 0.6*c.Radius})
}

func (p page) isInView(name string) bool {
	c, stage := p.circleOf(name), p.Box("#stage")
	return stage.X < c.X && c.X < stage.X+stage.Width && stage.Y < c.Y && c.Y < stage.Y+stage.Height
}

const (
	selectedHalo = "255,158,69"
	deadEndFill  = "238,238,238"
)
