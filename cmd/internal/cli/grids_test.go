package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// rows turns the slashes of a grid into line ends.
func rows(grid string) string { return strings.ReplaceAll(grid, "/", "\n") + "\n" }

func TestMazesAreReadAsTheyWereMeant(t *testing.T) {
	const maze = "custom solve --rules maze --json"
	expectSamples(t, []sample{
		{maze, rows("S   G"), `"cost":4,`},
		{maze, rows("S . . G"), `"cost":3,`},
		{maze, rows("## ##/#S G#/## ##"), `"cost":2,`},
		{maze, rows("S #/# #/#   G"), `"cost":6,`},
		{maze, rows("S#G/   "), `"cost":4,`},
		{maze, rows("S   /### /G   "), `"cost":8,.*every row ends with a space`},
		{maze, rows("    #####/    S   #/    ### #/    G   #/    #####"), `"cost":8,.*skipped the spaces before`},
		{maze, rows("##### /#   S /# ### /#   G /##### "), `"cost":8,.*skipped the spaces after`},
		{maze, rows("S.#.G/..#../     "), `"reachable":false`},
		{"custom solve --rules keys", rows("xyz../S.#.G/..#.."), `1:1: "x" is not a cell.*exit 2`},
		{maze, `["S   G", "#####"]`, `"cost":4,`},
		{maze, rows("SXG"), `1:2: "X" is not a cell.*exit 2`},
		{maze, rows("SXG/..."), `1:2: "X" is not a cell.*exit 2`},
		{maze, rows("S1G"), `"1" is not a cell.*exit 2`},
		{maze, rows("█████/█S█G█/█████"), `"█" is not a cell.*exit 2`},
		{maze, rows("+-+-+/|S|G|/+-+-+"), `"\|" is not a cell.*exit 2`},
		{maze, rows("S#E/..."), `"E" is not a cell.*there is no goal.*exit 2`},
		{maze, rows("S#./..."), `there is no goal.*exit 2`},
		{"custom stats --rules maze --brief", rows("S#./..."), `^5 8\nexit 0`},
		{maze + " --goal 3,2", rows("S#./..."), `"cost":4,`},
		{maze, rows("Maze1/S###G/....."), `"cost":6,.*skipped the title "Maze1"`},
		{maze, rows("Stage #1/=====/2 5/S###G/....."), `"cost":6,.*skipped the title`},
		{maze, rows(",0,1,2/0,S,#,G/1,.,.,."), `"cost":4,`},
	})
	for _, name := range []string{"knight", "keys", "ladders", "mario", "rolling-ball"} {
		sampleGrid := ok(t, "", "custom rules --sample "+name)
		expectSamples(t, []sample{
			{"custom solve --rules " + name, strings.Replace(sampleGrid, "G", ".", 1), `there is no goal.*exit 2`},
			{"custom solve --rules " + name, strings.Replace(sampleGrid, ".", "?", 1), `"\?" is not a cell.*exit 2`},
		})
	}
}

func TestRuleFilesWithOtherCellsOrNone(t *testing.T) {
	source := ok(t, "", "custom rules maze")
	with := func(cells string) string { return strings.Replace(source, `cells = "#.SG"`, cells, 1) }
	inScratch(t, map[string]string{
		"none.star":     with(""),
		"computed.star": with(`cells = list("#.SG".elems())`),
		"grown.star":    with("cells = ['#', 'S', 'G']\ncells.append('.')"),
	})
	const solve = "custom solve --json --rules "
	expectSamples(t, []sample{
		{solve + "none.star", rows("No. 1/S###G/#####"), `1:1: this line looks like words.*exit 2`},
		{solve + "none.star", rows("S#G/.../Shortest: 4"), `3:1: this line looks like words.*exit 2`},
		{solve + "none.star", rows("S#G/# #/Shortest: 4"), `3:1: this line looks like words.*exit 2`},
		{solve + "none.star", rows("### #/#S G#/### #"), `"cost":2,`},
		{solve + "computed.star", rows("SXG"), `"X" is not a cell.*exit 2`},
		{solve + "grown.star", rows("S.G"), `"cost":2,`},
	})
}

func TestALoneSIsNeverABrickInSilence(t *testing.T) {
	const both = `could be a world in which S is the start, or.*tile map.*exit 2`
	expectSamples(t, []sample{
		{"mario solve", rows("S--G/XX-X"), both},
		{"mario solve", rows("S-o-/XXXX"), both},
		{"mario survey", rows("S---/XX-X"), both},
		{"mario solve --pad 2", rows("S--G/XX-X"), both},
		{"mario solve --json", `[["S--G", "XX-X"], ["----", "XXXX"]]`, both},
		{"mario solve --input-format world --json", rows("S--G/XXXX"), `"cost":3,.*"start":"1,2"`},
		{"mario solve --input-format tiles --json", rows("S--G/XXXX"), `"start":"1,3"`},
		{"mario solve --json", rows("--S-/----/XXXX"), `"input_format":"tiles".*exit 0`},
		{"mario survey --json", rows("S---/##-#"), `"reachable":false,"n":2,"m":1,.*exit 0`},
		{"mario survey --json", rows("S---/####"), `"reachable":true,"n":4,"m":3,.*exit 0`},
		{"mario survey --json", rows("--S-/----/----/####"), `"reachable":true,.*exit 0`},
		{"mario survey --json", rows("S---/]---/XXXX"), `"reachable":true,.*exit 0`},
		{"mario solve --pad 2 --json", rows("S---/##-#"), `"input_format":"world".*"start":"3,2"`},
		{"mario solve --json", rows("--------/-{--}---/XXXXXXXX"), `"route":\["2,2","5,2"\]`},
	})
}

