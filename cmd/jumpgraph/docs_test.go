package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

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
			for _, copied := range []string{"testdata", "docs"} {
				if err := os.CopyFS(filepath.Join(folder, copied), os.DirFS(testkit.Path(copied))); err != nil {
					t.Fatal(err)
				}
			}
			for _, block := range consoleBlock.FindAllStringSubmatch(string(testkit.Read(t, page)), -1) {
				for _, example := range strings.Split("\n"+block[1], "\n$ ")[1:] {
					line, want, _ := strings.Cut(example, "\n")
					if strings.Contains(line, "| dot -") || strings.Contains(line, "| gc -") {
						testkit.Program(t, "dot")
					}
					if strings.HasPrefix(line, "python3 ") {
						testkit.Program(t, "python3")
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

// TestDocs runs the client's file, so the page must show that very program.
func TestThePageShowsTheClientThatIsRun(t *testing.T) {
	client := testkit.Read(t, testkit.Path("docs", "client.py"))
	if !bytes.Contains(testkit.Read(t, testkit.Path("docs", "stream.md")), client) {
		t.Error("docs/stream.md does not hold docs/client.py")
	}
}
