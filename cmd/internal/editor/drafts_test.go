package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// closeAndOpen is like closing the tab, since a new one lacks only the session's storage.
func (p *page) closeAndOpen(address string) {
	browser.Evaluate[bool](p.Browser, `!addEventListener("pagehide", () => (Storage.prototype.setItem = () => sessionStorage.clear())())`)
	p.address = address
	p.Open(address)
	p.settle()
}

func (p page) drawAndType() (world string) {
	p.Drag(p.cells()(3, 9))
	p.settle()
	world = p.Text("#text")
	p.choose("river")
	p.Click("summary")
	p.Paste("#text", "0 1 2 4 7")
	return world
}

func (p page) expectBothDrafts(world string) {
	p.Helper()
	p.Await("#offer", "You have 2 unsaved drafts. The latest: River")
	p.click("#offer-open")
	p.expectText("0 1 2 4 7")
	p.Click("#drafts")
	p.Await("#draft-list", "Mario world")
	p.click("#draft-list [value=open]")
	p.expectText(world)
}

func TestDraftsSurviveARestartOnAnotherPort(t *testing.T) {
	folder := t.TempDir()
	p := openPage(t, serveCommand, "--drafts", folder)
	if p.Text("#offer")+p.Text("#drafts") != "" {
		t.Error("a first visitor is offered drafts")
	}
	world := p.drawAndType()
	p.Open("about:blank") // at once, before the page has paused
	expectFiles(p, folder, 2)
	p.address = serveCommand(t, "--drafts", folder)
	p.Open(p.address)
	p.settle()
	p.expectBothDrafts(world)
	expectFiles(p, folder, 2)
}

func TestDraftsSurviveAClosedTab(t *testing.T) {
	onBothTransports(t, func(p page) {
		world := p.drawAndType()
		p.closeAndOpen(p.address)
		p.expectBothDrafts(world)

		// Opening an example does not lose the drawing either.
		p.click("#examples")
		p.click("#example-menu button:last-child")
		p.Await("#drafts", "Drafts")
		p.Click("#drafts")
		p.Await("#draft-list", "Mario world")
		p.Click("#draft-list [value=delete]")
		p.Await("#no-drafts", "There are none")
		p.Keys(kb.Escape)
		p.closeAndOpen(p.address)
		p.Await("#offer", "You have 1 unsaved draft. The latest: River")
	})
}

func TestDraftsThatAreWrittenTogetherKeepTheirOrder(t *testing.T) {
	p := openPage(t, serveSite)
	// Without long pauses, nothing is written until the tab closes.
	browser.Evaluate[bool](p.Browser, `{
		const wait = setTimeout;
		window.setTimeout = (action, delay) => (delay >= 300 ? 0 : wait(action, delay));
		return true;
	}`)
	p.choose("slide")
	p.Click("summary")
	p.Paste("#text", "0 5 7")
	p.choose("river")
	p.Paste("#text", "0 1 2 4 7")
	p.closeAndOpen(p.address)
	p.Await("#offer", "You have 2 unsaved drafts. The latest: River")
}

func TestAStrokeThatHasNoAnswerYetIsKept(t *testing.T) {
	p := openPage(t, serveCommand)
	p.load("mario", "S..G\n####\n")
	at := p.cells()
	browser.Evaluate[bool](p.Browser, `{
		const send = fetch;
		window.fetch = (path, options) => (path === "ask" ? new Promise(() => {}) : send(path, options));
		return true;
	}`)
	p.Drag(at(2, 2))
	p.closeAndOpen(p.address)
	p.Await("#offer", "1 unsaved draft")
	p.click("#offer-open")
	p.expectText("S#.G\n####\n")
}

func expectFiles(p page, folder string, count int) {
	p.Helper()
	var files []string
	if !p.Eventually(func() bool {
		files, _ = filepath.Glob(filepath.Join(folder, "draft-*.json"))
		return len(files) == count
	}) {
		p.Fatalf("the drafts are %q, want %d", files, count)
	}
}

func TestSavingEndsADraftAndAnOldDraftAsksBeforeItOverwrites(t *testing.T) {
	folder, path := t.TempDir(), fileWith(t, "meadow.txt", meadow)
	p := openPage(t, serveCommand, "--drafts", folder, path)
	p.Drag(p.cells()(3, 3))
	expectFiles(p, folder, 1)
	p.Click("#save")
	expectFiles(p, folder, 0)
	p.Drag(p.cells()(4, 3))
	expectFiles(p, folder, 1)
	p.closeAndOpen(p.address)
	p.Await("#offer", "meadow.txt")
	p.click("#offer-open")
	p.Click("#save")
	p.Await("#conflict", "This puzzle did not come from meadow.txt")
}

// Every later release must open the drafts that this one has kept.
func TestAStoredDraftOpens(t *testing.T) {
	folder := t.TempDir()
	for name, content := range map[string][]byte{
		"draft-a.json": testkit.Read(t, testkit.Path("testdata", "stored", "1", "draft.json")), "draft-b.json": []byte("{"), "draft-c.json": []byte("null"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := openPage(t, serveCommand, "--drafts", folder)
	p.Await("#offer", "You have 1 unsaved draft")
	p.click("#offer-open")
	p.Await("#changes", "without 1\nvia 2")
	p.Await("h1", "Cheapest cost 93")
}

func TestADraftThatCannotBeKeptIsReported(t *testing.T) {
	p := openPage(t, serveCommand, "--drafts", filepath.Join(fileWith(t, "file", ""), "drafts"))
	p.Drag(p.cells()(3, 9))
	p.Await("#news", "Your draft is not kept")
	asks := browser.Evaluate[bool](p.Browser, `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
	if !asks || !strings.Contains(p.Text("#news"), "not a directory") {
		t.Errorf("the page says %q, and asks before it is closed: %v", p.Text("#news"), asks)
	}
	p.Do(chromedp.Navigate("about:blank"))
}
