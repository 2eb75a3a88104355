package cli

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

type handout struct {
	ID, Text string
	NearMiss bool `json:"near_miss"`
}

func roster(students int) (text string) {
	for i := range students {
		text += fmt.Sprintf("%04d\n", i)
	}
	return text
}

func handOut(t *testing.T, kind, roster, keys string) []handout {
	t.Helper()
	request := fmt.Sprintf(`{"puzzle": %q, "verb": "gen", "roster_text": %q, %s}`, kind, roster, keys)
	reply := testkit.JSONLines[struct {
		Answers []handout
		Error   string
	}](t, []byte(ok(t, request, "stream")))[0]
	if reply.Error != "" {
		t.Fatal(reply.Error)
	}
	return reply.Answers
}

const (
	worldExercise = `"size": 11, "routes": 1, "vertices": "18..26", "unsolvable": "50%"`
	riverExercise = `"size": 14, "routes": "1..2", "vertices": "12..20", "unsolvable": "50%"`
)

// hasRouteAfterOneEdit tries every brick, or every place for every stone.
func hasRouteAfterOneEdit(t *testing.T, kind, text string) bool {
	if kind == "mario" {
		return strings.HasPrefix(ok(t, text, "mario repair"), "Repaired with 1 edit,")
	}
	stones := strings.Fields(text)
	var rivers string
	for i := 1; i < len(stones); i++ {
		for position := range 200 {
			rivers += fmt.Sprintln(strings.Join(stones[:i], " "), position, strings.Join(stones[i+1:], " "))
		}
	}
	return strings.Contains(jumpgraph(rivers, "river", "solve", "--brief").out, "True")
}

func TestAClassGetsWhatWasAskedFor(t *testing.T) {
	testkit.Slow(t)
	for _, c := range []struct {
		kind, keys   string
		routes       []string
		fewest, most int
	}{{"mario", worldExercise, []string{"1"}, 18, 26}, {"river", riverExercise, []string{"1", "2"}, 12, 20}} {
		handouts := handOut(t, c.kind, roster(200), c.keys)
		texts, nearMisses := map[string]bool{}, 0
		for i, h := range handouts {
			texts[h.Text] = true
			n := testkit.JSONLines[struct{ N int }](t, []byte(ok(t, h.Text, c.kind+" stats --json")))[0].N
			routes := testkit.JSONLines[struct{ Routes string }](t, []byte(ok(t, h.Text, c.kind+" explain --json")))[0].Routes
			isRight := slices.Contains(c.routes, routes)
			if h.NearMiss {
				nearMisses++
				isRight = routes == "0" && (i > 40 || hasRouteAfterOneEdit(t, c.kind, h.Text))
			}
			if !isRight || n < c.fewest || n > c.most || h.ID != fmt.Sprintf("%04d", i) {
				t.Fatalf("%+v has %d vertices and %s routes", h, n, routes)
			}
		}
		if len(texts) != 200 || nearMisses < 94 || nearMisses > 106 {
			t.Errorf("%s: %d different puzzles, %d without a route", c.kind, len(texts), nearMisses)
		}
		if fewer := handOut(t, c.kind, roster(50), c.keys); !slices.Equal(fewer, handouts[:50]) {
			t.Errorf("%s: adding ids changed the puzzles before them", c.kind)
		}
		testkit.Golden(t, "class-"+c.kind+".txt", fmt.Appendln(nil, handouts[:8]))
	}
}

// No threshold on anything that one sees at a glance may sort the worlds much better than a coin.
func TestNearMissesLookLikeTheRest(t *testing.T) {
	handouts := handOut(t, "mario", roster(600), worldExercise)
	glances := map[string]func(text string) int{
		"bricks":      func(text string) int { return strings.Count(text, "#") },
		"ledges":      func(text string) int { return strings.Count(text, ".#") },
		"lone bricks": func(text string) int { return strings.Count(text, ".#.") },
		"small gaps":  func(text string) int { return strings.Count(text, "#.#") },
		"goal row":    func(text string) int { return strings.Index(text, "G") },
		"goal ledge":  func(text string) int { return strings.Count(text[strings.Index(text, "G")+9:][:4], "#") },
		"floor":       func(text string) int { return strings.Count(text[len(text)-12:], "#") },
	}
	for name, glance := range glances {
		for threshold := range 130 {
			agree := 0
			for _, h := range handouts {
				if h.NearMiss == (glance(h.Text) > threshold) {
					agree++
				}
			}
			if share := float64(agree) / 600; math.Abs(share-0.5) > 0.12 {
				t.Errorf("%s > %d sorts %.0f%% of the worlds", name, threshold, 100*share)
			}
		}
	}
}

