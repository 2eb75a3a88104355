package picture_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// A browser fails its test on any console message, and on any request but for the page itself.
type browser struct {
	testing.TB
	ctx context.Context
}

func newBrowser(t testing.TB) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Program(t, "chromium")),
		chromedp.WindowSize(1200, 1000), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)

	var lock sync.Mutex
	var faults []string
	pages := 0
	ctx, cancel = chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		lock.Lock()
		defer lock.Unlock()
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			if strings.HasSuffix(event.Request.URL, "/explorer.html") {
				pages++
			} else {
				faults = append(faults, "a request for "+event.Request.URL)
			}
		case *runtime.EventExceptionThrown:
			faults = append(faults, event.ExceptionDetails.Exception.Description)
		case *runtime.EventConsoleAPICalled:
			faults = append(faults, "a console message")
		case *log.EventEntryAdded:
			if event.Entry.Level == "error" {
				faults = append(faults, event.Entry.Text)
			}
		}
	}))
	t.Cleanup(func() {
		cancel()
		lock.Lock()
		defer lock.Unlock()
		if len(faults) > 0 || pages == 0 {
			t.Errorf("%d pages were seen to load, with the faults %q", pages, faults)
		}
	})
	return browser{t, ctx}
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

// evaluate waits two frames first, so that the page has drawn what it was asked to.
func evaluate[T any](b browser, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](
		`new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)).then(() => `+expression+`)`, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatal(err)
	}
	return value
}

func (b browser) open(g *graph.Graph, options picture.Options) {
	path := filepath.Join(b.TempDir(), "explorer.html")
	if err := os.WriteFile(path, draw(b, picture.HTML, g, options), 0o666); err != nil {
		b.Fatal(err)
	}
	b.do(chromedp.Navigate("file://" + path))
}

func (b browser) expectStatus(want string) {
	b.Helper()
	if got := evaluate[string](b, `document.getElementById("status").textContent`); !strings.Contains(got, want) {
		b.Errorf("the status is %q, want %q", got, want)
	}
}

// A spot is where a vertex is on the screen, and the colour of the pixel just outside its outline.
type spot struct {
	X, Y float64
	Halo string
}

func (b browser) spots() map[string]spot {
	return evaluate[map[string]spot](b, `{
		const model = JSON.parse(document.getElementById("model").textContent);
		const canvas = document.getElementById("stage"), frame = canvas.getBoundingClientRect();
		const scale = Math.min(frame.width / model.width, frame.height / model.height, 2);
		const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
		return Object.fromEntries(model.nodes.map(({name, shapes: [{points: [x, y, radius]}]}) => {
			[x, y] = [frame.width / 2 + (x - model.width / 2) * scale, frame.height / 2 - (y - model.height / 2) * scale];
			const at = 4 * (Math.round(y + (radius + 6.5) * scale) * canvas.width + Math.round(x));
			return [name, {X: frame.x + x, Y: frame.y + y, Halo: pixels.slice(at, at + 3).join()}];
		}));
	}`)
}

func TestExplorer(t *testing.T) {
	b, samples := newBrowser(t), testkit.Samples(t)
	g := samples["mario"]
	b.open(g, testkit.Solution(t, g))

	// A click lights exactly what the vertex reaches and what reaches it, as the pixels show.
	clicked, _ := g.Find("5,8")
	at := b.spots()["5,8"]
	b.do(chromedp.MouseClickXY(at.X, at.Y))
	spots := b.spots()
	reaches := func(from, to graph.Vertex) bool {
		reached, _ := analyze.Reachable(t.Context(), g, from)
		return slices.Contains(reached, to)
	}
	for v := range g.Vertices() {
		want := "245,250,254" // the sky
		switch {
		case v == clicked:
			want = "255,158,69"
		case reaches(clicked, v):
			want = "143,208,245"
		case reaches(v, clicked):
			want = "227,181,218"
		}
		if got := spots[g.Name(v)].Halo; got != want {
			t.Errorf("%s is lit %s, want %s", g.Name(v), got, want)
		}
	}
	b.expectStatus("5,8 reaches 8")

	// All the rest is done by keyboard.
	for _, step := range []struct{ keys, want string }{
		{"3", "5,8 reaches 4"}, // without falls
		{"3" + kb.ArrowRight, "6,8 reaches 5"},
		{"nnnp", "Move 2 of 9: jump from 2,4 to 3,6 at a cost so far of 2"},
		{kb.Escape + "ss", "Took 2,2 visited 2 queue of 2 2,4 3,2"},
		{strings.Repeat("s", 23), "visited 25 queue of 0 The search is over."},
		{"b", "Took 1,2"},
		{kb.Escape, "Select a vertex"},
	} {
		b.do(chromedp.KeyEvent(step.keys))
		b.expectStatus(step.want)
	}
	const image = `document.getElementById("stage").toDataURL()`
	whole := evaluate[string](b, image)
	b.do(chromedp.KeyEvent("+"))
	if evaluate[string](b, image) == whole {
		t.Error("zooming changed nothing")
	}

	title := `</script><img src=x> & "Größe"`
	b.open(testkit.Chain(t, testkit.AwkwardTexts), picture.Options{Title: title})
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.expectStatus(fmt.Sprintf("</script> reaches %d %s", len(testkit.AwkwardTexts)-1, strings.Join(testkit.AwkwardTexts[1:], " ")))
	if got := evaluate[string](b, "document.title"); got != title {
		t.Errorf("the title is %q", got)
	}

	for _, g := range samples {
		for _, options := range []picture.Options{testkit.Solution(t, g), {PuzzleOnly: g.Scene() != nil}, {Columns: &[2]int64{2, 3}}} {
			b.open(g, options)
			b.do(chromedp.KeyEvent("nps1b" + kb.ArrowDown + "-0"))
			evaluate[bool](b, "true")
		}
	}
}

// BenchmarkExplorerFrame pans a graph of about 5,000 vertices, one frame an iteration.
func BenchmarkExplorerFrame(b *testing.B) {
	world, _ := mario.Generate(build.Recipe{Family: "alternating", Size: 142})
	g, page := testkit.Build(b, world), newBrowser(b)
	page.open(g, testkit.Solution(b, g))
	b.ResetTimer()
	evaluate[bool](page, fmt.Sprintf(`(async () => {
		for (let i = 0; i < %d; i++) {
			document.dispatchEvent(new KeyboardEvent("keydown", {key: i %% 2 ? "ArrowLeft" : "ArrowRight", shiftKey: true}));
			await new Promise(requestAnimationFrame);
		}
		return true;
	})()`, b.N))
}
