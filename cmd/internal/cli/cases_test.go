package cli

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/graph/words"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// A solved holds the fields of solve --json, and of the published cases.
type solved struct {
	Reachable      bool
	Cost           *int64
	Moves, Route   []string
	N, M           int
	FarthestColumn int `json:"farthest_column"`
}

func solveJSON(t *testing.T, stdin, line string, more ...string) solved {
	t.Helper()
	return testkit.JSONLines[solved](t, []byte(ok(t, stdin, line+" --json", more...)))[0]
}

func (a solved) letters() string {
	return strings.Join(words.Map(a.Moves, func(move string) string { return strings.ToUpper(move[:1]) }), "")
}

func published[T any](t *testing.T, path ...string) []T {
	return testkit.JSONLines[T](t, testkit.Read(t, testkit.Shared(t, path...)))
}

func TestPublishedRivers(t *testing.T) {
	for _, c := range published[struct {
		Stones    []int64
		Reachable bool
	}](t, "cases", "river.jsonl") {
		if got := solveJSON(t, fmt.Sprint(c.Stones), "river solve"); got.Reachable != c.Reachable {
			t.Errorf("%v: %v", c.Stones, got.Reachable)
		}
	}
}

func TestPublishedBoards(t *testing.T) {
	for _, c := range published[struct {
		Board []int64
		Cost  int64
		Moves string
	}](t, "cases", "slide.jsonl") {
		if got := solveJSON(t, fmt.Sprint(c.Board), "slide solve"); *got.Cost != c.Cost || c.Moves != "" && got.letters() != c.Moves {
			t.Errorf("%v: %d by %s, want %d by %s", c.Board, *got.Cost, got.letters(), c.Cost, c.Moves)
		}
	}
}

func TestSharedWorlds(t *testing.T) {
	for _, c := range published[struct {
		solved
		About string
		World []string
	}](t, "cases", "mario.jsonl") {
		got := solveJSON(t, strings.Join(c.World, "\n"), "mario solve")
		got.FarthestColumn = 0
		if !reflect.DeepEqual(got, c.solved) {
			t.Errorf("%s: %+v", c.About, got)
		}
	}
}

func TestRealLevels(t *testing.T) {
	for _, c := range published[struct {
		solved
		Level, Start string
	}](t, "levels", "expected.jsonl") {
		args := []string{testkit.Shared(t, "levels", c.Level)}
		if c.Start != "" {
			args = append(args, "--start", c.Start)
		}
		got := solveJSON(t, "", "mario solve", args...)
		got.Moves, got.Route = nil, nil
		if !reflect.DeepEqual(got, c.solved) {
			t.Errorf("%s: %+v, want %+v", c.Level, got, c.solved)
		}
	}
}

// These are kinds of problem that other solvers and DOT writers have had.
func TestProblemsReportedElsewhere(t *testing.T) {
	var triangular strings.Builder
	for i := range 1002 {
		fmt.Fprint(&triangular, i*(i+1)/2, " ")
	}
	for _, c := range []struct{ line, input, want string }{
		{"river solve", triangular.String(), "in 1001 jumps"},
		{"river solve", "0 1 3 4 6 7 10", "0:0 → 1:1 → 3:2 → 6:3 → 10:4\n"},
		{"river solve", "0 1 3 4 6 7", "0:0 → 1:1 → 3:2 → 4:1 → 6:2 → 7:1\n"},
		{"river solve", "0", "in 0 jumps"},
		{"river solve", "0 1 2147483647", "False"},
		{"slide solve", "0 9 2 0", "cost 2, in 2 moves\n  moves  JS\n"},
		{"slide solve", "0 1 2 50", "cost 51, in 2 moves\n  moves  SJ\n"},
		{"slide solve", strings.Repeat("0 ", 101), "cost 0, in 50 moves"},
		{"mario export --format json", "S#.G\n####", "\"nodes\":[\n" + `{"id":"1,2","start":true,"goal":false,"x":1,"y":2,"dead_end":true}` + "\n]"},
		{"river export", "0 1", `"0:0" -> "1:1"`},
		{"mario export", "SG\n##", `"1,2" -> "2,2"`},
		{"slide export", "0 1000000", "cost=1000000"},
	} {
		if got := ok(t, c.input, c.line); !strings.Contains(got, c.want) {
			t.Errorf("%s on %.40q lacks %q:\n%.500s", c.line, c.input, c.want, got)
		}
	}
}

// randomPuzzles calls check with a kind, a generated input, and flags that price or mark it.
func randomPuzzles(t *testing.T, check func(kind, input, flags string)) {
	for seed := range 25 {
		for _, c := range [][3]string{
			{"slide", "random", ""},
			{"river", "random", ""},
			{"river", "consecutive", "--cost longer=3,same=0"},
			{"mario", "playable", "--cost jump=3,fall=0"},
			{"mario", "blocked", ""},
			{"mario", "random", "--rules platformer"},
		} {
			check(c[0], ok(t, "", fmt.Sprintf("%s gen --family %s --size %d --seed %d", c[0], c[1], 3+seed%12, seed)), c[2])
		}
	}
	check("slide", "9007199254740993 5 1 9007199254740993", "")
}

func TestExportReadsBack(t *testing.T) {
	randomPuzzles(t, func(kind, input, flags string) {
		want := solveJSON(t, input, kind+" solve "+flags)
		want.FarthestColumn = 0
		for _, how := range []string{"", " --plain --show graph"} {
			r := jumpgraph(ok(t, input, kind+" export "+flags+how), "dot", "solve", "--json")
			if got := testkit.JSONLines[solved](t, []byte(r.out))[0]; !reflect.DeepEqual(got, want) || r.errs != "" {
				t.Fatalf("%s %s%s on\n%s\ngives %+v, want %+v\n%s", kind, flags, how, input, got, want, r.errs)
			}
		}
	})
}

// The files in testdata/stored are what earlier releases wrote. They are never rewritten.
func TestStoredFilesStillOpen(t *testing.T) {
	for file, want := range map[string][]int{"1/mario.dot": {25, 28, 9}, "1/slide.dot": {6, 9, 23}} {
		if got := solveJSON(t, "", "dot solve", testkit.Path("testdata", "stored", file)); !slices.Equal([]int{got.N, got.M, int(*got.Cost)}, want) {
			t.Errorf("%s: %+v", file, got)
		}
	}
}

func TestEnginesPrintTheSameBytes(t *testing.T) {
	testkit.Slow(t)
	same := func(line, input string) {
		if ok(t, input, line+" --engine gonum") != ok(t, input, line+" --engine sweep") {
			t.Fatalf("%s differs on\n%s", line, input)
		}
	}
	randomPuzzles(t, func(kind, input, flags string) {
		for _, verb := range []string{"solve", "explain --json", "routes --json", "export"} {
			same(kind+" "+verb+" "+flags, input)
		}
	})
	for kind, recipe := range map[string]string{"slide": "--size 5000", "river": "--family lanes --size 300", "mario": "--family alternating --size 120"} {
		same(kind+" routes --json", ok(t, "", kind+" gen "+recipe))
	}
}
