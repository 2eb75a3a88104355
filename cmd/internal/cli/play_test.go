package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// gapLevel has a run-up and a gap, with sky enough for a jump.
func gapLevel(runUp, gap int) string {
	ground := strings.Repeat("X", runUp) + strings.Repeat("-", gap) + "XXXXXXXX"
	sky := strings.Repeat("-", len(ground))
	return strings.Repeat(sky+"\n", 5) + "M" + sky[2:] + "F\n" + ground + "\n"
}

var oneOfEachVerdict = map[string]string{"a.txt": gapLevel(12, 11), "b.txt": gapLevel(12, 12), "c.txt": gapLevel(1, 11)}

func expectParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in\n%s", part, text)
		}
	}
}

func TestPlayGivesEachVerdict(t *testing.T) {
	inScratch(t, oneOfEachVerdict)
	lines := strings.Split(ok(t, "", "mario play a.txt b.txt c.txt --json"), "\n")
	expectParts(t, lines[0], `"verdict":"finished","reachable":true,"buttons":["`, `"farthest_column":31,`)
	expectParts(t, lines[1], `"verdict":"impossible","reachable":false,"buttons":[],"frames":null,"farthest_column":12,"unless_wall_clip":false,"enemies_ignored":0,"start":"1,2","exit":"32,2"}`)
	expectParts(t, lines[2], `"verdict":"not found","reachable":null,"buttons":[],"frames":null,"farthest_column":1,`)
	expectParts(t, ok(t, "", "mario play a.txt b.txt c.txt --brief"), "finished\nimpossible\nnot found\n")
	expectParts(t, ok(t, "", "mario play a.txt b.txt c.txt"), "b.txt  impossible       -     12 of 32", "1 of 3 levels", "1 impossible and 1 not found")
	expectParts(t, ok(t, "", "mario play b.txt"), "no further than column 12 of 32")
	expectParts(t, ok(t, "", "mario play c.txt"), "as far as column 1 of 20", "--effort 2")
	for file, want := range map[string]int{"a.txt": 0, "b.txt": ExitNo, "c.txt": ExitNo} {
		for _, verb := range []string{"play", "survey --play", "export --play --format svg", "export --play --format tiles"} {
			if got := jumpgraph("", strings.Fields("mario "+verb+" --check "+file)...).code; got != want {
				t.Errorf("%s of %s exits with %d, want %d", verb, file, got, want)
			}
		}
	}
}

func TestVerifyReplaysWhatPlayPrints(t *testing.T) {
	level := gapLevel(12, 11)
	found := testkit.JSONLines[struct {
		Buttons []string
		Frames  int
	}](t, []byte(ok(t, level, "mario play --json")))[0]
	typed := regexp.MustCompile(`buttons +(\S+)`).FindStringSubmatch(ok(t, level, "mario play"))[1]
	pasted, _ := json.Marshal(found.Buttons)
	for _, buttons := range []string{strings.Join(found.Buttons, ","), strings.Join(found.Buttons, "\n"), string(pasted), typed} {
		want := fmt.Sprintf(`"status":"win","frames":%d,"x":480,`, found.Frames)
		expectParts(t, ok(t, level, "mario verify --json --check --buttons", buttons), want)
	}
	if len(found.Buttons) != found.Frames {
		t.Errorf("%d frames have %d buttons", found.Frames, len(found.Buttons))
	}
	expectParts(t, ok(t, level, "mario verify --json --buttons R,R"), `"status":"running","frames":2,"x":9.734,"y":95,"enemies_ignored":0}`)
	expectParts(t, jumpgraph(level, "mario", "verify", "--buttons", "R", "--glide", "1").errs, "no effect")
	lost := jumpgraph(level, "mario", "verify", "--check", "--buttons", "RBx90")
	expectParts(t, fmt.Sprint(lost.code, lost.out, lost.errs), "1Loses after", "of 90 frames")
	expectParts(t, ok(t, level, "mario verify --buttons", ""), "after 0 frames")
	expectParts(t, ok(t, level, "mario verify --buttons", `[""]`), "after 1 frame")
	expectParts(t, jumpgraph(level, "mario", "verify", "--buttons", ",Jx4").errs, "first 2 frames")
	if inTime := jumpgraph(level, "mario", "verify", "--buttons", ",,Jx4"); inTime.errs != "" || strings.Contains(inTime.out, "y = 95,") {
		t.Errorf("a jump in the third frame gives %+v", inTime)
	}
}

