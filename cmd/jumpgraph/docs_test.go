package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

var (
	// A block's groups are the last line of the paragraph above it, its language and its text.
	codeBlock = regexp.MustCompile("([^\n]*)\n\n```(\\w+)\n((?s).*?)```")
	savedAs   = regexp.MustCompile("(?i)save this as `(.+)`:$")
	addedTo   = regexp.MustCompile("(?i)add these lines to the end of `(.+)`:$")
	needed    = regexp.MustCompile(`(?:^|\| |-- |--)(dot|gc|python3|java) `)
	link      = regexp.MustCompile(`\]\(([^)\s]+)\)|src="([^"]+)"`)
	heading   = regexp.MustCompile(`(?m)^#+ (.+)`)
)

func manual() []string {
	top, _ := filepath.Glob(testkit.Path("*.md"))
	pages, _ := filepath.Glob(testkit.Path("docs", "*.md"))
	return append(top, pages...)
}

// TestDocs follows each page as a reader would. It saves the files that the page says to save, runs each "$ " line
// of a console block with the real binary, and compares what that prints with the lines below. There, … stands for anything.
func TestDocs(t *testing.T) {
	install(t)
	for _, page := range manual() {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text, folder := string(testkit.Read(t, page)), t.TempDir()
			for _, copied := range []string{"testdata", "docs"} {
				if err := os.CopyFS(filepath.Join(folder, copied), os.DirFS(testkit.Path(copied))); err != nil {
					t.Fatal(err)
				}
			}
			examples := 0
			for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
				above, language, code := block[1], block[2], block[3]
				if name := savedAs.FindStringSubmatch(above); name != nil {
					write(t, filepath.Join(folder, name[1]), code)
				}
				if name := addedTo.FindStringSubmatch(above); name != nil {
					path := filepath.Join(folder, name[1])
					write(t, path, string(testkit.Read(t, path))+code)
				}
				if language == "console" {
					examples++
					runExamples(t, folder, code)
				}
			}
			if want := strings.Count(text, "```console"); examples != want {
				t.Errorf("only %d of %d console blocks were run; each needs a blank line above it", examples, want)
			}
		})
	}
}

// install puts the binary on the PATH, and lets Go programs in any folder import this module.
func install(t *testing.T) {
	bin := t.TempDir()
	command := exec.Command("go", "install", ".")
	command.Env = append(os.Environ(), "GOBIN="+bin, "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	command = exec.Command("go", "work", "init", testkit.Path())
	command.Dir = bin
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Setenv("GOWORK", filepath.Join(bin, "go.work"))
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func write(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func runExamples(t *testing.T, folder, block string) {
	for _, example := range strings.Split("\n"+block, "\n$ ")[1:] {
		line, want, _ := strings.Cut(example, "\n")
		if program := needed.FindStringSubmatch(line); program != nil {
			testkit.Program(t, program[1])
		}
		command := exec.Command(testkit.Program(t, "bash"), "-c", line)
		command.Dir = folder
		got, _ := command.CombinedOutput()
		pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), "…", ".*")
		if !regexp.MustCompile("(?s)^" + pattern + "$").MatchString(strings.TrimSpace(string(got))) {
			t.Errorf("$ %s\n%s", line, got)
		}
	}
}

// TestDocs runs the client's file, so the page must show that very program.
func TestThePageShowsTheClientThatIsRun(t *testing.T) {
	client := testkit.Read(t, testkit.Path("docs", "client.py"))
	if !bytes.Contains(testkit.Read(t, testkit.Path("docs", "stream.md")), client) {
		t.Error("docs/stream.md does not contain docs/client.py")
	}
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, page := range manual() {
		prose := codeBlock.ReplaceAllString(string(testkit.Read(t, page)), "$1")
		for _, found := range link.FindAllStringSubmatch(prose, -1) {
			address := found[1] + found[2]
			if strings.HasPrefix(address, "https://") {
				continue
			}
			file, anchor, _ := strings.Cut(address, "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s has a broken link to %s", filepath.Base(page), address)
			}
		}
	}
}

// anchorsOf returns the names that GitHub gives to the headings of a page.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, found := range heading.FindAllStringSubmatch(string(testkit.Read(t, page)), -1) {
		title := punctuation.ReplaceAllString(strings.ToLower(found[1]), "")
		anchors = append(anchors, strings.ReplaceAll(title, " ", "-"))
	}
	return anchors
}