func TestLeniencyCountsRealGapsPowerUpsAndFlowers(t *testing.T) {
	for level, leniency := range map[string]string{
		"M--------F/%%%%%%%%%%/||||||||||": "0",
		"M--------F/XX%%%%%%XX/XX||||||XX": "0",
		"M--------F/XXXXXXXXXX/----------": "0",
		"M--------F/%%%%--%%%%/||||--||||": "-0.25",
		"-?@U------/M--------F/XXXXXXXXXX": "0.3",
		"-Q!CS-----/M--------F/XXXXXXXXXX": "0",
		"---TT--tt-/M--TT--ttF/XXXXXXXXXX": "-0.05",
	} {
		expectSamples(t, []sample{{"mario survey --json", rows(level), `"leniency":` + leniency + ","}})
	}
}

func TestManyLevelsMayHaveFencesTitlesAndComments(t *testing.T) {
	const levels = "[\n{\"url\": \"http://a\", \"level\": [\"--\", \"XX\"]}, // the first\n[\"---\", \"XXX\"]\n]\n"
	const lines = "[\"--\", \"XX\"] // the first\n[\"---\", \"XXX\"]\n"
	for _, text := range []string{levels, lines} {
		for _, file := range []string{text, "```json\n" + text + "```\n", "// Two levels\n" + text, "My levels\n\n```\n" + text + "```"} {
			expectSamples(t, []sample{{"mario solve --json", file, `#1","reachable":true[^\n]*"farthest_column":2,[^\n]*\n[^\n]*#2","reachable":true[^\n]*"farthest_column":3,.*exit 0`}})
		}
	}
}

func TestRepairChangesOnlyTheEditedCells(t *testing.T) {
	const level = " --rules classic"
	inScratch(t, map[string]string{})
	// In each text, «a|b» is a before the repair, and b after it.
	for _, c := range []struct{ text, flags string }{
		{"\uFEFFMy world\r\n\r\nS.G // top\r\n#«.|#»#\r\nMETA a=1\r\n", ""},
		{"S;;G\n#;«|#»;#\n", ""},
		{"S\u00a0.\u00a0G\n#\u00a0«.|#»\u00a0#", ""},
		{"| S | . | G |\n|---|---|---|\n| # | «.|#» | # |\n", ""},
		{`[["S", 0, "G"], [1, «0|1», 1]]`, ""},
		{"array([[0., 0., 0.],\n       [1., «0|1»., 1.]])", " --start 1,2 --goal 3,2"},
		{"False,False,False\nTrue,«False|True»,True\n", " --start 1,2 --goal 3,2"},
		{`{"id": 7, "old": ["S.G", "#.#"], "level": ["S.G", "#«.|#»#"], "by": "me"}`, ""},
		{`{"level": "M\u002dF\nX«-|X»X\n"}`, level},
		{`{"scene": [[2, 2, 2], [0, «2|0», 0]], "caption": "a pit"}`, level + " --tile-order mariogan"},
		{"2.0e+00 2.0e+00 2.0e+00\n0.0e+00 «2|0».0e+00 0.0e+00\n", level + " --tile-order mariogan"},
		{`{"scene": ["000", "1«0|1»1"]}`, level + " --tile-order -#"},
		{"```json\r\n[[\"S.G\", \"#«.|#»#\"], // one\r\n [\"S.G\", \"###\"],\r\n [\"GS\", \"##\"], {\"level\": [\"S«#|.»G\", \"###\"]}]\r\n```\r\n", ""},
	} {
		choice := regexp.MustCompile(`«(.*?)\|(.*?)»`)
		before, want := choice.ReplaceAllString(c.text, "$1"), choice.ReplaceAllString(c.text, "$2")
		ok(t, before, "mario repair -o fixed"+c.flags)
		if got := string(testkit.Read(t, "fixed")); got != want {
			t.Errorf("%q becomes\n%q, want\n%q", before, got, want)
		}
	}
	expectSamples(t, []sample{
		{"mario repair -o fixed.json", rows("S.G/#.#"), "not JSON.*exit 2"},
		{"mario repair -o all.json", `[["S.G", "#.#"], ["S.G", "#"]]`, "all.json: note: not written.*exit 2"},
	})
	if batch.Exists("fixed.json") || batch.Exists("all.json") {
		t.Error("a file was written after an error")
	}
}

func TestTilesKeepTheFormOfTheirFile(t *testing.T) {
	const numbers, flags = `{"id": 1, "scene": [[2,2], [0,0]]}`, "mario export --format tiles "
	for _, c := range []struct{ text, flags, want string }{
		{"Level one\nM,-,F\nX,X,X\nMETA b\n", "--jump-height 0", "Level one\nM,x,F\nX,X,X\nMETA b\n"},
		{`[["M-F", "XXX"], {"level": "M-F\nXXX"}]`, "--jump-height 0", `[["MxF", "XXX"], {"level": "MxF\nXXX"}]`},
		{"[[False, False], [True, True]]", "--start 1,2 --goal 2,2", `[["x", "x"], [True, True]]`},
		{numbers, "--tile-order mariogan --show puzzle", numbers},
		{numbers, "--tile-order mariogan", `{"id": 1, "scene": [["x","x"], ["X","X"]]}`},
		{numbers, "--tile-order mariogan --show puzzle --plain", "--\nXX\n"},
	} {
		if got := ok(t, c.text, flags+c.flags); got != c.want {
			t.Errorf("%s with %q gives %s", c.text, c.flags, got)
		}
	}
}
