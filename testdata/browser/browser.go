// Package browser drives headless Chromium for the tests of the explorer and the editor.
package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// A Browser fails its test on any console message, and on any request outside the folder of the page that was opened.
type Browser struct {
	testing.TB
	// Tab is for commands of the DevTools protocol.
	Tab context.Context

	lock     sync.Mutex
	folder   string
	requests int
	problems []string
}

// New starts one with a window of 1280 by 720.
func New(t testing.TB) *Browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Program(t, "chromium")),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)

	b := &Browser{TB: t}
	b.Tab, cancel = chromedp.NewContext(ctx, chromedp.WithListener(b.listen))
	t.Cleanup(func() {
		cancel()
		b.lock.Lock()
		defer b.lock.Unlock()
		if len(b.problems) > 0 || b.requests == 0 {
			t.Errorf("%d requests were seen, with the problems %q", b.requests, b.problems)
		}
	})
	b.Do(chromedp.EmulateViewport(1280, 720))
	return b
}

func (b *Browser) listen(event any) {
	b.lock.Lock()
	defer b.lock.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		b.requests++
		if !strings.HasPrefix(event.Request.URL, b.folder) {
			b.problems = append(b.problems, "a request for "+event.Request.URL)
		}
	case *runtime.EventExceptionThrown:
		b.problems = append(b.problems, event.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		b.problems = append(b.problems, "a console message")
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			b.problems = append(b.problems, event.Entry.Text)
		}
	case *page.EventJavascriptDialogOpening:
		if event.Type != page.DialogTypeBeforeunload {
			b.problems = append(b.problems, "a dialog: "+event.Message)
		}
		go chromedp.Call(b.Tab, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
	}
}

// Do runs actions, and ends the test if one fails.
func (b *Browser) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.check(chromedp.Do(b.Tab, actions...))
}

func (b *Browser) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// Open loads a page afresh, even if only the fragment of its address differs.
func (b *Browser) Open(address string) {
	b.Helper()
	b.Do(chromedp.Navigate("about:blank"))
	path, _, _ := strings.Cut(address, "#")
	b.lock.Lock()
	b.folder = path[:strings.LastIndex(path, "/")+1]
	b.lock.Unlock()
	b.Do(chromedp.Navigate(address))
}

// BePhone makes the window 390 by 844, and a touch screen.
func (b *Browser) BePhone() {
	b.Do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Evaluate waits two frames first, so that the page has drawn what it was asked to. The script is an
// expression, or a block with a return. Each %s in it stands for an argument, as JSON.
func Evaluate[T any](b *Browser, script string, arguments ...any) T {
	b.Helper()
	for _, argument := range arguments {
		encoded, err := json.Marshal(argument)
		b.check(err)
		script = strings.Replace(script, "%s", string(encoded), 1)
	}
	script = fmt.Sprintf(`new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)).then(async () => %s)`, script)
	value, err := chromedp.Run(b.Tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	b.check(err)
	return value
}

// Text returns the value of a field, or else what can be seen of an element's text.
func (b *Browser) Text(selector string) string {
	b.Helper()
	return Evaluate[string](b, `{
		const element = document.querySelector(%s);
		if (element?.matches("input, textarea, select")) return element.value;
		return element?.checkVisibility() ? element.innerText : "";
	}`, selector)
}

// Await waits until an element's text holds another.
func (b *Browser) Await(selector, want string) {
	b.Helper()
	if !b.Eventually(func() bool { return strings.Contains(b.Text(selector), want) }) {
		b.Fatalf("%s is %q, want %q", selector, b.Text(selector), want)
	}
}

// Eventually reports whether a condition comes to hold. Its limit only ends a test that would hang.
func (b *Browser) Eventually(holds func() bool) bool {
	for deadline := time.Now().Add(40 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// A Point is one of the window, and a Box a rectangle there.
type (
	Point struct{ X, Y float64 }
	Box   struct{ X, Y, Width, Height float64 }
)

// Middle returns the box's.
func (box Box) Middle() Point { return Point{box.X + box.Width/2, box.Y + box.Height/2} }

// Box scrolls an element into view, and returns where it is.
func (b *Browser) Box(selector string) Box {
	b.Helper()
	return Evaluate[Box](b, `{
		const element = document.querySelector(%s);
		element.scrollIntoView({block: "nearest"});
		const {x, y, width, height} = element.getBoundingClientRect();
		return {X: x, Y: y, Width: width, Height: height};
	}`, selector)
}

// Pixel returns the stage's colour at a point, as in "255,158,69".
func (b *Browser) Pixel(at Point) string {
	b.Helper()
	return Evaluate[string](b, `{
		const [canvas, at] = [document.getElementById("stage"), %s];
		const {x, y} = canvas.getBoundingClientRect();
		const copy = new OffscreenCanvas(1, 1).getContext("2d");
		copy.drawImage(canvas, -Math.round((at.X - x) * devicePixelRatio), -Math.round((at.Y - y) * devicePixelRatio));
		return copy.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
	}`, at)
}
