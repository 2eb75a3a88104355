package editor_test

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	chromium "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/testdata/browser"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func (p page) expectFile(path, want string) {
	p.Helper()
	holdsIt := func() bool {
		content, _ := os.ReadFile(path)
		return string(content) == want
	}
	if !p.Eventually(holdsIt) {
		p.Fatalf("%s holds\n%.600s\nwant\n%.600s", path, testkit.Read(p, path), want)
	}
}

func TestSavingKeepsALevelsTilesAndNeverOverwritesUnasked(t *testing.T) {
	level := strings.ReplaceAll(sample(t, "level.txt"), "\n", "\r\n")
	path := fileWith(t, "level.txt", level)
	p := openPage(t, serveCommand, path)
	p.Keys("z", kb.ModifierCtrl) // There is no example to go back to.
	at := p.cells()
	p.Drag(at(17, 3), at(20, 3)) // through a pipe
	p.Do(chromedp.Reload())
	p.settle()
	p.expectFile(path, level)
	p.Keys("s", kb.ModifierCtrl)
	edited := strings.Replace(level, "-----------------<>---[]", "----------------X<>X--[]", 1)
	p.expectFile(path, edited)

	if err := os.WriteFile(path, []byte(meadow), 0o666); err != nil {
		t.Fatal(err)
	}
	p.Click("#save")
	p.Await("#conflict", "level.txt has been changed elsewhere")
	p.expectFile(path, meadow)
	p.Click("[value=load]")
	p.Await("#text", meadow)
	p.click("#undo")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	p.Click("#save")
	p.Await("#conflict", "removed elsewhere")
	p.Click("[value=overwrite]")
	p.expectFile(path, edited)
}

func TestAFileOpensAsItsKind(t *testing.T) {
	for _, c := range []struct{ name, text, flag, want string }{
		{"a.csv", "0,5,75,7,43,11", "", "Cheapest cost 23"},
		{"a.txt", "\uFEFF0 1 3", "", "Crossed in 2 jumps"},
		{"a.txt", "0 1 3", "--puzzle=Slide", "Cheapest cost 3"},
		{"a.txt", "S.G\n##\n", "", "An error in the text"},
		{"a.star", command(t, "", "custom", "rules", "knight"), "", "Path found"},
	} {
		t.Run(c.want, func(t *testing.T) {
			openPage(t, serveCommand, append(strings.Fields(c.flag), fileWith(t, c.name, c.text))...).Await("h1", c.want)
		})
	}
	path := filepath.Join(t.TempDir(), "new.txt")
	p := openPage(t, serveCommand, path)
	p.choose("river")
	p.Click("#save")
	p.expectFile(path, "0 1 3 5 6 8 12 17\n")
	p.Do(chromedp.SetUploadFiles("#chooser", []string{testkit.Path("testdata", "blocked.txt")}))
	p.Await("h1", "No path")
	if p.Text("#save") != "" {
		t.Error("a world could be saved over the river")
	}
	p.Do(chromedp.SetUploadFiles("#chooser", []string{fileWith(t, "other.txt", "0 1 2")}))
	p.Await("h1", "Crossed in 2 jumps")
	p.Click("#save")
	p.Await("#conflict", "This puzzle did not come from new.txt")
}

func TestEveryExampleHasAVerdictAndAPicture(t *testing.T) {
	p := openPage(t, serveCommand)
	for _, puzzle := range []string{"mario", "river", "slide", "custom", "graph"} {
		p.click("[name=puzzle][value=" + puzzle + "]")
		for i, count := 0, 1; i < count; i++ {
			p.Click("#examples")
			count = browser.Evaluate[int](p.Browser, `document.getElementById("example-menu").children.length`)
			browser.Evaluate[bool](p.Browser, `!document.getElementById("example-menu").children[%s].click()`, i)
			p.settle()
			if !browser.Evaluate[bool](p.Browser, `document.getElementById("verdict").matches("[data-state=yes], [data-state=no]")`) || strings.Contains(p.Text("#notes"), "draw") {
				t.Errorf("example %d of %s: %s", i, puzzle, p.Text("#verdict"))
			}
		}
	}
}

func TestEveryExportIsTheCommands(t *testing.T) {
	onBothTransports(t, func(p page) {
		folder := p.TempDir()
		_, err := chromedp.CallBrowser(p.Tab, chromium.SetDownloadBehavior, chromium.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
		if err != nil {
			p.Fatal(err)
		}
		hasFonts := strings.HasSuffix(p.Name(), "server")
		export := func(format string, question ...string) {
			p.Click("#export")
			button := "#formats [value=" + format + "]"
			if !hasFonts && verb.IsBinary(format) {
				if p.Text(button) != "" {
					p.Errorf("the site offers %s", format)
				}
				p.Keys(kb.Escape)
				return
			}
			p.Click(button)
			path := filepath.Join(folder, "mario."+strings.Replace(verb.Extension(format), "txt", "route.txt", 1))
			p.expectFile(path, command(p, p.Text("#text"), slices.Concat([]string{"mario"}, question, []string{"--format", format})...))
			os.Remove(path)
		}
		for _, format := range append([]string{verb.Tiles}, verb.ExportFormats...) {
			export(format, "export")
		}
		p.choose("bfs")
		for _, format := range []string{"html", "tikz", "gif"} {
			export(format, "trace")
		}
		p.load("mario", sample(p, "level.txt"))
		p.choose("game")
		for _, format := range []string{"svg", verb.Tiles} {
			export(format, "export", "--play")
		}
	})
}

func TestTheSiteStaysSmall(t *testing.T) {
	testkit.Slow(t)
	serveSite(t)
	var zipped bytes.Buffer
	err := filepath.WalkDir(siteFolder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file := gzip.NewWriter(&zipped)
		file.Write(testkit.Read(t, path))
		return file.Close()
	})
	t.Logf("%d bytes", zipped.Len())
	if err != nil || zipped.Len() > 3_500_000 {
		t.Errorf("the site has %d bytes gzipped: %v", zipped.Len(), err)
	}
}

func TestTheSiteDoesNotReplaceAnotherHomePage(t *testing.T) {
	testkit.Slow(t)
	index := fileWith(t, "index.html", "Algorithms 1")
	site := exec.Command("go", "run", "./cmd/site", "-o", filepath.Dir(index))
	site.Dir = testkit.Path()
	output, err := site.CombinedOutput()
	if err == nil || !strings.Contains(string(output), "would be lost") || string(testkit.Read(t, index)) != "Algorithms 1" {
		t.Errorf("%v: %s", err, output)
	}
}
