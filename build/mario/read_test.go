package mario_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

func read(t testing.TB, rows ...string) *mario.World {
	t.Helper()
	worlds, err := mario.Read(strings.NewReader(strings.Join(rows, "\n")))
	if err != nil {
		t.Fatalf("%q: %v", rows, err)
	}
	return worlds[0].Puzzle
}

var sameWorld = []string{
	"...\nS.G\n#.#\n",
	"\ufeff\r\n...  \r\ns.g\r\n#.#",
	"---\rS-G\r#-#\r\r",
	"000\nS0G\n101",
	"    ...\n    S.G\n    #.#",
	"\t...\n\tS.G\n\t#.#",
	". . .\nS\u00a0.  G\n# . #",
	"0,0,0\nS,0,G\n1.0,0.0,1",
	";;\nS;;G\n#;;#",
	"\t\t\nS\t\tG\n#\t\t#\n\n",
	`".",".","."` + "\n" + `"S","","G"` + "\n" + `"#", "." ,"#"`,
	"\"...\"\n\"S.G\"\n\"#.#\"",
	",,\nLevel one,,\n,,\nS,,G\n#,,#",
	"# My world\n\n```\n... // sky\nS.G\n// ground\n#.#\n```",
	`["...", "S.G", "#.#"]`,
	"[\n  \"...\",\n  \"S.G\",\n  \"#.#\"\n]",
	`[[0,0,0],["S",0,"G"],[1,0,1]]`,
	"[0, 0, 0]\n[S, 0, G]\n[1, 0, 1]",
	"| . | . | . |\n|---|:-:|---|\n| S | . | G |\n| # | . | # |",
	"|-|-|-|\n|-|-|-|\n|S|-|G|\n|#|-|#|",
	"| | | |\n|--|--|--|\n| | | |\n|S| |G|\n|#| |#|",
	"| left | mid | right |\n|--|--|--|\n|.|.|.|\n|S|.|G|\n|#|.|#|",
	"|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 3 | . | . | . |\n| 2 | S | . | G |\n| 1 | # | . | # |",
	". | . | .\nS | . | G\n# | . | #",
	"+---+\n|...|\n|S.G|\n|#.#|\n+---+",
	"-----\n|---|\n|S-G|\n|#-#|\n-----",
	"┌─────┐\n│ ... │\n│ S.G │\n│ #.# │\n└─────┘",
	"+-+-+-+\n|.|.|.|\n+-+-+-+\n|S|.|G|\n+-+-+-+\n|#|.|#|\n+-+-+-+",
	",0,1,2\n0,.,.,.\n1,S,.,G\n2,#,.,#",
	"   0  1  2\n0  .  .  .\n1  S  .  G\n2  #  .  #",
	";A;B;C\n1;;;\n2;S;;G\n3;#;;#",
	"y/x\t1\t2\t3\n3\t\t\t\n2\tS\t\tG\n1\t#\t\t#",
	"0,1,2\n0,0,0\nS,0,G\n1,0,1",
	"3 ...\n2 S.G\n1 #.#",
	"3 . . .\n2 S . G\n1 # . #\n  1 2 3",
	"[['.' '.' '.']\n ['S' '.' 'G']\n ['#' '.' '#']]",
	"array([['.', '.', '.'],\n       ['S', '.', 'G'],\n       ['#', '.', '#']], dtype='<U1')",
	"Example 1:\nInput: grid = [\"...\",\"S.G\",\"#.#\"]\nOutput: 2\nExplanation: 2 moves.",
	"char[][] world = {\n{'.','.','.'},\n{'S','.','G'},\n{'#','.','#'},\n};",
}

func TestWorldsAsPeopleSaveThem(t *testing.T) {
	for _, input := range sameWorld {
		w := read(t, input)
		if !slices.Equal(w.Rows(), []string{"...", "S.G", "#.#"}) || w.Format() != mario.WorldFormat || w.Rules != mario.Classic {
			t.Errorf("%q: %s %q", input, w.Format(), w.Rows())
		}
	}
	if rows := read(t, ",S,G\n,,1.0").Rows(); !slices.Equal(rows, []string{".SG", "..#"}) {
		t.Errorf("a lone decimal: %q", rows)
	}
	for _, input := range []string{"S\n#", `["S", "#"]`} {
		if rows := read(t, input).Rows(); !slices.Equal(rows, []string{"S", "#"}) {
			t.Errorf("%q: %q", input, rows)
		}
	}
}

