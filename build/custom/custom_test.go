package custom_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func read(t testing.TB, source, input string, settings custom.Settings) (*custom.Puzzle, error) {
	rules, err := custom.Compile("my.star", strings.NewReader(source))
	if err != nil {
		return nil, err
	}
	_, puzzles, err := rules.Read(t.Context(), strings.NewReader(input), settings)
	if err != nil {
		return nil, err
	}
	first := slices.Collect(puzzles)[0]
	return first.Puzzle, first.Err
}

func builtIn(t testing.TB, name, input string, options map[string]string) *custom.Puzzle {
	t.Helper()
	files := custom.BuiltIn()
	file := files[slices.IndexFunc(files, func(f custom.File) bool { return f.Name == name })]
	p, err := read(t, file.Source, input, custom.Settings{Options: options})
	if err != nil {
		t.Fatalf("%s on\n%s\n%v", name, input, err)
	}
	return p
}

func TestErrorsSayWhereAndWhatToWrite(t *testing.T) {
	const head = "start = (1, 1)\ndef moves(x, y):\n    "
	for source, want := range map[string]string{
		head + `move("a", x)`:        "my.star:3: at the state 1,1: this move leads to a state of 1 part, but start has 2; give every part",
		head + `move("a", (x, y))`:   "give the parts one by one",
		head + `move("a", x, y, 3)`:  "write cost= before it",
		head + `move("a", x, [y])`:   "my.star:3: at the state 1,1: a part of a state is an integer, a string, a bool or a tuple, but [1] is a list; put it in tuple(",
		head + `move("a", x / 2, y)`: "divide with //",
		head + `move("a", x + 1, y, cost=1 if x < 3 else float("-inf"))`: "my.star:3: at the state 3,1: the cost -inf is not a number",
		head + `move("a", x, y, cost="2")`:                               "put it in int(",
		head + `move(x, y)`:                                              "begins with the name of its kind",
		head + `return [(x, y)]`:                                         "my.star:2: at the state 1,1: moves returns",
		head + `move("k%d" % x, x + 1, y)`:                               "256 kinds",
		head + `move("a", x * 2, y)`:                                     "2^63-1",
		head + `move("a", x, str(y) + "abc")`:                            "longer than the limit of 1000 bytes",
		head + `if 0 <= x < 3: pass`:                                     "3:16: comparisons cannot be chained; for 0 <= i < n, write 0 <= i and i < n",
		head + `if x is None: pass`:                                      "write == None",
		head + `if x is not None: pass`:                                  "write == None",
		head + `for c in "ab": pass`:                                     `my.star:3: at the state 1,1: a string cannot be looped over; write "ab".codepoints()`,
		head + `sorted("ab")`:                                            "codepoints",
		head + `print(f"{x}")`:                                           "no f-strings",
		head + `z = f'{x}'`:                                              "no f-strings",
		head + `z = x ** 2`:                                              "there is no **",
		head + `z = {1, 2}`:                                              "set([1, 2])",
		head + `any(i for i in [x])`:                                     "no generators",
		head + `yield x`:                                                 "no yield",
		head + "if x\n        pass":                                      "3:9: this line needs a colon",
		head + `z = true`:                                                "with a capital",
		head + `moves(x, y)`:                                             "cannot call itself",
		head + "seen.append(x)\nseen = []":                               "cannot change a global",
		head + `grid[x][y]`:                                              "and not grid[1]",
		head + "pass\ndef goal(x, y): x == 2":                            "my.star:4: goal has no return",
		`start = grid.find("S")`:                                         "write [0] after it",
		"def make():\n    def ok(): return ok\n    return ok\nok = make()": "my.star:4: ok cannot be used",
		"t = ()\nfor i in range(99999): t = (t,)":                          "nested too deep",
		head + `int(grid[x, 9])`:                                           "outside the grid is None",
		head + `fail("no", x)`:                                             "my.star:3: at the state 1,1: no 1",
		head + `grid, numbers`:                                             "numbers or grid, but not both",
		head + "pass\ngoal = (2, 2)":                                       "my.star:4: goal must be a function",
		head + "pass\ndef goal(s): pass":                                   "my.star:4: goal must take an argument for each part",
		head + "pass\ndef place(x, y): return 'a'":                         "my.star:4: at the state 1,1: place returns",
		head + "pass\nstart_cost = None":                                   "my.star:4: in start_cost, the cost None is not a number",
		head + "pass\nmove('a', 1, 2)":                                     "my.star:4: move can be called only from moves",
		head + "move('a', x, 2)\ndef name(x, y): return x":                 `my.star:4: the states (1, 1) and (1, 2) are both named "1"`,
		head + `move("a", "1", y)`:                                         `the states (1, 1) and ("1", 1) are both named "1,1"`,
		"def moves(x): pass":                                               "my.star: there is no start",
		"start = 0":                                                        "my.star: there is no function moves",
		"start = [1, 2]":                                                   "my.star:1: in start, a part of a state",
		`start = grid.find("Q")[0]`:                                        "the grid does not contain the cell that this line looks for",
		head + "move('a', (x, y)\n    z = 1\n    move('b', x, y)":          "3:9: this ( is never closed",
		head + "z = [1, (2, 3]\n    # )":                                   "3:13: this ( is never closed",
		"start = (1, ')'\ndef moves(x, y): pass":                           "1:9: this ( is never closed",
		"cells = 'S' + '.'\n" + head + "grid":                              `2:2: "G" is not a cell`,
		"cells = option('cells', 'SG')\n" + head + "grid":                  `1:2: "." is not a cell`,
		"import os":               "cannot import anything",
		`load("other.star", "x")`: "cannot load",
		`open("secret")`:          "not available in a rule file",
		`time.now()`:              "undefined: time",
	} {
		p, err := read(t, source, "S.\n.G", custom.Settings{})
		if err == nil {
			_, err = p.Build(t.Context(), build.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v\nwant %s", source, err, want)
		}
	}
}

func TestEndlessWorkIsRejected(t *testing.T) {
	const head = "start = 0\ndef moves(x):\n    "
	limits := build.Options{MaxNodes: 5000, MaxOperations: 2_000_000}
	for source, want := range map[string]error{
		head + `move("on", x + 1)`:                                         build.ErrTooLarge,
		head + "for i in range(9000): move('on', 1)":                       build.ErrTooLarge,
		head + "while True: pass":                                          graph.ErrTooSlow,
		head + "max(range(1 << 40))":                                       graph.ErrTooSlow,
		head + "sum(range(9000))\n    move('on', x + 1)":                   graph.ErrTooSlow,
		head + "pass\ndef goal(x):\n    while True: pass\n    return True": graph.ErrTooSlow,
		"while True: pass":                                                 graph.ErrTooSlow,
	} {
		p, err := read(t, source, "", custom.Settings{Limits: limits})
		if err == nil {
			_, err = p.Build(t.Context(), limits)
		}
		if !errors.Is(err, want) {
			t.Errorf("%s\ngives %v", source, err)
		}
	}
}

func TestAnEndlessGridIsRejectedEarlyAndALongChainIsNot(t *testing.T) {
	if testing.Short() {
		t.Skip("explores 440,000 states")
	}
	t.Parallel()
	p, _ := read(t, "start = (0, 0)\ndef moves(x, y):\n    move('right', x + 1, y)\n    move('up', x, y + 1)", "", custom.Settings{})
	if _, err := p.Build(t.Context(), build.Options{}); !errors.Is(err, build.ErrTooLarge) || !strings.Contains(err.Error(), "without end") {
		t.Error(err)
	}
	for _, bound := range []string{"n < 170000", "n != 170000"} {
		p, _ = read(t, "start = 0\ndef moves(n):\n    if "+bound+": move('on', n + 1)", "", custom.Settings{})
		if _, err := p.Build(t.Context(), build.Options{}); err != nil {
			t.Error(bound, err)
		}
	}
}

func TestAMoveThatCostsInfinityIsNoMove(t *testing.T) {
	p, _ := read(t, "start = 0\ndef moves(n): move('on', 1, cost=float('inf'))", "", custom.Settings{})
	if g := testkit.Build(t, p); g.Order() != 1 {
		t.Error(g.Order())
	}
}

func TestALoopOfFewSlowStepsIsRejected(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the time limit")
	}
	t.Parallel()
	p, _ := read(t, "start = 0\ndef moves(x):\n    text = 'x' * 9000000\n    while True: text += 'x'", "", custom.Settings{})
	if _, err := p.Build(t.Context(), build.Options{}); !errors.Is(err, graph.ErrTooSlow) {
		t.Error(err)
	}
}

