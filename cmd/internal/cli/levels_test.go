package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

type levelAnswer struct {
	Reachable bool
	Route     []string
	N, M      int
	Start     string
	Error     string
}

func solveLevels(t *testing.T, text, flags string) []levelAnswer {
	t.Helper()
	return testkit.JSONLines[levelAnswer](t, []byte(ok(t, text, "mario solve --json "+flags)))
}

var twoLevels = [][]string{{"---o---", "-----<>", "XX--X[]"}, {"-S-----", "-S--E--", "XXXXXXX"}}

// inJSON writes each level as it pleases, and then the list of them.
func inJSON[T any](form func(rows []string) T) (list, lines string) {
	var levels []T
	for _, rows := range twoLevels {
		levels = append(levels, form(rows))
		line, _ := json.Marshal(form(rows))
		lines += string(line) + "\r\n"
	}
	all, _ := json.MarshalIndent(levels, "", " ")
	return "\uFEFF" + string(all), lines
}

func numbered(order string) func([]string) [][]int {
	return func(rows []string) (numbers [][]int) {
		for _, row := range rows {
			var indexes []int
			for _, tile := range row {
				indexes = append(indexes, strings.IndexRune(order, tile))
			}
			numbers = append(numbers, indexes)
		}
		return numbers
	}
}

func TestLevelsAsResearchersStoreThem(t *testing.T) {
	want := slices.Concat(solveLevels(t, strings.Join(twoLevels[0], "\n"), ""), solveLevels(t, strings.Join(twoLevels[1], "\n"), ""))
	check := func(flags string) func(list, lines string) {
		return func(list, lines string) {
			t.Helper()
			first, _, _ := strings.Cut(lines, "\r")
			for text, want := range map[string][]levelAnswer{list: want, lines: want, "[" + first + "]": want[:1]} {
				if got := solveLevels(t, text, flags); !reflect.DeepEqual(got, want) {
					t.Errorf("%s gives %+v", text, got)
				}
			}
			request := fmt.Sprintf(`{"puzzle": "mario", "verb": "solve", "tile_order": %q, "text": [%s]}`, strings.TrimPrefix(flags, "--tile-order "), first)
			if got := testkit.JSONLines[struct{ Answers []levelAnswer }](t, []byte(ok(t, request, "stream")))[0]; !reflect.DeepEqual(got.Answers, want[:1]) {
				t.Errorf("%s gives %+v", request, got)
			}
		}
	}
	check("")(inJSON(func(rows []string) []string { return rows }))
	check("")(inJSON(func(rows []string) any { return map[string]any{"id": 7, "level": strings.Join(rows, "\n")} }))
	check("")(inJSON(func(rows []string) (cells [][]string) {
		for _, row := range rows {
			cells = append(cells, strings.Split(row, ""))
		}
		return cells
	}))
	check("--tile-order mariogan")(inJSON(numbered("XS-?QE<>[]oBb")))
	check("--tile-order -XS<>[]oE")(inJSON(numbered("-XS<>[]oE")))
	check("--tile-order MarioDiffusion")(inJSON(func(rows []string) any {
		return map[string]any{"caption": "one pipe. 2 gaps [x]", "scene": numbered("-<>?BEQSX[]bo")(rows)}
	}))
	for _, text := range []string{"2,2,2,10,2,2,2\n2,2,2,2,2,6,7\n0,0,2,2,0,8,9\n", "[[2. 2. 2. 10. 2. 2. 2.]\n [2. 2. 2. 2. 2. 6. 7.]\n [0. 0. 2. 2. 0. 8. 9.]]", "0,1,2,3,4,5,6\n2,2,2,10,2,2,2\n2,2,2,2,2,6,7\n0,0,2,2,0,8,9\nMETA a", "array([[2, 2, 2, 10, 2, 2, 2],\n [2, 2, 2, 2, 2, 6, 7],\n [0, 0, 2, 2, 0, 8, 9]])",
		`[["2","2","2","10","2","2","2"], "2222267", "0022089"]`, "META x=1\n---o---\n-----<>\nXX--X[]"} {
		if got := solveLevels(t, text, "--tile-order mariogan"); !reflect.DeepEqual(got, want[:1]) {
			t.Errorf("%s gives %+v", text, got)
		}
	}
	// These are one level, as they always were.
	for _, text := range []string{`["S.G", "###"]`, `[["S",".","G"],["#","#","#"]]`, `[["S.G"],["###"]]`, `{"grid": ["S.G", "###"]}`, `["S.G", "###"];`, "[\"S.G\"]\n[\"###\"]", `[{"grid": ["S.G", "###"]}]`, `{"level": [["S.G"], ["###"]]}`, `[["S.G\n", "###\n"]]`, "[\"S\",\".\",\"G\"]\n[1,1,1]"} {
		if got := solveLevels(t, text, ""); len(got) != 1 || !got[0].Reachable {
			t.Errorf("%s gives %+v", text, got)
		}
	}
}

