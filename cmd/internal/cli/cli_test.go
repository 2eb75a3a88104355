package cli

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

type result struct {
	out, errs string
	code      int
}

func jumpgraph(stdin string, args ...string) result {
	var out, errs bytes.Buffer
	code := Run(context.Background(), args, Process{Console: console.Console{Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &errs}})
	return result{out.String(), errs.String(), code}
}

// ok runs a command line that must succeed, and returns its output. Further arguments are not split.
func ok(t testing.TB, stdin, line string, more ...string) string {
	t.Helper()
	r := jumpgraph(stdin, append(strings.Fields(line), more...)...)
	if r.code != ExitAnswered {
		t.Fatalf("%s %q on %.80q: exit %d\n%s", line, more, stdin, r.code, r.errs)
	}
	return r.out
}

// A sample is a command line with its input. Its output, its errors and then "exit N" must match a pattern.
type sample struct{ line, stdin, want string }

func expectSamples(t *testing.T, samples []sample) {
	t.Helper()
	for _, s := range samples {
		r := jumpgraph(s.stdin, strings.Fields(s.line)...)
		if got := r.out + r.errs + "exit " + strconv.Itoa(r.code); !regexp.MustCompile("(?s)" + s.want).MatchString(got) {
			t.Errorf("%s on\n%s\ngives %s\nwant %s", s.line, s.stdin, got, s.want)
		}
	}
}

