package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestVerdictsAndCostsAreGradedByWhatWasAsked(t *testing.T) {
	inScratch(t, map[string]string{
		"board/a.txt": "0 5 75 7 43 11", "free/a.txt": "0 0 0", "river/a.txt": "0 1 3", "wide/a.txt": "0 2", "world/a.txt": "S.G\n###",
		"town/a.dot": "digraph { s [start=true]; t [goal=true]; s -> t [cost=2.5] }", "maze/a.txt": "S.G",
	})
	// The four letters are for no --ask, verdict, cost and route: correct, wrong, or an error.
	for question, answers := range map[string]map[string]string{
		"river river": {
			"True": "ecww", "yes.": "ecww", "2": "eccw", "2 jumps": "eccw", "Path found: 3 moves": "wwww",
			"True: the last stone is reached in 2 jumps": "eccw", "False": "wwww", "True, 0 1 3": "ccwc", "yes: longer longer": "ccwc", "True 2 0:0 1:1 3:2": "cccc",
		},
		"river wide": {"False": "cccc", "no": "cccc", "True": "wwww", "1": "wwww"},
		"slide board": {
			"23": "eccw", "23.0": "eccw", "Cheapest cost 23": "eccw", "24": "wwww", "23 SJJ": "cccc", "SJJ (23)": "cccc", "23, 0 1 3 5": "cccc",
			"24 SJJ": "wwww", "23 JSJ": "wwww", "93 JSJ": "wwww", "SJJ": "ccwc", "0 1 3 5": "ccwc", "Path found": "ecww", "0": "wwww",
		},
		"slide free":               {"0": "eccw", "0 J": "cccc", "0 0 2": "cccc", "0 2": "ccwc"},
		"mario world":              {"Path found": "ecww", "2 1,2 2,2 3,2": "cccc", "1,2 2,2 3,2": "ccwc", "1,2": "wwww"},
		"dot town":                 {"2.50": "eccw", "2": "wwww", "2.5 s t": "cccc"},
		"custom maze --rules maze": {"1,1 2,1 3,1": "ccwc", "1, 1 -> 2, 1 -> 3, 1": "ccwc", "2": "eccw"},
	} {
		for answer, want := range answers {
			got := ""
			for _, ask := range []string{"", "--ask verdict", "--ask cost", "--ask route"} {
				line := strings.Replace(question, " ", " verify ", 1) + " --answers - --check --json " + ask
				r := jumpgraph(fmt.Sprintf("id,answer\na,%q\n", answer), strings.Fields(line)...)
				got += "cwe"[r.code : r.code+1]
				if row := testkit.JSONLines[struct{ Error string }](t, []byte(r.out))[0]; strings.Contains(row.Error, "--ask") != (r.code == ExitError) {
					t.Errorf("%s on %q: %+v", line, answer, r)
				}
			}
			if got != want {
				t.Errorf("%s: %q is graded %s, want %s", question, answer, got, want)
			}
		}
	}
}

func TestAnOpenQuoteHidesNoStudent(t *testing.T) {
	inScratch(t, map[string]string{"c/a.txt": "0 5", "c/b.txt": "0 5", "c/c.txt": "0 5", "w/1.txt": "S.G\n###", "w/2.txt": "SG\n##"})
	expectSamples(t, []sample{
		{"slide verify c --answers -", "id,answer\na,\"S\nb,S\nc,S\"\n", "stdin:2: a quote that opens on this line is still open in the row on line 3.*line 4.*exit 2"},
		{"mario verify w --answers -", "id,answer\n1,\"1,2\n2,2\n3,2\"\n2,forward\n", "2 of 2 correct\nexit 0"},
		{"slide gen --roster - -o new", "id,name\na,\"Ann\nb,Bo\nc,Cy\"\n", "stdin:2: a quote.*exit 2"},
	})
}

func TestARosterLosesAndInventsNobody(t *testing.T) {
	for text, want := range map[string]string{
		"Anna Smith/bli/cyoung": "", "Kennung/ab0071/ab0072": "", "Algorithms 2026/Ann Lee/Bo Li": "", "bli/0071/0072": "", "Gruppe/Ann Lee/Bo Li": "",
		"id/Anna Smith/bli": "Anna Smith|bli", "Kennung/id/ab0071": "ab0071", "Matrikelnummer/ab0071/ab0072": "ab0071|ab0072",
		"Anna Week/Bo Li": "", "CS101/ab0071/ab0072": "", "Usernames/Anna/Bo": "Anna|Bo", "Class list 2026/anna/bo": "anna|bo",
		`id,address/a,"12 Main St/Springfield, IL"/b,x`: "a|b",
		"Student 1/Student 2":                           "Student 1|Student 2", "Ann Lee/Bo Li": "Ann Lee|Bo Li", "bli/cyoung/x2": "bli|cyoung|x2",
	} {
		t.Chdir(t.TempDir())
		r := jumpgraph(rows(text), "slide", "gen", "--roster", "-", "-o", "class")
		got := strings.Join(slices.Sorted(maps.Keys(puzzlesIn(t, "class"))), "|")
		if got != want || (want == "") != strings.Contains(r.errs, `add a line "id" above it`) {
			t.Errorf("%s gives %q, and %s", text, got, r.errs)
		}
	}
}

func puzzlesIn(t *testing.T, folder string) map[string]string {
	puzzles := map[string]string{}
	files, _ := filepath.Glob(folder + "/*.txt")
	for _, file := range files {
		puzzles[strings.TrimSuffix(filepath.Base(file), ".txt")] = string(testkit.Read(t, file))
	}
	return puzzles
}

func TestPuzzlesThatWereHandedOutStay(t *testing.T) {
	t.Chdir(t.TempDir())
	const gen = "river gen --size 10 --unsolvable 50% --roster - -o "
	ok(t, roster(8), gen+"all")
	ok(t, roster(5), gen+"class")
	ok(t, roster(8), gen+"class")
	if !maps.Equal(puzzlesIn(t, "class"), puzzlesIn(t, "all")) {
		t.Error("late students get other puzzles than in one run")
	}
	report := ok(t, "id\nnew\n0003\n0001", gen+"class --seed 2")
	after := puzzlesIn(t, "class")
	delete(after, "new")
	if !maps.Equal(after, puzzlesIn(t, "all")) || !strings.Contains(report, "Wrote 1 puzzle") || !strings.Contains(report, "Kept 2") {
		t.Errorf("a puzzle was replaced: %s", report)
	}

	// This is the puzzle that x would get, as another student's, and saved on Windows.
	ok(t, "x", gen+"other")
	first := puzzlesIn(t, "other")["x"]
	os.Remove("other/x.txt")
	os.WriteFile("other/Y.txt", []byte(strings.ReplaceAll(first, "\n", "\r\n")), 0o666)
	ok(t, "x\ny", gen+"other")
	if puzzles := puzzlesIn(t, "other"); puzzles["x"] == first || len(puzzles) != 2 {
		t.Errorf("the folder has %q", puzzles)
	}

	ok(t, roster(8), gen+"all --seed 2 --replace")
	ok(t, roster(8), gen+"fresh --seed 2")
	if !maps.Equal(puzzlesIn(t, "all"), puzzlesIn(t, "fresh")) {
		t.Error("--replace gives other puzzles than a new folder gets")
	}
}