func TestVerifyGivesTheEnginesNumbers(t *testing.T) {
	type trace struct {
		Level, Buttons []string
		X, Y           []float32
		Status         string
	}
	for _, want := range testkit.JSONLines[trace](t, testkit.Read(t, testkit.Path("testdata", "physics", "traces.jsonl"))) {
		replayed := jumpgraph(strings.Join(want.Level, "\n"), "mario", "verify", "--json", "--buttons", strings.Join(want.Buttons, ","))
		var got verb.Replay
		last := len(want.X) - 1
		if json.Unmarshal([]byte(replayed.out), &got) != nil || got.Status != want.Status || got.Frames != last+1 || got.X != want.X[last] || got.Y != want.Y[last] {
			t.Errorf("%+v for\n%s", replayed, strings.Join(want.Level, "\n"))
		}
	}
}

func TestNoPathOnATileMapPointsToPlay(t *testing.T) {
	inScratch(t, oneOfEachVerdict)
	for line, isDue := range map[string]bool{
		"solve a.txt": true, "explain a.txt": true, "solve a.txt b.txt": true, "survey a.txt": true,
		"solve a.txt --glide 9": false, "solve a.txt --rules classic": false, "solve a.txt --json": false, "solve a.txt --brief": false,
		"survey a.txt --play": false,
	} {
		if got := ok(t, "", "mario "+line); (strings.Contains(got, "mario play") || strings.Contains(got, "--play")) != isDue {
			t.Errorf("%s prints\n%s", line, got)
		}
	}
}

func TestPlayTellsWhereTheEngineReadsALevelOtherwise(t *testing.T) {
	const noFloor = "--------------\n--------------\n-------------F\n----------XXXX"
	for _, c := range []struct{ level, flags, stdout, stderr string }{
		{noFloor, "", "Impossible", "puts Mario at 1,5"},
		{noFloor, "--start 11,2", "from 11,2", ""},
		{noFloor, "--pad 3", "Finished", ""},
		{"XXXXXXXXXX\n-X--------\nXXXXXXXXXX", "", "Impossible", "the guessed start 1,2 is walled in"},
		{strings.Repeat("----------------------\n", 7) + "XX--------------------", "", "Impossible", ""},
		{strings.Repeat("---X\n", 5) + "M--X\nXXXX", "", "Finished", "through the brick 4,6"},
		{"...G\nS...\n####", "", "Finished", "any height in column 4"},
		{"F--M\nXXXX", "", "Finished in 0 frames", "has won before he moves"},
		{"------\n" + strings.Repeat("X-XXX-\n", 4) + "XMXXXF\nXXXXXX", "--json", `"unless_wall_clip":true`, "wall clips"},
	} {
		got := jumpgraph(c.level, strings.Fields("mario play "+c.flags)...)
		expectParts(t, got.out, c.stdout)
		expectParts(t, got.errs, c.stderr)
		if c.stderr == "" && got.errs != "" {
			t.Errorf("%s notes %s", c.flags, got.errs)
		}
	}
}

func TestMistakesAboutPlays(t *testing.T) {
	for line, cause := range map[string]string{
		"play --effort 0":                       "from 1 to 8",
		"play --glide 1":                        "unknown flag",
		"play --start 1,1":                      "1,1 is a brick",
		"play --goal 3,2 --goal 5,2":            "exit is a single column",
		"survey --effort 2":                     "--effort works only with --play",
		"export --play --format json":           "--show graph",
		"export --play --plain":                 "--show graph",
		"export --play --plain --format svg":    "only for DOT",
		"verify --buttons [\"R\"":               "must be complete",
		"export --play --show puzzle":           "cannot be used together",
		"export --play --via 2,2":               "cannot be used together",
		"verify --buttons R,A":                  `--buttons: entry 2 is "A"`,
		"verify --buttons R --moves forward":    "cannot be used together",
		"export --play --format tiles --wrap 3": "cannot be used with the format tiles",
	} {
		got := jumpgraph(gapLevel(3, 3), strings.Fields("mario "+line)...)
		if got.code != ExitError || got.out != "" || !strings.Contains(got.errs, cause) {
			t.Errorf("%s gives %+v", line, got)
		}
	}
}

