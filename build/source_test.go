package build_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
)

func ExampleSource() {
	rivers, _ := river.Read(strings.NewReader("easy = [0, 1, 3] // week 1\nhard = [0, 1, 2]\n"))
	text, _ := rivers[0].Source.Rewrite([][]string{{"0", "1", "2", "3", "5"}})
	fmt.Print(text)
	// Output:
	// easy = [0, 1, 2, 3, 5] // week 1
	// hard = [0, 1, 2]
}

// A sheet is the cells of one puzzle, and the means to write them back.
type sheet struct {
	rows   [][]string
	source build.Source
}

// A sheetReader returns a sheet for each puzzle of a text.
type sheetReader func(t *testing.T, text string) []sheet

func boards(t *testing.T, text string) (sheets []sheet) {
	inputs, err := slide.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	for _, in := range inputs {
		row := strings.Fields(strings.Trim(fmt.Sprint(in.Puzzle), "[]"))
		sheets = append(sheets, sheet{[][]string{row}, in.Source})
	}
	return sheets
}

func worldsWith(options mario.ReadOptions) sheetReader {
	return func(t *testing.T, text string) (sheets []sheet) {
		inputs, err := options.Read(strings.NewReader(text))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		for _, in := range inputs {
			s := sheet{source: in.Source}
			for _, row := range in.Puzzle.Tiles(nil) {
				s.rows = append(s.rows, strings.Split(row, ""))
			}
			sheets = append(sheets, s)
		}
		return sheets
	}
}

var (
	worlds   = worldsWith(mario.ReadOptions{})
	numbered = worldsWith(mario.ReadOptions{TileOrder: mario.MarioGANOrder})
)

func grids(t *testing.T, text string) []sheet {
	rules, err := custom.Compile("any.star", strings.NewReader("start = grid.width\ndef moves(x): pass"))
	if err != nil {
		t.Fatal(err)
	}
	_, each, err := rules.Read(t.Context(), strings.NewReader(text), custom.Settings{})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	in := slices.Collect(each)[0]
	rows, _ := in.Puzzle.Input()
	return []sheet{{rows, in.Source}}
}

// rewrites change the first puzzle of a text. In rows, spaces separate the cells and slashes
// the rows. want is "" if the text cannot hold them.
var rewrites = []struct {
	read             sheetReader
	text, rows, want string
}{
	{boards, "# was 1 5 7\n1,5,7\n", "1 8 7", "# was 1 5 7\n1,8,7\n"},
	{boards, "1  5  7\n9 1 5 7\n", "1 8 7 2", "1  8  7  2\n9 1 5 7\n"},
	{boards, "[1, 5, 7]\n[1,5,7]\n", "5 7", "[5, 7]\n[1,5,7]\n"},
	{boards, "int a[] = {4};", "4 5", "int a[] = {4, 5};"},
	{boards, "\uFEFFCosts\r\n0 # free\r\n5\r\n7 # last\r\n", "0 5 7 9", "\uFEFFCosts\r\n0 # free\r\n5\r\n7 # last\r\n9\r\n"},
	{boards, "0 # free\n5 # cheap\n// far\n7\n", "0 7", "0 # free\n// far\n7\n"},
	{boards, "2\n3\n4 5 6\n2\n1 2\n", "4 5 6 1", "2\n4\n4 5 6 1\n2\n1 2\n"},
	{boards, `"0";"5"`, "0 3 5", `"0";"3";"5"`},
	{boards, "array([0., 5.], dtype=float32)", "0 6 7", "array([0., 6., 7.], dtype=float32)"},
	{boards, "[np.int64(0), np.int64(5)]", "0 5 7", "[np.int64(0), np.int64(5), np.int64(7)]"},
	{boards, "| a | b |\n|--|--|\n| 0 | 5 |", "0 5 7", "| a | b |\n|--|--|\n| 0 | 5 | 7 |"},
	{boards, "3 2\n1 7\n", "2", ""}, // That would be the judge format.
	{boards, "1 2", "1 x", ""},
	{boards, "1 2", "1 2/3 4", ""},
	{boards, "1 2", "", ""},

	{worlds, "Week 3\n\n...\nS.G\n###\n", ". . ./. # ./S . G/# # #", "Week 3\n\n...\n.#.\nS.G\n###\n"},
	{worlds, "..# // sky\nS.G\n### // ground", ". . ./. . #/S . G/# # #", "...\n..# // sky\nS.G\n### // ground"},
	{worlds, "..# // sky\n// low\nS.G\n###", "S . G/# # #", "// low\nS.G\n###"},
	{worlds, "Week 3,,\n#,,\nS,,G\n#,#,#\n", ". . ./. # ./S . G/# # #", "Week 3,,\n,,\n,#,\nS,,G\n#,#,#\n"},
	{worlds, "[\r\n  \"S.G\",\r\n  \"###\"\r\n]", "S . G ./# # # #/# . . #", "[\r\n  \"S.G.\",\r\n  \"####\",\r\n  \"#..#\"\r\n]"},
	{worlds, `["S..G"]`, ". . . ./S . . G", `["....", "S..G"]`},
	{worlds, `[[0,0],["S","G"],[1,1]]`, "0 G 0/S 0 0/1 1 1", `[[0,"G",0],["S","0","0"],[1,1,1]]`},
	{worlds, "[[False False]\n [ True  True]]", "0 1 0/1 1 1", "[[False True False]\n [ True  True  True]]"},
	{worlds, "|S|.|G|\n|-|-|-|\n|#|#|#|", ". . ./S . G/# # #", "|.|.|.|\n|-|-|-|\n|S|.|G|\n|#|#|#|"},
	{worlds, "+---+\n|S.G|\n|###|\n+---+", ". . ./S . G/# # #", "+---+\n|...|\n|S.G|\n|###|\n+---+"},
	{worlds, `[["-E-","XXX"],["-o-","XXX"]]`, "- - -/- E -/X X X", `[["---","-E-","XXX"],["-o-","XXX"]]`},
	{worlds, `{"id": 1, "level": "-E\nXX"}`, "- - -/- E -/X X X", `{"id": 1, "level": "---\n-E-\nXXX"}`},
	{worlds, "S.G\n###", "S .. G/# # #", ""},
	{worlds, "|S|G|\n|--|--|\n|#|#|", "S . G/# # #", ""}, // The rule would need another column too.
	{numbered, "[[2, 2], [0, 0]]", "- - E/X X X", "[[2, 2, 5], [0, 0, 0]]"},
	{numbered, "2.0,2.0\n0.0,0.0\n", "- B/X X", "2.0,11.0\n0.0,0.0\n"},

	{grids, "My maze\n#####\n#S G#\n#####\n", "# # # # #/# . S G #/# # # # #", "My maze\n#####\n# SG#\n#####\n"},
	{grids, "#  #\n G\n####", "# . . #/. G . #/# # # #", "#  #\n G #\n####"},
	{grids, "1 2\n10 -1", "1 2 3/10 -1 é", "1 2 3\n10 -1 é"},
	{grids, "[[1,2],\n [3,4]]", "1 #/3 4/5 6", "[[1,\"#\"],\n [3,4],\n [5,6]]"},
	{grids, "S.\n#G", "S 12/# G", ""},
}