const castleLegend = `{"tiles": {"Y": ["solid", "ground"], " ": ["empty"], "/": ["Solid"], "T": ["solidtop", "passable"], "@": ["start"], "!": ["goal"],
	"c": ["passable", "collectable"], "H": ["climbable"]}}`

func TestLevelsThatWereMisread(t *testing.T) {
	inScratch(t, map[string]string{"legend.json": castleLegend, "bad.json": `{"tiles": {"X": "solid"}}`})
	pit := strings.Repeat("-", 24) + "\n" + strings.Repeat("-", 20) + "XXXX"
	for _, c := range []struct{ text, flags, want string }{
		{pit, "", "note: the start 21,2 is a guess"},
		{pit, "--pad 2", `"reachable":false.*"start":"1,3"`},
		{pit, "--start top", "column 1 has no field"},
		{"XXX\nXXX", "--input-format tiles", "note: .* on the roof"},
		{"SS----\n-S----\nXXXXXX", "", "walled in.*--start top"},
		{"SSS-------\n--S-------\nXXXXXXXXXX", "", "walled in.*--start top"},
		{"------\nXYYYYY", "", "note: .*--legend"},
		{"----\n----", "--input-format tiles", "no field to stand on; give --pad"},
		{"----\n----", "", "no field to stand on; give --pad"},
		{strings.Repeat("-X-\n", 12) + "XXX", "", "note: .*goal is its last column"},
		{"--+-\nXXXX", "", "not a tile.*--legend"},
		{"[[2,2],[0,0]]", "", "--tile-order"},
		{"[[[2,12],[0,0]],[[2,2],[0,0]]]", "", "--tile-order"},
		{"[[[2,13],[0,0]]]", "--tile-order mariogan", "row 1 of this level, 13 is not a tile"},
		{"[[[2,null],[0,0]]]", "--tile-order mariogan", "null"},
		{"[[0,1],[1,1]]", "--tile-order mariogn", "--tile-order: 'm' is not a tile"},
		{`[["--","XX"],["--","X"]]`, "", `(?s)"reachable":true.*stdin:1#2.*row 2, column 2 of this level`},
		{"[[\"--\",\"XX\"],\n[\"--\",\"X", "", "stdin:2:1: .*cut short"},
		{`[{"scene": ["--","XX"]}, {"name": 2}]`, "", `no key \\"scene\\"`},
		{`[null, [], ["--","XX"]]`, "", `(?s)stdin:1#2","error.*stdin:1#3","reachable":true`},
		{"{\"level\": [\"--\",\"XX\"], \"loss\": NaN}\n\"--\\nXX\"\n[\"--\",\"X", "", `(?s)NaN.*stdin:2#2","reachable":true.*cut short`},
		{"[" + strings.Repeat("[[2],[0]],", 20) + "[[2],[0]]]", "", "16 more levels have errors"},
		{"XXX\nXXX", "", "--input-format tiles"},
		{`[[[[0,1]]]]`, "", "nested too deep"},
		{`[['--','XX'],['--','XX']]`, "", "a second level begins"},
		{"array([[[0, 0],\n [1, 1]],\n [[0, 0],\n [1, 1]]])", "", "a second level begins"},
		{"META a\n  // !\n@ //TT\nYYYYYY\n", "--legend legend.json", `(?s)"route":\["1,2",.*"6,3"\].*legend.json: note: the tile H is tagged climbable`},
		{"--\nYY", "--legend legend.json", "the legend has only"},
		{"--\nXX", "--legend bad.json", "bad.json:1:.*a legend has the form"},
	} {
		r := jumpgraph(c.text, strings.Fields("mario solve --json "+c.flags)...)
		if !regexp.MustCompile(c.want).MatchString(r.out + r.errs) {
			t.Errorf("%s %s\ngives %s%s", c.text, c.flags, r.out, r.errs)
		}
	}
}