func TestMatricesAsProgramsWriteThem(t *testing.T) {
	for _, input := range []string{
		"[[0. 0.]\n [1. 1.]]",
		"[[0 0]\n [1 1]]",
		"array([[0, 0], [1, 1]], dtype=int8)",
		"tensor([[0., 0.],\n        [1., 1.]], dtype=torch.float64)",
		"[[False False]\n [ True  True]]",
		"0.000000000000000000e+00 0.000000000000000000e+00\n1.000000000000000000e+00 1.000000000000000000e+00",
		",0,1\n0,0,0\n1,1,1",
		",1,2\n2,.,.\n1,#,#",
		"     0    1\n0  0.0  0.0\n1  1.0  1.0",
	} {
		if rows := read(t, input).Rows(); !slices.Equal(rows, []string{"..", "##"}) {
			t.Errorf("%q: %q", input, rows)
		}
	}
	// These count too, but are fields.
	for input, want := range map[string]string{"0,1\n1,1": ".# ##", "0,1\n0,0\n1,1": ".# .. ##", "0,0,0\n1,1,1": "... ###", "-|--\n-|--\nXXXX": "...G S..G ####"} {
		if rows := strings.Join(read(t, input).Rows(), " "); rows != want {
			t.Errorf("%q: %q", input, rows)
		}
	}
}

func TestWhatIsSkippedOrMayBeMisreadGetsANote(t *testing.T) {
	for input, want := range map[string]string{
		"|S|-|G|\n|-|-|-|\n|#|#|#|": "line 2 is read as the line under a Markdown",
		",0,1\n0,0,0\n1,1,1":        "headers that number the rows and the columns",
		"|S-G|\n|###|":              "border",
		"----G\nM----\n#####":       "G is an enemy",
		"-S--o\n-----\nXXXXX":       "S is solid",
	} {
		worlds, err := mario.Read(strings.NewReader(input))
		if err != nil || !strings.Contains(fmt.Sprint(worlds[0].Notes), want) {
			t.Errorf("%q: %v, %v; want a note with %q", input, worlds, err, want)
		}
	}
}

var badWorlds = []struct{ input, want string }{
	{"Path found\n  moves  forward\n\n   2 │S G\n   1 │████\n      1 2", "4:1: this is a drawing made by --draw"},
	{"+---+\n|   |\n|S.G|\n+---+", "2:2: a space cannot be a cell"},
	{"[[0 0 ... 0]\n [1 1 ... 1]]", "were not printed"},
	{"Input: [[0],[1]]\nOutput: 1\nInput: [[0],[1]]", "3:1: a second example"},
	{"", "1:1: the input contains no grid"},
	{"S.G\n##", "2:3: this row has 2 fields, but the one on line 1 has 3"},
	{"S,G\n#,#,#", "2:5: this row has 3 fields"},
	{"S.S\n###", "1:3: this is a second start"},
	{"S.x\n###", "1:3: 'x' is not a field"},
	{"SaG\n###", "1:2: 'a' is not a field"},
	{"S.é\n###", "1:3: 'é' is not a field"},
	{"S  G\n####", "1:2: a space cannot be a cell; write a dot for each empty field"},
	{"S G\n# #", "1:2: a space cannot be a cell"},
	{" G\nS \n", "a space cannot be a cell"},
	{" S.G\n### ", "2:1: this row is indented differently from the first"},
	{"S. .G\n#####", "a space cannot be a cell"},
	{"S,..,G\n#,#,#", "1:3: \"..\" is not one cell"},
	{"S.G\n###\n\nS.G\n###", "3:1: a blank line splits the grid"},
	{"----\nXXZX\n----", "2:3: 'Z' is not a tile"},
	{"XXZX\n----\nXXXX", "1:3: 'Z' is not a tile"},
	{"M--M\nXXXX", "1:4: this is a second start"},
	{"F--F\nXXXX", "1:4: this is a second finish"},
	{`["S.G", ""]`, "has no fields"},
	{`[[0,1],[1,1]`, "never closed"},
}

func TestBadWorlds(t *testing.T) {
	for _, c := range badWorlds {
		if _, err := mario.Read(strings.NewReader(c.input)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: %v, want %q", c.input, err, c.want)
		}
	}
}