func TestRostersAsPeopleSaveThem(t *testing.T) {
	want := handOut(t, "slide", "007\na12\nb3\nc4\n", `"size": 6`)
	for _, text := range []string{
		"\uFEFF007\r\n\r\n a12 \r\nb3\r\nc4", "id\n007\na12\nb3\nc4\n", "Class list\n007\na12\nb3\nc4\n", "students\n007,\na12,\nb3,\nc4,\n",
		"Algorithms, 2026\n\nName;ID\n\"Doe; J\";007\n;\nB;a12\nC;b3\nD;c4\n", "name\tid\r\t007\rB\ta12\rC\tb3\rD\tc4", "Email\n007\na12\nb3\nc4", "Student ID,Name\n007,A\na12,B\nb3,C\nc4,D", "sep=,\nId, x\n\"007\"\na12\nb3\nc4",
	} {
		if got := handOut(t, "slide", text, `"size": 6`); !slices.Equal(got, want) {
			t.Errorf("%q gives %v", text, got)
		}
	}
	inScratch(t, map[string]string{})
	for text, want := range map[string]string{
		"a1\n../b2\n": `stdin:2: the id "../b2" cannot be a file name`, "a1\nc\\d2": "stdin:2: the id", "a1\nA1": "stdin:2: the id A1 is on line 1 too",
		"id\nnul\n": "Windows", "a,1\nb,2": "stdin:1: this line has several cells", "\n": "no ids", "id,name\n,Ada": "stdin:2: this row has no id",
		"id,id\n1,2": "two columns", "id\n1\n\"2\n3": "stdin:3: the id", "1.23457E+11": "cut the id short", "Mail,Name\na,b": "stdin:1: this line has several", roster(10_001): "limit of 10000",
	} {
		if r := jumpgraph(text, "slide", "gen", "--roster", "-", "-o", "class"); !strings.Contains(r.errs, want) || batch.Exists("class") {
			t.Errorf("%.40q gives %q, want %q and no folder", text, r.errs, want)
		}
	}
}

func TestAnswersAsStudentsTypeThem(t *testing.T) {
	const world = "...G\n.###\nS...\n####\n"
	inScratch(t, map[string]string{"world/007.txt": world, "wall/007.txt": "S#G\n###", "board/007.txt": "0 5 75 7", "river/007.txt": "0 1 3"})
	for folder, answers := range map[string][]string{
		"mario world": {
			"jump,forward,forward", "JUMP Forward forward.", "jump -> forward → forward", "jump->forward=>forward", "jump; forward; forward", "jump-forward-forward", "jump then forward and forward",
			"['jump', 'forward', 'forward']", "1,2 2,4 3,4 4,4", "(1, 2), (2, 4), (3, 4), (4, 4)", "(1,2)->(2,4)->(3,4)->(4,4)", "1, 2 --> 2, 4 --> 3, 4 --> 4, 4",
			"[(1, 2), (2, 4), (3, 4), (4, 4)]", "[[1, 2], [2, 4], [3, 4], [4, 4]]", "1,2; 2,4; 3,4; 4,4",
		},
		"mario wall":  {"no path", "No Path.", "NONE", "False", "no-path", "There is no path"},
		"slide board": {"SJ", "s, j", "S-J", "slide jump", "0 1 3", "0,1,3", "[0, 1, 3]", "0 → 1 → 3"},
		"river river": {"longer longer", "0, 1, 3", "0:0 > 1:1 > 3:2", "0-1-3", "(0,0) (1,1) (3, 2)"},
	} {
		kind, folder, _ := strings.Cut(folder, " ")
		for _, answer := range answers {
			for _, sheet := range []string{`id,answer` + "\n007,\"%s\"", "Week 3\r\n\uFEFF\r\nAnswer;ID\r\n\"%s\";007\r\n;\r\n", "\uFEFFid,answer\n007,%s"} {
				if r := jumpgraph(fmt.Sprintf(sheet, answer), kind, "verify", folder, "--answers", "-", "--check"); r.code != ExitAnswered {
					t.Errorf("%q in %q: %s%s", answer, sheet, r.out, r.errs)
				}
			}
		}
	}
}