func TestTilesComeBackWithTheirPath(t *testing.T) {
	inScratch(t, map[string]string{})
	level := string(testkit.Read(t, "level.txt"))
	for _, flags := range []string{"", "--pad 3", "--jump-height 5 --glide 1"} {
		marked := ok(t, level, "mario export --format tiles "+flags)
		if strings.ReplaceAll(marked, "x", "-") != level || strings.Count(marked, "x") < 60 {
			t.Errorf("%s gives\n%s", flags, marked)
		}
		if !reflect.DeepEqual(solveLevels(t, marked, flags), solveLevels(t, level, flags)) {
			t.Errorf("%s: the marked level has another answer", flags)
		}
	}
	os.WriteFile("x.json", []byte(`{"tiles": {"x": ["solid"], ".": []}}`), 0o666)
	if got := ok(t, "..\n..\nxx\n", "mario export --format tiles --legend x.json"); got != "..\n**\nxx\n" {
		t.Errorf("where x is solid, the path is\n%s", got)
	}
	if got, want := ok(t, "..G\n..#\nS..\n##.\n", "mario export --format tiles"), ".xG\n.x#\nSx.\n##.\n"; got != want {
		t.Errorf("a world gives\n%s", got)
	}
}

func TestARepairedLevelIsFinishedWithTheSameFlags(t *testing.T) {
	inScratch(t, map[string]string{"legend.json": castleLegend})
	wall := strings.Repeat("---X--\n", 7)
	for _, c := range []struct{ text, flags string }{
		{wall + "-XoXE-", ""}, {"--X--\n#####", "--jump-height 0"}, {wall + "XXXXXX", "--pad 2"}, {"X-X---\n" + wall + "XXXXXX", "--start top --jump-height 0 --glide 1"},
		{"[[2,2,2,2,2,2,2,2],[0,2,2,2,2,2,2,0]]", "--tile-order mariogan --jump-height 1 --glide 1"},
		{"  Y !\n@cY Y\nYYYYY", "--legend legend.json --jump-height 1"}, {"S.....G\n=.....#", "--glide 1 --jump-height 1"},
		{"------\n------\n------\nXX--XX", "--rules classic --pad 2"}, {"---F\nM---\nX---", "--rules classic"}, {"....\n#..#", "--start 1,2 --goal 4,2"},
	} {
		before := solveLevels(t, c.text, c.flags)[0]
		report := ok(t, c.text, "mario repair -o fixed.txt "+c.flags)
		fixed, _ := os.ReadFile("fixed.txt")
		after := solveLevels(t, string(fixed), c.flags)[0]
		if before.Reachable || !after.Reachable || after.Start != before.Start {
			t.Errorf("%s %s\ngives %s\n%s", c.text, c.flags, report, fixed)
		}
	}
	ok(t, "", "mario repair level.txt --jump-height 2 -o edits.svg")
	if picture := string(testkit.Read(t, "edits.svg")); !strings.Contains(picture, ">added<") {
		t.Error("the picture marks no edit")
	}
}