func TestStatesThatLieOnNoBoardGetNoScene(t *testing.T) {
	const moves = "\ndef moves(a, b, c): move('turn', b, c, a)"
	for _, source := range []string{"start = tuple(numbers)", "start = (numbers[1], 0, 1)\nplace = None", "start = (0, 1, 2)\ndef place(a, b, c): return (a << 40, b)"} {
		if p, err := read(t, source+moves, "1 2 0", custom.Settings{}); err != nil || testkit.Build(t, p).Scene() != nil {
			t.Error(source, err)
		}
	}
}

func TestAnInterruptStopsACall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p, _ := read(t, "start = 0\ndef moves(x):\n    while True: pass", "", custom.Settings{})
	time.AfterFunc(10*time.Millisecond, cancel)
	if _, err := p.Build(ctx, build.Options{MaxOperations: math.MaxInt64}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

// The queue of this tree is long enough for other cores to work on it.
func TestAllCoresGiveWhatOneWould(t *testing.T) {
	// A state with a long sum ends its batch early. That takes most of the test's time.
	long := fmt.Sprint(rounds(2_100_000, 10))
	tree := "start = 1\ndef moves(n):\n    print(n)\n    if n in (option('bad', 0), 2 * option('bad', 0)): fail('bad')\n" +
		"    if n % 700 == 0: sum([0] * " + long + ")\n    if n < 2048:\n        move('left', 2 * n)\n        move('right', 2 * n + 1)"
	for bad, states := range map[string]int{"0": 4095, "1500": 1500} {
		var printed []string
		p, _ := read(t, tree, "", custom.Settings{Options: map[string]string{"bad": bad}, Print: func(line string) { printed = append(printed, line) }})
		g, err := p.Build(t.Context(), build.Options{})
		if len(printed) != states || (err == nil) != (bad == "0") {
			t.Fatalf("%d lines, and %v", len(printed), err)
		}
		for i, line := range printed {
			if line != strconv.Itoa(i+1) || g != nil && g.Name(graph.Vertex(i)) != line {
				t.Fatalf("line %d is %s", i+1, line)
			}
		}
	}
}

func TestOptionsTakeTheTypeOfTheirDefaults(t *testing.T) {
	const source = `start = repr((option("i", 1), option("b", False), option("s", "x"), option("t", (1, 2))))` + "\ndef moves(s): pass"
	p, _ := read(t, source, "", custom.Settings{Options: map[string]string{"i": "-3", "b": "true", "s": "7", "t": "4,5"}})
	if got := testkit.Build(t, p).Name(0); got != `(-3, True, "7", (4, 5))` {
		t.Error(got)
	}
	for name, want := range map[string]string{"i": "must have the same type", "z": "its options are i, b, s, t"} {
		if _, err := read(t, source, "", custom.Settings{Options: map[string]string{name: "many"}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Error(name, err)
		}
	}
}

func TestGridsAsPeopleSaveThem(t *testing.T) {
	const source = `start = " ".join([grid[x, y] for y in (2, 1) for x in range(1, grid.width + 1)]) + str(grid.height)` + "\ndef moves(s): pass"
	for want, texts := range map[string][]string{
		"S . é # / G2": {
			"S.é\n#/G", "\uFEFFS.é\r\n#/G\r\n\r\n", "My maze\n\n  S.é\n  #/G\n", "S . é\n# / G", "S,,é\n#,/,G", "Maze;;\n;;\nS;.;é\n#;/;G", "S\t\té\n#\t/\tG",
			`["S.é", "#/G"]`, "grid = [['S', '.', 'é'],\n ['#', '/', 'G']]", "```\nS.é\n#/G\n```", `"S.é"` + "\n" + `"#/G"`, ",0,1,2\n0,S,.,é\n1,#,/,G",
		},
		"w . . w . G . .2": {
			"w  w\n G", "w  w\n G  ", "w  w   \n G\n\n", "Map 1\nw  w\n G", "MY MAZE\n\nw  w\n G", "2 4\nw  w\n G", `["w  w",` + "\n" + `" G  "]`,
			"type octile\nheight 2\nwidth 4\nmap\nw..w\n.G..",
		},
		"1 2 3 10 -1 62": {"1 2 3\n10 -1  6", "[[1,2,3],[10,-1,6]]", ",,,\n1,2,3,\n10,-1,6,\n,,,", "1.0;2.0;3E+00\n10.0;-1.0;6.0", "Board one\n1, 2, 3\n10, -1, 6"},
	} {
		for _, text := range texts {
			p, err := read(t, source, text, custom.Settings{})
			if err != nil || testkit.Build(t, p).Name(0) != want {
				t.Errorf("%q gives %v", text, err)
			}
		}
	}
	for text, want := range map[string]string{
		"1 2 3\n4 5": "2:1: this row has 2 cells", "S..\n.G": "2:1: this row has 2 cells", "S.\n\n.G": "blank line", "S\t.\n..G": "only some rows have tabs", "\n": "no grid",
	} {
		if _, err := read(t, source, text, custom.Settings{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestPlacesMayGiveTheFirstParts(t *testing.T) {
	p := builtIn(t, "keys", "a.S.A.\n##.##G", nil)
	g := testkit.Build(t, p)
	for place, want := range map[string]int{"3,2": 2, "(3, 2)": 2, "3": 4, "3,2,(a)": 1, "3, 2, ()": 1, "6,1,()": 0, "1,1": 0, "9,9": -1, "a": -1, "3,2,(a),4": -1} {
		if found, err := g.Locate(place); len(found) != max(want, 0) || (err != nil) != (want < 0) {
			t.Errorf("%s: %v, %v", place, found, err)
		}
	}
	between, err := p.BuildBetween(t.Context(), build.Ends{From: []string{"6,2,()", "3,2"}}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	from, _ := between.Origin("6,2,()")
	if reached, _ := analyze.Reachable(t.Context(), between.Graph, from); len(reached) != 2 {
		t.Errorf("from behind the door, without the key: %v", reached)
	}
	if _, err := between.Origin("3,2"); err == nil {
		t.Error("a search began at two states")
	}
}

func Example() {
	const source = `
start = 0
def goal(n): return n == 10
def moves(n):
    if n < 10:
        move("add", n + 1)
        move("double", 2 * n)
`
	ctx := context.Background()
	rules, _ := custom.Compile("count.star", strings.NewReader(source))
	_, puzzles, _ := rules.Read(ctx, nil, custom.Settings{})
	for in := range puzzles {
		g, _ := in.Puzzle.Build(ctx, build.Options{})
		fmt.Println(analyze.LeastCost(ctx, g, analyze.Options{}))
	}
	// Output: 5 <nil>
}

func FuzzRules(f *testing.F) {
	for _, file := range custom.BuiltIn() {
		f.Add(file.Source, file.Sample, "1,2")
	}
	limits := build.Options{MaxNodes: 200, MaxOperations: 20_000}
	f.Fuzz(func(t *testing.T, source, input, place string) {
		p, err := read(t, source, input, custom.Settings{Limits: limits})
		if err != nil {
			return
		}
		p.BuildBetween(t.Context(), build.Ends{From: []string{place}}, limits)
		g, err := p.Build(t.Context(), limits)
		if err != nil {
			return
		}
		for v := range g.Vertices() {
			if found, ok := g.Find(g.Name(v)); !ok || found != v {
				t.Fatalf("the name %q leads to %d, and not to %d", g.Name(v), found, v)
			}
		}
		export.Write(io.Discard, export.SVG, g, export.Options{})
	})
}