func TestTheGradebook(t *testing.T) {
	files := map[string]string{"class/answers.csv": "id,answer\n01,SJ\n02,JS\n03,=1+1\n05,SJ\n05,JS\n6,SJ\n=cmd,SJ\n07,no path\n"}
	for id := 1; id <= 7; id++ {
		files[fmt.Sprintf("class/%02d.txt", id)] = "0 5 75 7"
	}
	inScratch(t, files)
	r := jumpgraph("", "slide", "verify", "class", "--answers", "class/answers.csv", "-o", "grades.csv")
	file, _ := os.ReadFile("grades.csv")
	rows, err := csv.NewReader(strings.NewReader(string(file))).ReadAll()
	if err != nil || r.code != ExitError || r.out != "1 of 7 correct; 3 rows could not be graded\n" || strings.Count(r.errs, "class/answers.csv:") != 3 {
		t.Fatalf("%v, %+v", err, r)
	}
	want := []string{
		"id|correct|reason", "01|true|Legal and optimal", "02|false|Legal, but not optimal", "03|false|The answer cannot be read", "04|false|There is no answer",
		"05|false|Not graded: the id is on lines 5 and 6", "06|false|There is no answer", "07|false|Wrong: there is a path",
		`6|false|Not graded: no puzzle has the id "6"; a spreadsheet may have dropped the zeros of 06`, "'=cmd|false|Not graded",
	}
	if !slices.EqualFunc(rows, want, func(row []string, start string) bool { return strings.HasPrefix(strings.Join(row, "|"), start) }) || rows[3][3] != "'=1+1" {
		t.Errorf("the gradebook is\n%s", file)
	}
}

func TestVerdictsAndKindsAreMarked(t *testing.T) {
	inScratch(t, map[string]string{"kinds.dot": `digraph { "0:0" -> "1:1" [kind=Longer]; "1:1" -> "3:2" [kind=same]; "3:2" -> "5:2" }`})
	for line, want := range map[string]string{
		"mario verify blocked.txt --json --moves none":          `"no_path":true,"correct":true`,
		"mario verify world.txt --json --route False":           `"no_path":true,"correct":false`,
		"slide verify board.txt --json --moves JSJ":             `"correct":false`,
		"slide verify board.txt --json --moves JSJ --any-route": `"correct":true`,
		"river verify 0 1 3 5 --json --graph kinds.dot":         `"correct":false,"missing_vertices":[],"extra_vertices":[],"missing_edges":[],"extra_edges":[],"wrong_kinds":[["1:1","3:2"]]`,
		"river verify 0 1 3 5 --graph kinds.dot":                "1:1 → 3:2 should be longer",
	} {
		if got := ok(t, "", line); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", line, got)
		}
	}
}

func TestAnExerciseThatCannotBeMetIsRejected(t *testing.T) {
	testkit.Slow(t)
	for line, want := range map[string]string{
		"mario gen --size 6 --vertices 99..": "change --vertices or --size", "mario gen --routes 5..2": "--routes", "mario gen --unsolvable 50": "50%",
		"river gen --routes 0 --unsolvable 10%": "cannot be 0", "slide gen --roster -": "give -o a folder",
	} {
		if r := jumpgraph("", strings.Fields(line)...); r.code != ExitError || !strings.Contains(r.errs, want) {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func TestNamesMayLookLikeTheSignsOfAnAnswer(t *testing.T) {
	inScratch(t, map[string]string{
		"arrow.dot": `digraph { s [start=true]; t [goal=true]; s -> "a>b" [kind=no]; "a>b" -> t [kind="go on"]; s -> "a>b" [kind=bus, cost=2] }`,
		"no.dot":    `digraph { s [start=true]; t [goal=true]; s -> t [kind=no] }`,
		"twin.star": "start = 1\ndef goal(n): return n == 2\ndef moves(n):\n    if n < 2:\n        move('add', n + 1)\n        move('double', 2 * n)",
	})
	for _, args := range [][]string{
		{"dot", "arrow.dot", "--route", `s "a>b" t`}, {"dot", "arrow.dot", "--route", "s -> a>b -> t"}, {"dot", "arrow.dot", "--moves", "No, go on"},
		{"dot", "arrow.dot", "--graph", "arrow.dot"}, {"dot", "no.dot", "--moves", "No "}, {"custom", "--rules=twin.star", "--moves", "double"},
	} {
		ok(t, "", args[0]+" verify --check", args[1:]...)
	}
}

func TestOneBadRowOrPuzzleSpoilsNoOther(t *testing.T) {
	inScratch(t, map[string]string{"a/1.txt": "0 5", "a/2.txt": "0 5", "a/3.txt": "0 x", "a/4.txt": "0 5", "b/1.txt": "0 7"})
	r := jumpgraph("id,answer\n1,[\"slide\"]\n2,\"hop\n3,S\n4,\"S\"", "slide", "verify", "a", "b", "--answers", "-")
	for _, want := range []string{"correct  1:", "wrong    2: The answer cannot be read", "correct  4:", "1: Not graded: another puzzle", "3: Not graded: the puzzle"} {
		if !strings.Contains(r.out, want) {
			t.Errorf("%q lacks %q", r.out, want)
		}
	}
}
