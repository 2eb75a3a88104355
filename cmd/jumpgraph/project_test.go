package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

const module = "github.com/jumpgraph/jumpgraph/"

// Data flows one way: text → build → graph → analyze → export. The first rule that fits a package holds.
var mayImport = []struct{ from, imports string }{
	{`graph`, `gonum.org/v1/gonum/.*`},
	{`build.*`, `graph|build|build/internal/.*|gonum.org/v1/gonum/graph/formats/.*|golang.org/x/text/.*`},
	{`analyze`, `graph|gonum.org/v1/gonum/.*`},
	{`export/picture`, `graph|export.*|gonum.org/v1/plot.*|codeberg.org/go-pdf/fpdf`},
	{`export.*`, `graph|export/internal/.*|github.com/awalterschulze/gographviz/ast`},
	{`cmd/internal/study`, `graph|analyze|build.*|export.*|gonum.org/.*|cmd/internal/textbook`},
	{`cmd/internal/.*`, `graph|analyze|build.*`},
	{`cmd/jumpgraph`, `graph|analyze|build.*|export.*|cmd/internal/.*|github.com/spf13/cobra|github.com/schollz/progressbar/v3|golang.org/x/term`},
}

func TestImportsKeepToTheLayers(t *testing.T) {
	matches := func(pattern, path string) bool { return regexp.MustCompile("^(" + pattern + ")$").MatchString(path) }
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := strings.TrimPrefix(paths[0], module)
		rule := slices.IndexFunc(mayImport, func(r struct{ from, imports string }) bool { return matches(r.from, from) })
		for _, path := range paths[1:] {
			if isStandard := !strings.Contains(path, "."); !isStandard && (rule < 0 || !matches(mayImport[rule].imports, strings.TrimPrefix(path, module))) {
				t.Errorf("%s imports %s", from, path)
			}
		}
	}
}

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// TestDocs runs each "$ " line of the manual's console blocks with the real binary,
// and compares what it prints with the lines below it. There, … stands for anything.
func TestDocs(t *testing.T) {
	bash, bin := testkit.Program(t, "bash"), t.TempDir()
	install := exec.Command("go", "install", ".")
	install.Env = append(os.Environ(), "GOBIN="+bin, "CGO_ENABLED=0")
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))

	pages, _ := filepath.Glob(testkit.Path("docs", "*.md"))
	for _, page := range append(pages, testkit.Path("README.md")) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			folder := t.TempDir()
			if err := os.CopyFS(filepath.Join(folder, "testdata"), os.DirFS(testkit.Path("testdata"))); err != nil {
				t.Fatal(err)
			}
			for _, block := range consoleBlock.FindAllStringSubmatch(string(testkit.Read(t, page)), -1) {
				for _, example := range strings.Split("\n"+block[1], "\n$ ")[1:] {
					line, want, _ := strings.Cut(example, "\n")
					if strings.Contains(line, "| dot -") || strings.Contains(line, "| gc -") {
						testkit.Program(t, "dot")
					}
					command := exec.Command(bash, "-c", line)
					command.Dir = folder
					got, _ := command.CombinedOutput()
					pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), "…", ".*")
					if !regexp.MustCompile("(?s)^" + pattern + "$").MatchString(strings.TrimSpace(string(got))) {
						t.Errorf("$ %s\n%s", line, got)
					}
				}
			}
		})
	}
}