func TestAPlayIsDrawnInEveryPictureFormat(t *testing.T) {
	level := gapLevel(12, 11)
	frames := testkit.JSONLines[struct{ Frames int }](t, []byte(ok(t, level, "mario play --json")))[0].Frames
	for _, format := range slices.Concat(verb.PictureFormats, []string{"tikz", "dot"}) {
		bare := ok(t, level, "mario export --show puzzle --title T --format "+format)
		if drawn := ok(t, level, "mario export --play --title T --format "+format); len(drawn) < len(bare)+10*frames {
			t.Errorf("%s has %d bytes with the play, and %d without", format, len(drawn), len(bare))
		}
	}
	dot := regexp.MustCompile(`<ellipse [^>]*fill="#0072B2"`)
	for _, flags := range []string{"", "--wrap 7"} {
		const inLegend = 3
		if dots := len(dot.FindAllString(ok(t, level, "mario export --play --format svg "+flags), -1)); dots != frames+1+inLegend {
			t.Errorf("%d dots for %d frames with %q", dots, frames, flags)
		}
	}
	expectParts(t, ok(t, gapLevel(12, 12), "mario export --play --format svg"), "Impossible", "progress ends at column 12")
	expectParts(t, ok(t, gapLevel(1, 11), "mario export --play --format svg"), "Not found", "as far as column 1 of 20", "attempt, with", "goal, not reached")
	expectParts(t, ok(t, level, "mario export --play --format svg"), "play, with", ">goal<")
	expectParts(t, ok(t, level, "mario export --play --show graph --format svg"), "The envelope")
	expectParts(t, ok(t, gapLevel(2, 30), "mario export --play --show graph --format csv"), "flight")
}

func TestAPlayIsMarkedInTheTilesWithoutABreak(t *testing.T) {
	level := "XXXXXX\nM--XXX\n" + strings.Repeat("XX-XX-\n", 30) + "XX---F\nXXXXXX\n"
	marked := strings.Split(ok(t, level, "mario export --play --format tiles"), "\n")
	for _, row := range marked[1:33] {
		if row[2] != 'x' {
			t.Fatalf("the fall has a break in\n%s", strings.Join(marked, "\n"))
		}
	}
	if again := strings.ReplaceAll(strings.Join(marked, "\n"), "x", "-"); again != level {
		t.Errorf("other tiles have changed:\n%s", again)
	}
}

func TestSurveyAddsTheVerdictOnlyWhenAsked(t *testing.T) {
	inScratch(t, oneOfEachVerdict)
	ok(t, "", "mario survey a.txt b.txt c.txt --play -o played.csv")
	table, _ := os.ReadFile("played.csv")
	if !regexp.MustCompile(`density,verdict,frames,enemies_ignored,unless_wall_clip\n.*,finished,\d+,0,false\n.*,impossible,,0,false\n.*,not found,,0,false\n`).Match(table) {
		t.Errorf("the table is\n%s", table)
	}
	expectParts(t, ok(t, "", "mario survey a.txt b.txt --play"), "finished  impossible  not found", "50.0%     50.0%       0.0%")
	expectParts(t, ok(t, "", "mario survey b.txt --play --json"), `"verdict":"impossible","frames":null,"enemies_ignored":0,`)
	ok(t, "", "mario survey a.txt b.txt --play -o range.svg")
	expectParts(t, string(testkit.Read(t, "range.svg")), "1 of 2 finished, terrain only")
	if notes := jumpgraph("XXXXXXXXXX\n-X--------\nXXXXXXXXXX", "mario", "survey", "--play").errs; strings.Count(notes, "walled in") != 1 {
		t.Errorf("the notes are\n%s", notes)
	}
	if plain := ok(t, "", "mario survey b.txt --json"); strings.Contains(plain, "verdict") {
		t.Error(plain)
	}
}

func TestAPlaySaysThatItIsAVerdictOnTheTerrain(t *testing.T) {
	const level = "-----------\nM-g-TT-E-kF\n-XX-TT-XX--\nXXXXXXXXXXX"
	const shaft = "------\n------\nX-XXX-\nX-XXX-\nX-XXX-\nX-XXX-\nXMXXXF\nXXXXXX"
	inScratch(t, map[string]string{"a.txt": level, "b.txt": shaft})
	expectSamples(t, []sample{
		{"mario play", level, `^Finished in \d+ frames \(terrain only, 4 enemies left out\)\n`},
		{"mario play --json", level, `"enemies_ignored":4`},
		{"mario play", shaft, `^Impossible without a wall clip \(terrain only, 0 enemies left out\)\n`},
		{"mario play a.txt b.txt", "", `^level +terrain .*enemies left out\n.* 4\n.*wall clip`},
		{"mario verify --buttons R", level, `^[^\n]*terrain only, 4 enemies`},
		{"mario survey --play", level, `only the terrain, with 4 enemies left out`},
		{"mario export --play --format svg", level, `terrain`},
		{"mario play --help", "", `^[^\n]*terrain`},
	})
}
