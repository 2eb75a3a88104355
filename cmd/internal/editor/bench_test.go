package editor_test

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// BenchmarkStroke puts and erases a brick. The page times each from the press of the
// button until the frame that draws the new graph has been made.
func BenchmarkStroke(b *testing.B) {
	for _, transport := range transports {
		generated := func(family string) string { return command(b, "", "mario", "gen", "--family", family, "--size", "20") }
		b.Run(transport.name+"/20x20", func(b *testing.B) { timeStrokes(b, openPage(b, transport.serve), generated("playable"), "") })
		b.Run(transport.name+"/20x20-densest", func(b *testing.B) { timeStrokes(b, openPage(b, transport.serve), generated("alternating"), "") })
		for _, shade := range []string{"from-start", "critical"} {
			b.Run(transport.name+"/20x20-"+shade, func(b *testing.B) { timeStrokes(b, openPage(b, transport.serve), generated("alternating"), shade) })
		}
		b.Run(transport.name+"/World-1-1", func(b *testing.B) {
			timeStrokes(b, openPage(b, transport.serve), string(testkit.Read(b, testkit.Shared(b, "levels", "smb", "mario-1-1.txt"))), "")
		})
	}
}

func timeStrokes(b *testing.B, p page, text, shade string) {
	p.load("mario", text)
	p.shadeBy(shade)
	// Reporting each request to the driver would be timed too.
	if _, err := chromedp.Call(p.Tab, network.Disable, cdp.Empty{}); err != nil {
		b.Fatal(err)
	}
	browser.Evaluate[bool](p.Browser, `{
		window.times = [];
		let pressed = 0;
		document.addEventListener("pointerdown", (event) => (pressed = event.timeStamp));
		new MutationObserver(() => {
			if (document.body.ariaBusy === "false") requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - pressed)));
		}).observe(document.body, {attributeFilter: ["aria-busy"]});
		return true;
	}`)
	at := p.cells()(15, 12)
	p.DragWith(input.MouseButtonRight, at)
	p.settle()
	browser.Evaluate[int](p.Browser, `times.length = 0`)
	strokes := 0
	for b.Loop() {
		p.DragWith([]input.MouseButton{input.MouseButtonLeft, input.MouseButtonRight}[strokes%2], at)
		strokes++
		time.Sleep(250 * time.Millisecond) // Asking the page meanwhile would slow it.
		browser.Evaluate[bool](p.Browser, `{
			while (times.length < %s) await new Promise((resolve) => setTimeout(resolve, 20));
			return true;
		}`, strokes)
	}
	times := slices.Sorted(slices.Values(browser.Evaluate[[]float64](p.Browser, "times")))
	b.ReportMetric(0, "ns/op") // That would count the driver's waiting too.
	b.ReportMetric(times[len(times)/2], "ms-median")
	b.ReportMetric(times[len(times)*9/10], "ms-90th")
}