func TestRewriteChangesOnlyTheCells(t *testing.T) {
	for _, c := range rewrites {
		var rows [][]string
		for row := range strings.SplitSeq(c.rows, "/") {
			rows = append(rows, strings.Fields(row))
		}
		s := c.read(t, c.text)[0]
		if got, ok := s.source.Rewrite(rows); got != c.want || ok != (c.want != "") {
			t.Errorf("%q with %s:\n got %q, %v\nwant %q", c.text, c.rows, got, ok, c.want)
		}
		if got, _ := s.source.Rewrite(s.rows); got != c.text {
			t.Errorf("%q becomes %q without a change", c.text, got)
		}
	}
}

// changeAtRandom sets a cell, or adds or removes a row or a column. It keeps two of each.
func changeAtRandom(random *rand.Rand, old [][]string, values []string) (rows [][]string) {
	for _, row := range old {
		rows = append(rows, slices.Clone(row))
	}
	value := values[random.IntN(len(values))]
	x, y := random.IntN(len(rows[0])), random.IntN(len(rows))
	side := random.IntN(2)
	switch choice := random.IntN(5); {
	case choice == 0 && len(rows) > 1:
		rows = slices.Insert(rows, y+side, slices.Repeat([]string{value}, len(rows[0])))
	case choice == 1 && len(rows) > 2:
		rows = slices.Delete(rows, y, y+1)
	case choice == 2:
		for y := range rows {
			rows[y] = slices.Insert(rows[y], x+side, value)
		}
	case choice == 3 && len(rows[0]) > 2:
		for y := range rows {
			rows[y] = slices.Delete(rows[y], x, x+1)
		}
	default:
		rows[y][x] = value
	}
	return rows
}

func TestRewrittenTextReadsBackAsMeant(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []struct {
		read   sheetReader
		values string
		texts  []string
	}{
		{boards, "0 7 43 9223372036854775807", []string{
			"Keep\r\n4;5;6\r\n7;8\r\n", "a = {4, 5,\n  6}; // Keep\nb = {7, 8};", "Keep\n2\n2\n4 5\n3\n6 7 8",
			"Keep\n40\n50\n60\n", "// Keep\n[4.0e+00 5.0e+00]", "Keep\n\"4\", \"5\"\u00a0\n",
		}},
		{worlds, ". #", []string{
			"Keep this\r\n..#\r\n###\r\n", "// Keep\n,,#\n#,#,#\n", "// Keep\n\t#\n#\t#", "w = { // Keep\n  {'.','#'},\n  {'#','#'},\n};",
			"// Keep\n| . | # |\n| # | # |\n", "// Keep\n\"..#\"\n\"###\"",
		}},
		{worlds, "- X [", []string{
			"{\"Keep\": 1, \"scene\": [\"--\", \"XX\"]}\n{\"level\": \"-o\\nXX\"}\n",
			"// Keep\n[[\n  [\n    \"-\",\n    \"-\"\n  ],\n  [\n    \"X\",\n    \"X\"\n  ]\n], [\"-o\", \"XX\"]]",
		}},
		{numbered, "- X b", []string{`{"Keep": 1, "scene": [[2, 2], [0, 0]]}`, "META Keep\n2.0 2.0\n0.0 0.0\n"}},
		{grids, ". # é", []string{"Keep this\nS.#\n#.G\n", "Keep = [['S', '.'],\n ['#', 'G']]", "Keep;;\nS;;#\n#;#;G"}},
	} {
		for _, text := range kind.texts {
			for range 60 {
				sheets := kind.read(t, text)
				s := &sheets[random.IntN(len(sheets))]
				s.rows = changeAtRandom(random, s.rows, strings.Fields(kind.values))
				next, ok := s.source.Rewrite(s.rows)
				if !ok || !strings.Contains(next, "Keep") {
					t.Fatalf("%q with %q gives %q, %v", text, s.rows, next, ok)
				}
				hasSameRows := func(a, b sheet) bool { return slices.EqualFunc(a.rows, b.rows, slices.Equal) }
				if !slices.EqualFunc(kind.read(t, next), sheets, hasSameRows) {
					t.Fatalf("%q with %q gives %q, which reads differently", text, s.rows, next)
				}
				text = next
			}
		}
	}
}