func TestSurvey(t *testing.T) {
	inScratch(t, map[string]string{
		// The coin in the box cannot be had. The wall takes one jump, and the pit none, since he glides over it.
		"=ours/a.txt":          "-------XXX\n-?--o--XoX\n---X---XXX\n-E-X------\nXXXXX-XXXX",
		"=ours/b.txt":          "-X-\n-X-\n-X-\n-X-\n-X-\nXXX",
		"=ours/c.txt":          "-o-\n---",
		"theirs/results.jsonl": "{\"level\": \"a.txt\"}\n{\"level\": \"b.txt\"}",
		"theirs/all.jsonl":     "[\"-B-\",\"-b-\",\"XXX\"]\n[\"---\",\"XXX\"]\n",
	})
	ok(t, "", "mario survey =ours theirs/ -o levels.csv")
	want := `input,group,reachable,n,m,jumps,dead_ends,collectables,collectables_reached,leniency,linearity,density
'=ours/a.txt:1,'=ours,true,…,1,0,2,1,-0.15,…,1.1
'=ours/b.txt:1,'=ours,false,1,0,,1,0,0,0,1,0.6667
'=ours/c.txt:1,'=ours,false,0,0,,0,1,0,-1.1667,1,0
theirs/all.jsonl:1#1,theirs,true,…,1,0,0,0,-0.1667,1,0.6667
theirs/all.jsonl:2#2,theirs,true,…,0,0,0,0,0,1,1
`
	if got := testkit.Read(t, "levels.csv"); !regexp.MustCompile("^" + strings.ReplaceAll(want, "…", "[0-9,.]+") + "$").Match(got) {
		t.Errorf("the survey is\n%s", got)
	}
	if table := ok(t, "", "mario survey =ours theirs"); !regexp.MustCompile(`=ours +3 +33.3% +0.0% +1 .*\ntheirs +2 +100.0% +0.0% +0.5 `).MatchString(table) {
		t.Errorf("the table is\n%s", table)
	}
	ok(t, "", "mario survey =ours theirs -o range.svg")
	if texts := testkit.TextsInXML(t, testkit.Read(t, "range.svg")); !slices.Contains(texts, "1 of 3 can be finished") || !slices.Contains(texts, "theirs") {
		t.Errorf("the picture says %q", texts)
	}
}

func TestASurveyCountsTheWorstLevelsToo(t *testing.T) {
	const levels = `[["---","---"], ["SSS","---"], ["---","-XX"], ["---","XXX"]]`
	for _, flags := range []string{"--start top", "--pad 1 --glide 0", ""} {
		if rows := testkit.JSONLines[levelAnswer](t, []byte(ok(t, levels, "mario survey --json "+flags))); len(rows) != 4 || rows[0].Reachable {
			t.Errorf("%s gives %+v", flags, rows)
		}
	}
}

// The survey's own searches must agree with what the other verbs say of real levels.
func TestSurveyAgreesWithSolveAndReach(t *testing.T) {
	for _, name := range []string{"smb/mario-1-2.txt", "smb/mario-4-2.txt", "smb2j/mario2-1-2.txt"} {
		level := string(testkit.Read(t, testkit.Shared(t, "levels", name)))
		row := testkit.JSONLines[struct {
			Jumps   *int
			Reached int `json:"collectables_reached"`
		}](t, []byte(ok(t, level, "mario survey --json")))[0]
		priced := testkit.JSONLines[struct{ Cost *int }](t, []byte(ok(t, level, "mario solve --json --cost forward=0,back=0,fall=0")))[0]
		reached := 0
		rows := strings.Fields(level)
		for i, tiles := range rows {
			for x, tile := range tiles {
				if tile == 'o' && ok(t, level, fmt.Sprintf("mario reach --brief --to %d,%d", x+1, len(rows)-i)) == "True\n" {
					reached++
				}
			}
		}
		if !reflect.DeepEqual(row.Jumps, priced.Cost) || row.Reached != reached {
			t.Errorf("%s: %+v, want %v jumps and %d coins", name, row, priced.Cost, reached)
		}
	}
}

func TestReachDoubtsAGuessedStartOnlyIfHeIsWalledIn(t *testing.T) {
	for row, want := range map[string]string{"----------": "True\n", "--X-------": "False\n"} {
		for _, flags := range []string{"--to 5,2", "--to 5,2 --via 2,2", "", "--to 5,2 --rules classic"} {
			got := jumpgraph("XXXXXXXXXX\n"+row+"\nXXXXXXXXXX", strings.Fields("mario reach --brief "+flags)...)
			if got.out != want || strings.Contains(got.errs, "walled in") != (want == "False\n") {
				t.Errorf("%s with %q gives %+v", row, flags, got)
			}
		}
	}
}