func TestTileMaps(t *testing.T) {
	for input, want := range map[string][]string{
		"-----\n-%-E-\n-[]X-":         {"....G", ".S..G", ".###G"},
		"-o-F-\nM%---\nXXXXX":         {"...G.", "S=.G.", "#####"},
		`["-----", "--[]-", "-XXX-"]`: {"....G", ".S##G", ".###G"},
	} {
		if w := read(t, input); !slices.Equal(w.Rows(), want) || w.Format() != mario.TileFormat || w.Rules != mario.Platformer {
			t.Errorf("%q: %s %q, want %q", input, w.Format(), w.Rows(), want)
		}
	}
	// Every cell here is one of a world's too, where S would be the start.
	worlds, err := mario.ReadOptions{Format: mario.TileFormat}.Read(strings.NewReader("--\nS#"))
	if err != nil || !slices.Equal(worlds[0].Puzzle.Rows(), []string{"SG", "##"}) {
		t.Errorf("%v, %v", worlds, err)
	}
}

// filled returns a copy in which every field but the marks is a brick.
func filled(w *mario.World) *mario.World {
	w = w.Clone()
	for x := 1; x <= w.Width(); x++ {
		for y := 1; y <= w.Height(); y++ {
			if f := (mario.Field{X: x, Y: y}); !w.HasMark(f) {
				w.SetTile(f, graph.Brick)
			}
		}
	}
	return w
}

func TestEveryFormOfAWorldTakesEdits(t *testing.T) {
	for _, input := range sameWorld {
		w := read(t, input)
		if text := w.Text(nil).Own; text != input {
			t.Errorf("%q becomes %q without an edit", input, text)
		}
		for _, f := range []mario.Field{{X: 2, Y: 1}, {X: 2, Y: 2}, {X: 3, Y: 3}} {
			w.SetTile(f, graph.Brick)
		}
		w.SetTile(mario.Field{X: 3, Y: 1}, graph.Empty)
		if text := w.Text(nil).Own; !slices.Equal(read(t, text).Rows(), []string{"..#", "S#G", "##."}) {
			t.Errorf("%q becomes %q", input, text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, input := range sameWorld {
		f.Add(input)
	}
	for _, c := range badWorlds {
		f.Add(c.input)
	}
	f.Add("-o-F-\nM%---\nXXXXX")
	f.Fuzz(func(t *testing.T, input string) {
		worlds, err := mario.Read(strings.NewReader(input))
		if err == nil {
			err = worlds[0].Err // One of many levels fails by itself.
		}
		if err != nil {
			if e, ok := errors.AsType[*build.SyntaxError](err); !ok || e.Excerpt() == "" {
				t.Fatalf("an error without a place: %v", err)
			}
			return
		}
		w := worlds[0].Puzzle
		filled(w).Text(nil)
		if _, err := w.Build(t.Context(), build.Options{}); err != nil && !errors.Is(err, graph.ErrNoStart) {
			t.Fatal(err)
		}
		if w.Format() == mario.WorldFormat && !slices.Equal(read(t, w.Rows()...).Rows(), w.Rows()) {
			t.Fatalf("%q does not read back", w.Rows())
		}
	})
}

func FuzzLevelFiles(f *testing.F) {
	for _, text := range []string{`[["--","XX"],["-o","XX"]]`, "{\"scene\": [[2,2],[0,0]]}\n{\"level\": \"--\\nXX\"}", "0,1,2\n2,2,2\n2,2,5\n0,0,0", `[null, [], [[2.0],[0]]]`} {
		f.Add(text, true)
		f.Add(text, false)
	}
	f.Fuzz(func(t *testing.T, text string, isNumbered bool) {
		var options mario.ReadOptions
		if isNumbered {
			options.TileOrder = mario.MarioGANOrder
		}
		count, worlds, err := mario.ReadEach(strings.NewReader(text), options)
		if err != nil {
			return
		}
		file, isWhole := "", true
		for in := range worlds {
			count--
			isWhole = isWhole && in.Err == nil
			if in.Err == nil {
				part := in.Puzzle.Text(nil)
				file += part.Before + part.Own + part.After
				filled(in.Puzzle).Text([]mario.Field{{X: 1, Y: 1}})
			}
			if in.Err == nil && (in.Line < 1 || len(in.Puzzle.Tiles(nil)[0]) != in.Puzzle.Width()) {
				t.Fatalf("line %d has %q", in.Line, in.Puzzle.Tiles(nil))
			}
		}
		if count != 0 {
			t.Fatal("the count is wrong by", count)
		}
		if isWhole && utf8.ValidString(text) && file != text {
			t.Fatalf("without an edit it becomes %q", file)
		}
	})
}
