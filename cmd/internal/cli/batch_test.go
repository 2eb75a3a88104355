package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/graph/words"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestABatchKeepsItsOrderAndGoesOn(t *testing.T) {
	files := map[string]string{"rivers/.hidden": "x", "rivers/README.md": "x", "rivers/sub/z.TXT": "0\n", "rivers/sub/y.txt": "0 1\n0 2 1\n0 2"}
	var want []string
	for i := range 60 {
		name, text := fmt.Sprintf("rivers/%02d.txt", i), ok(t, "", fmt.Sprint("river gen --family consecutive --size ", 1+i*37%200))
		if i == 20 {
			text = "0 x"
		}
		files[name] = text
		want = append(want, fmt.Sprint(name, ":1 ", i == 20))
	}
	want = append(want, "rivers/sub/y.txt:1 false", "rivers/sub/y.txt:2 true", "rivers/sub/y.txt:3 false", "rivers/sub/z.TXT:1 false", "gone.txt true")
	inScratch(t, files)

	r := jumpgraph("", "river", "solve", "--json", "--check", "rivers", "gone.txt")
	got := words.Map(testkit.JSONLines[struct{ Input, Error string }](t, []byte(r.out)), func(line struct{ Input, Error string }) string {
		return fmt.Sprint(filepath.ToSlash(line.Input), " ", line.Error != "")
	})
	if r.code != ExitError || !slices.Equal(got, want) || !strings.Contains(r.errs, "README.md") {
		t.Errorf("exit %d\n%q\n%s", r.code, got, r.errs)
	}
}

func expectOnly(t *testing.T, folder string, names ...string) {
	t.Helper()
	entries, _ := os.ReadDir(folder)
	if got := words.Map(entries, os.DirEntry.Name); !slices.Equal(got, names) {
		t.Errorf("%s holds %v, want %v", folder, got, names)
	}
}

func TestAFailedOutputLeavesTheOldFile(t *testing.T) {
	inScratch(t, map[string]string{"out/old.dot": "precious", "bad.txt": "S?"})
	expectOld := func(what string) {
		t.Helper()
		expectOnly(t, "out", "old.dot")
		if string(testkit.Read(t, "out/old.dot")) != "precious" {
			t.Fatalf("%s changed the old file", what)
		}
	}
	for _, line := range []string{"mario export bad.txt", "mario export world.txt bad.txt", "mario export world.txt --columns 50..60", "mario solve bad.txt --json", "mario repair bad.txt"} {
		if r := jumpgraph("", strings.Fields(line+" -o out/old.dot")...); r.code != ExitError {
			t.Errorf("%s: exit %d", line, r.code)
		}
		expectOld(line)
	}

	ctx, interrupt := context.WithCancel(t.Context())
	err := batch.WriteTo(ctx, &console.Console{}, "out/old.dot", func(w *bufio.Writer) error {
		w.WriteString("half")
		interrupt()
		return w.Flush()
	})
	expectOld("an interruption")
	if err == nil {
		t.Error("an interruption gave no error")
	}
	if code := Run(ctx, []string{"mario", "solve", "world.txt"}, Process{Console: console.Console{Stdout: io.Discard, Stderr: io.Discard}}); code != ExitInterrupted {
		t.Errorf("an interruption exits with %d", code)
	}
}

func TestOutputKeepsLinksAndModes(t *testing.T) {
	inScratch(t, map[string]string{"real.txt": "old"})
	if os.Chmod("real.txt", 0o600) != nil || os.Symlink("real.txt", "link.txt") != nil {
		t.Skip("needs symbolic links")
	}
	ok(t, "", "mario repair blocked.txt -o link.txt")
	if info, err := os.Stat("real.txt"); err != nil || info.Mode().Perm() != 0o600 || ok(t, "", "mario solve --brief real.txt") != "Path found\n" {
		t.Errorf("%v, %v", info.Mode(), err)
	}
}

func TestExportIntoAFolder(t *testing.T) {
	inScratch(t, map[string]string{"out/.keep": "", "other/river.txt": "0"})
	r := jumpgraph("", strings.Fields("river export river.txt river-judge.txt other/river.txt --format svg -o out")...)
	if r.code != ExitError || !strings.Contains(r.errs, "already written for river.txt:1") {
		t.Errorf("two inputs of one name: exit %d\n%s", r.code, r.errs)
	}
	expectOnly(t, "out", ".keep", "river-judge-1.svg", "river-judge-2.svg", "river.svg")
}

func TestAnErrorOfEveryFileIsPrintedOnce(t *testing.T) {
	files := map[string]string{"out/.keep": ""}
	for i := range 20 {
		files[fmt.Sprintf("worlds/%02d.txt", i)] = "S.G\n###"
	}
	files["worlds/19.txt"] = "S.G.\n####"
	inScratch(t, files)
	for line, want := range map[string]int{
		"mario export worlds -o out --cost hop=1":                2,
		"mario export worlds -o out --show puzzle --format json": 2,
		"mario solve a b c d":                                    4,
		"mario solve worlds --start x":                           2,
		"mario solve worlds --goal 4,2":                          19, // The last is answered, so people must know which are not.
		"mario solve worlds --goal 5,2":                          20,
	} {
		if r := jumpgraph("", strings.Fields(line)...); r.code != ExitError || strings.Count(r.errs, "\n") != want {
			t.Errorf("%s: exit %d, want %d lines\n%s", line, r.code, want, r.errs)
		}
	}
}

func TestManyPuzzlesInOnePDF(t *testing.T) {
	inScratch(t, map[string]string{"class/007.txt": "0 1", "class/two.txt": "0 1 3\n0 2", "bad.txt": "0 x"})
	titles := func(flags ...string) (titles []string) {
		ok(t, "", "river export class -o all.pdf", flags...)
		for page := range strings.SplitSeq(string(testkit.Pipe(t, nil, "pdftotext", "-layout", "all.pdf", "-")), "\f") {
			title, _, _ := strings.Cut(strings.TrimSpace(page), "\n")
			titles = append(titles, title)
		}
		return titles[:len(titles)-1]
	}
	if got := titles(); !slices.Equal(got, []string{"007", "two-1", "two-2: no route"}) {
		t.Errorf("the pages are titled %q", got)
	}
	if got := titles("--title", "For {name}"); !slices.Equal(got, []string{"For 007", "For two-1", "For two-2"}) {
		t.Errorf("the pages are titled %q", got)
	}
	before := testkit.Read(t, "all.pdf")
	if r := jumpgraph("", strings.Fields("river export class bad.txt -o all.pdf")...); r.code != ExitError || !slices.Equal(testkit.Read(t, "all.pdf"), before) {
		t.Errorf("a bad puzzle must leave the old file: exit %d", r.code)
	}
}