// inScratch moves the test to a folder with these files and the samples.
func inScratch(t testing.TB, files map[string]string) {
	t.Chdir(t.TempDir())
	samples, _ := filepath.Glob(testkit.Path("testdata", "*.*"))
	for _, sample := range samples {
		files[filepath.Base(sample)] = string(testkit.Read(t, sample))
	}
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnswers(t *testing.T) {
	inScratch(t, map[string]string{
		"pairs.csv":  "from,to\n\"1,2\",\"10,8\"\n(2, 2) -> (10, 8)\n",
		"answer.dot": `digraph { 0 -> 1 -> 2; 0 -> 2 [weight=0.5] }`,
	})
	for _, c := range []struct {
		line, stdin, want string
		code              int
	}{
		{"--version", "", "jumpgraph version", 0},
		{"completion bash", "", "complete", 0},
		{"__complete mario export --show p", "", "puzzle", 0},
		{"mario", "", "Available Commands", 0},
		{"slide solve 0 5 75 7 43 11", "", "Cheapest cost 23, in 3 moves\n  moves  SJJ\n", 0},
		{"slide solve [0, 5, 75] --brief", "", "75\n", 0},
		{"slide solve --json", "7", `{"puzzle":"slide","input":"stdin:1","reachable":true,"cost":7,"moves":[],"route":["0"],"n":1,"m":0}`, 0},
		{"slide solve 9223372036854775806 1 --brief", "", "9223372036854775807\n", 0},
		{"slide solve 7 --method dp --json", "", `"operations":0,"cost":7,"moves":[]}`, 0},
		{"river solve - river.txt --brief", "0 2", "False\nTrue\n", 0},
		{"river solve river-judge.txt --check", "", "True\nFalse\n", 1},
		{"river solve 0 2 --json", "", `"reachable":false,"cost":null,"moves":[],"route":[]`, 0},
		{"river solve 0 1 2 3 --cost longer=5,same=0 --json", "", `"cost":5,"moves":["longer","same","same"]`, 0},
		{"river solve 0 1 2 5 --method memo --check --json", "", `"reachable":false,"operations":3}`, 1},
		{"river solve river.txt --via 6 --brief", "", "False\n", 0},
		{"mario solve world.txt --goal 1,4 --goal 5,2 --start 2,2 --json", "", `"route":["2,2","3,2","4,2","5,2"]`, 0},
		{"mario solve world.txt --via 6,10 --json", "", `"5,8","6,10","7,10","8,6"`, 0},
		{"mario solve world.txt --rules platformer --json", "", `"input_format":"world","rules":"platformer"`, 0},
		{"mario solve level.txt --rules classic", "", "tiles, 64×11, classic rules", 0},
		{"mario solve level.txt --jump-height 1 --brief", "", "No path\n", 0},
		{"mario solve world.txt blocked.txt", "", "1 of 2 levels can be finished (50.0%)", 0},

		{"river reach river.txt --to 8", "", "Yes: 0:0 reaches 8", 0},
		{"river reach 0 1 2 5 --to 5 --check --json", "", `"from":"0:0","to":"5","reachable":false}`, 1},
		{"river reach river.txt --from 6:1 --list --json", "", `"to":null,"reachable":false,"nodes":["6:1","8:2"]`, 0},
		{"river reach river.txt --to 8 --via 6:1 --list --json", "", `"nodes":["0:0","1:1","3:2","5:2","6:1","8:2"]`, 0},
		{"mario reach world.txt --to 1,1 --brief", "", "False\n", 0},
		{"mario reach --to 4,2 --brief", "SG..\n####", "True\n", 0},
		{"mario reach --list --json", "S.\n##", `"reachable":null,"nodes":["1,2","2,2"]`, 0},
		{"mario reach world.txt --queries pairs.csv --check", "", "Yes: 1,2 reaches 10,8\nNo: 2,2 does not reach (10, 8)\n", 1},
		{"river reach river.txt --queries - --brief", "3:2,17\n6:1;17:5", "True\nFalse\n", 0},
		{"dot reach town.dot --queries - --brief", `"bus stop" mall` + "\nlake,home", "True\nFalse\n", 0},

		{"river export river.txt --via 5 --format json", "", `"title":"The routes through 5: n = 7, m = 6"`, 0},
		{"river export river.txt --via 6 --format json --check", "", `"title":"No route through 6"`, 1},

		{"mario stats --json", "S.\n##", `"n":2,"m":1,"kinds":{"fall":0,"forward":1,"jump":0}`, 0},
		{"river stats 0 1 2 5 --by-column --json", "", `{"column":2,"n":1,"m":0},{"column":5,"n":0,"m":0}]`, 0},
		{"slide stats 0 1 2 3 --json", "", `"bound_n":4,"bound_m":5`, 0},
		{"dot stats --brief", "digraph { b -> c; a -> b }", "3 2\n", 0},
		{"dot solve --start b --goal a --cost-attr label --json", "digraph { a -> b; b -> a [label=7] }", `"cost":7`, 0},

		{"river explain river.txt --json", "", `"routes":"1","routes_log10":0,"traps":["6:3","6:1","8:2"],"must_pass":["0:0","1:1"`, 0},
		{"river explain 0 2 --json", "", `"routes":"0","routes_log10":null,"traps":["0:0"],"must_pass":[]`, 0},
		{"dot explain town.dot --json", "", `"routes":null,"routes_log10":null,"traps":["lake","swamp"],"must_pass":["home","school"]`, 0},
		{"dot explain town.dot --start lake", "", "ends in a cycle", 0},
		{"dot explain --start a --goal c", "digraph { a -> b; c }", "no edge leaves b", 0},
		{"slide routes 0 1 2 --json", "", `"rank":2,"cost":3,"moves":["slide","slide"],"route":["0","1","2"]}`, 0},
		{"river routes 0 2 --check", "", "False", 1},

		{"slide verify board.txt --moves sjj --check --json", "", `"legal":true,"reaches_goal":true,"cost":23,"optimal":true,"cheapest":23,"step":null,"rule":null`, 0},
		{"slide verify board.txt --moves jump,slide,jump --check", "", "70 more", 1},
		{"slide verify board.txt --moves JSJ --check --any-route", "", "not optimal", 0},
		{"slide verify board.txt --moves JJJ --json", "", `"legal":false,"reaches_goal":false,"cost":null,"optimal":false,"cheapest":23,"step":3`, 0},
		{"slide verify board.txt --route 0,2", "", "ends on 2", 0},
		{"slide verify 0 1 2 --graph answer.dot --check --json", "", `"correct":true,"missing_vertices":[]`, 0},
		{"slide verify 0 1 2 3 --graph answer.dot --check", "", "missing edges     1 → 3,  2 → 3", 1},

		{"mario repair --json", "S.G\n#.#", `"edits":[{"field":"2,1","set":"brick"}],"world":["S.G","###"]`, 0},
		{"mario repair --json --check", "G.S\n###", `"edits":null`, 1},
		{"mario repair world.txt --json", "", `"edits":[]`, 0},
		{"slide study --sizes 6 --family random --json", "", `"recursive_calls":"9","calls_counted":true,"dp_iterations":3`, 0},
		{"slide study --sizes 1..2 --format csv", "", "random,1,1,0,0.00,0,0,1,0,200,1,1,0,0,,,1,0,true,,1,1,1,0,0,0,1,unclear,unclear\n", 0},
		{"river study --sizes 50 --family trap", "", "*46863269022", 0},
	} {
		if r := jumpgraph(c.stdin, strings.Fields(c.line)...); r.code != c.code || !strings.Contains(r.out, c.want) {
			t.Errorf("%s: exit %d, want %d and %q\n%s%s", c.line, r.code, c.code, c.want, r.out, r.errs)
		}
	}
}

func TestErrors(t *testing.T) {
	inScratch(t, map[string]string{"bad.txt": "Board\n0 5 7x 3\n", "pairs.txt": "1,2 2,2\n1,2 99,9\n", "empty/notes.md": ""})
	for _, c := range []struct{ line, stdin, want string }{
		{"slide solve bad.txt", "", "bad.txt:2:5: \"7x\" is not a whole number\n    0 5 7x 3\n        ^\n"},
		{"slide solve 0 5 7x", "", "arguments:1:5:"},
		{"slide solve 0 -5", "", "-5 is negative"},
		{"slide solve 1.txt", "", "1.txt: no such file"},
		{"slide solve - -", "", "only once"},
		{"slide solve empty", "", "contains no file"},
		{"slide solve 9223372036854775807 1", "", "arguments:1: the total cost is larger than the limit of 2^63-1"},
		{"slide solve 0 1 --cost jump=2", "", "unknown flag"},
		{"slide solve 0 1 --json --brief", "", "--brief and --json cannot be used together"},
		{"slide solve 0 1 --table", "", "--method dp"},
		{"slide solve 0 1 --method memo", "", "one of recursive, dp"},
		{"slide solve 0 1 --max-nodes 0", "", "1 or more"},
		{"slide solv 0 1 --json", "", "the verbs are solve, reach"},
		{"dot gen", "", `must be a verb, not "gen"`},
		{"solve world.txt", "", "the puzzles are river, slide, mario, dot"},
		{"solve world.txt", "", kind.All()[len(kind.All())-1].About().Name + "\n"}, // and no other command after them
		{"mario gen 5", "", "--size"},
		{"mario gen --seed -1", "", "not a valid number"},
		{"mario solve world.txt --start 0,0", "", "0,0 is outside"},
		{"mario solve world.txt -o world.png", "", "to draw a picture, use export"},
		{"mario reach world.txt --queries pairs.txt -o pairs.txt", "", "would replace the input"},
		{"slide reach 0 1 2 --to 1 --to 2", "", "only once"},
		{"slide verify board.txt --moves SJX", "", `move 3 is "X"`},
		{"river solve 0 3 1", "", "arguments:1:5: stone number 3"},
		{"river solve river.txt --max-nodes 5", "", "limit of 5 vertices; --max-nodes"},
		{"river solve 0 1 --cost jump=2", "", "the moves are longer, same, shorter"},
		{"river solve 0 1 --cost same=-1", "", "whole number"},
		{"river solve 0 1 --method sets --via 1", "", "builds no graph"},
		{"slide solve 0 1 2 3 4 5 6 7 --method recursive --max-operations 9", "", "calls, so use --method dp; --max-operations"},
		{"river solve 0 1 2 3 4 5 6 99 --method recursive --max-operations 9", "", "calls, so use --method memo; --max-operations"},
		{"river reach 0 1 --to 2", "", "no stone at 2"},
		{"river reach river.txt --from 6", "", "such as 6:3 or 6:1"},
		{"mario solve", "..G\n###", "stdin:1: there is no start; mark one with S, or give --start"},
		{"mario solve", "S..\n###", "there is no goal; mark one with G, or give --goal"},
		{"mario solve world.txt --start 1", "", "write x,y"},
		{"mario solve world.txt --via 0,0", "", "--via: 0,0 is outside"},
		{"mario solve level.txt --max-operations 100", "", "--max-operations"},
		{"mario reach world.txt --from 1,1", "", "--from: 1,1 is a brick"},
		{"river reach 0 1 9 --from 9", "", "as stone:jump"},
		{"mario stats --all", "..\n..", "no field that Mario can stand on"},
		{"dot reach --to c", "digraph { a -> c; b -> c }", "--start NAME"},
		{"dot stats --by-column", "digraph { a -> c; b -> c }", "there is no start; give --start"},
		{"dot export --via a --goal c", "digraph { a -> c; b -> c }", "--start NAME"},
		{"river stats 0 1 2 3 4 5 --all --max-nodes 15", "", "limit of 15 vertices"},
		{"mario reach --queries -", "", "both come from standard input"},
		{"mario routes world.txt -k -1", "", "1 or more"},
		{"mario verify world.txt --moves hop", "", "the moves are forward, jump, fall"},
		{"mario verify world.txt --route 1,2;77,2", "", "77,2 is outside"},
		{"mario verify world.txt", "", "give --moves, --route or --graph"},
		{"mario verify level.txt --moves jump", "", "--route"},
		{"mario repair world.txt -o ./world.txt", "", "would replace the input"},
		{"mario export world.txt -o world.gif", "", "no format \"gif\""},
		{"mario export world.txt -o nowhere/world.png", "", "cannot write nowhere/world.png"},
		{"mario export world.txt --columns 5..2", "", "--columns"},
		{"mario export world.txt blocked.txt --format svg", "", "give -o a folder"},
		{"river export river-judge.txt --format svg", "", "give -o a folder"},
		{"slide export --format png", strings.Repeat("1 ", 3000), "--columns A..B"},
		{"mario gen --family castle", "", "playable, blocked, shelves, alternating, random"},
		{"mario gen --size 1", "", "sizes from 2 to 5000"},
		{"mario gen --family random --density 2", "", "from 0 to 1"},
		{"mario study --family castle", "", "playable, blocked"},
		{"mario study --sizes 1..99999999999", "", "sizes from 1 to 5000"},
		{"mario study --sizes 2 --family blocked", "", "sizes from 3 to 5000"},
		{"dot solve", "digraph { a -> b -> a }", "--start NAME"},
		{"dot solve", "digraph { a -> b }", "--goal NAME"},
		{"dot export town.dot --show puzzle", "", "no puzzle to show alone"},
		{"dot export town.dot -o .", "", "town.dot is an input"},
		{"mario solve world.txt --rules=", "", "one of classic, platformer"},
		{"slide solve 0 1 --method=", "", "one of recursive, dp"},
		{"mario export world.txt --format=", "", "one of dot, graphml"},
		{"mario gen --family=", "", "one of playable"},
		{"mario gen --density 0.5", "", "only for --family random"},
		{"mario export world.txt --plain --format svg", "", "only for DOT"},
		{"dot export --format svg --goal b", "digraph { a -> b [weight=high] }", "is not a number"},
		{"dot export --format json", "digraph { a -> b [weight=high] }", "is not a number"},
		{"mario export world.txt --width 7", "", "followed by cm, mm, in or pt"},
		{"mario export world.txt --width 7px", "", "followed by cm"},
		{"mario export world.txt --width 1cm", "", "from 2 cm to 200 in"},
		{"mario export world.txt --width 0cm", "", "more than 0"},
		{"mario export world.txt --wrap 0", "", "1 or more"},
		{"mario export world.txt --hide grid", "", "title, legend, scenery, axes, names"},
		{"mario export world.txt --width 7cm --format csv", "", "--width and --wrap work only for pictures"},
		{"mario export world.txt --hide title --format json", "", "contains only data"},
		{"mario export world.txt --show puzzle --format mermaid", "", "only the graph"},
		{"mario export level.txt --show graph --format mermaid", "", "limit of 500 edges"},
		{"slide export --format pdf --width 7cm --wrap 1", strings.Repeat("1 ", 1000), "its page would be"},
		{"mario export --via 2,2", "S.\n##", "there is no goal"},
		{"mario reach", "S.\n##", "there is no goal"},
		{"mario solve --brief", "S.\n##", "there is no goal"},
		{"slide solve 9223372036854775807 1 --brief", "", "the total cost is larger"},
		{"slide study --seeds 0", "", "from 1 to 1000"},
		{"slide study --sizes 1..1001", "", "at most 1000 sizes"},
		{"slide verify 0 1 --moves S --route 0,1", "", "--moves and --route cannot be used together"},
		{"slide verify 0 1 --graph -", "digraph { 0 -> 1 }\ndigraph { 0 }", "stdin:2: "},
		{"dot verify --moves step", "digraph { a [start=true, goal=true] }", "this graph has no moves"},
		{"dot solve town.dot --goal zoo", "", "no node is named \"zoo\""},
	} {
		if r := jumpgraph(c.stdin, strings.Fields(c.line)...); r.code != ExitError || !strings.Contains(r.errs, c.want) || r.out != "" {
			t.Errorf("%s: exit %d, want %q\n%s%s", c.line, r.code, c.want, r.out, r.errs)
		}
	}
}

func TestAHugeFileOfAFlagIsRejectdUnread(t *testing.T) {
	inScratch(t, map[string]string{"huge.txt": ""})
	if err := os.Truncate("huge.txt", 1<<30+1); err != nil { // The file is sparse, and takes no room.
		t.Fatal(err)
	}
	const want = "--queries: huge.txt: the input is larger than the limit of 1024 MiB"
	if r := jumpgraph("0 1", "slide", "reach", "--queries", "huge.txt"); r.code != ExitError || !strings.Contains(r.errs, want) {
		t.Errorf("exit %d: %s", r.code, r.errs)
	}
}

func TestNotesGoToStandardError(t *testing.T) {
	for _, c := range []struct{ line, stdin, want string }{
		{"slide solve", "My board\n0 1", `stdin: note: skipped the title "My board" on line 1`},
		{"river routes --json", "0 1\n0 2", "no route in the puzzle on line 2"},
		{"mario solve", "S.\n.G\n##", "the start 1,3 is in mid-air"},
		{"mario solve", "S.G\n#=#", "the = on line 2 is a one-way platform"},
		{"mario solve", "XX-\n-X-\nXXX", "--start"},
		{"mario solve", "-S-o\n----\n#X##", "tile map because of the 'o' on line 1"},
		{"river verify 0 1 --graph -", "digraph { 0:0 -> 1:1 }", "put it in quotes"},
		{"mario solve --via 3,3", "--o--\n-----\nXXXXX", "--via needs a place where a move ends"},
		{"dot export --format svg", "digraph { a -> b [weight=high] }", `no costs are drawn, because of line 1:26: the weight "high" is not a number`},
		{"dot export --format svg --width 2cm", "digraph { alpha -> {beta gamma} -> delta -> epsilon }", "no room for the names"},
		{"slide export --format tikz --width 3cm", strings.Repeat("1000000 ", 40), "no room for the numbers in the cells"},
		{"slide export --show puzzle --via 1", "0 1 2", "--via has no effect"},
		{"dot solve --goal b", "digraph { a -> b }", `starting at "a"`},
		{"dot solve --start a --goal b", "digraph { a -> b; c }", "leave out 1 node"},
	} {
		if r := jumpgraph(c.stdin, strings.Fields(c.line)...); r.code != 0 || !strings.Contains(r.errs, c.want) || strings.Contains(r.out, "note") {
			t.Errorf("%s: exit %d, want %q\n%s%s", c.line, r.code, c.want, r.out, r.errs)
		}
	}
}

func TestATerminalGetsTheWorldInColour(t *testing.T) {
	args := []string{"mario", "solve", testkit.Path("testdata", "level.txt")}
	var out bytes.Buffer
	Run(t.Context(), args, Process{Console: console.Console{Stdout: &out, Stderr: &out, Columns: 80, HasColor: true}})
	if text := out.String(); !strings.Contains(text, "\x1b[") || !strings.Contains(text, "↗") || strings.Count(text, "   1 │") != 2 {
		t.Errorf("want two coloured panels with the route:\n%s", text)
	}
	if text := jumpgraph("", args...).out; strings.Contains(text, "\x1b") || strings.Contains(text, "│") {
		t.Errorf("a pipe got:\n%s", text)
	}
}

func TestEachFamilyKeepsItsOutput(t *testing.T) {
	var all strings.Builder
	for _, k := range kind.All() {
		generator, isGenerator := k.(kind.Generator)
		if !isGenerator || generator.Families() == nil {
			continue
		}
		for _, family := range generator.Families().Families {
			size := map[string]string{"mario": "16", "river": "120", "slide": "20"}[k.About().Name]
			line := k.About().Name + " gen --seed 7 --size " + size + " --family " + family.Name
			all.WriteString(line + "\n" + ok(t, "", line) + "\n")
		}
	}
	testkit.Golden(t, "families.txt", []byte(all.String()))
}

func TestIntegerFlagsAreDecimal(t *testing.T) {
	for typed, same := range map[string]string{
		"--seed 010": "--seed 10", "--seed 09": "--seed 9", "--seed 00": "--seed 0", "--seed 0x10": "--seed 16", "--size 012": "--size 12",
	} {
		if r := jumpgraph("", strings.Fields("mario gen "+typed)...); r.out != ok(t, "", "mario gen "+same) || r.errs != "" {
			t.Errorf("%s: want %s\n%s%s", typed, same, r.out, r.errs)
		}
	}
	if got := ok(t, "", "slide routes 0 1 2 3 4 5 6 7 8 -k 010"); strings.Count(got, "Route") != 10 {
		t.Errorf("-k 010 gives\n%s", got)
	}
}

func TestNamesCannotSteerTheTerminal(t *testing.T) {
	const graph = "digraph { \"a\u202eb\" -> \"c\x1b[2J\u2066\" -> d [kind=\"k\u009b\"]; d [goal=true] }"
	for _, line := range []string{"solve", "solve --json", "routes --json", "stats", "reach --list", "export", "export --format csv", "solve --goal \u202e"} {
		var out bytes.Buffer
		Run(t.Context(), strings.Fields("dot "+line), Process{Console: console.Console{Stdin: strings.NewReader(graph), Stdout: &out, Stderr: &out, Columns: 80}})
		if strings.ContainsAny(out.String(), "\u202e\u2066\x1b\u009b") {
			t.Errorf("%s prints %q", line, &out)
		}
	}
	if piped := ok(t, graph, "dot export --format csv"); !strings.Contains(piped, "a\u202eb") {
		t.Errorf("a pipe must get names as they are, but got %q", piped)
	}
}
