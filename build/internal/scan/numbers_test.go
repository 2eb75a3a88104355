package scan

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func utf16(text string, order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

const clean = "[[0 5 75]]"

var goodNumbers = []struct{ input, want, note string }{
	{"0 5 75\n", clean, ""},
	{"0 5 75", clean, ""},
	{"\ufeff0 5 75\r\n", clean, ""},
	{utf16("0\t5\t75\r\n", unicode.LittleEndian), clean, ""},
	{utf16("0 5 75", unicode.BigEndian), clean, ""},
	{"\n \n  0   5\u00a075  \t\n\n", clean, ""},
	{"0\r5\r75\r", clean, ""},
	{"0;5;75;;\n;;;;\n", clean, ""},
	{`"0", "5" ,'75',`, clean, ""},
	{"0.0,5.00,75", clean, ""},
	{"// costs\n0 5 75 # the board\n# 1 2 3\n", clean, ""},
	{"```text\n0 5 75\n```\n", clean, ""},
	{"Board 1 (easy)\n\n0 5 75\n", clean, `title "Board 1 (easy)" on line 1`},
	{"Größe\nsep=;\n0;5;75", clean, "lines 1 to 2"},
	{"cost,,\n0,,\n,,\n5,,\n75,,\n", clean, "title"},
	{"a,b,c\n0,5,75\n", clean, "title"},
	{"seed=3\n0\n5\n75", clean, "title"},
	{"board = 0 5 75", clean, ""},
	{"[0,5,75]", clean, ""},
	{"{0, 5,\n\t75,\n}", clean, ""},
	{"(0 5 75)", clean, ""},
	{"int a[6] = {0, 5, 75};", clean, ""},
	{"std::array<int, 3> board =\n{0, 5, 75};", clean, ""},
	{"Input: stones = [0,5,75]\nOutput: true", clean, "Output"},
	{"int[] board = new int[] {0, 5, 75};", clean, "new int"},
	{"b := [3]int64{0, 5, 75}", clean, "int64"},
	{"assertTrue(canCross(new int[]{0,5,75}));", clean, "assertTrue"},
	{"[[0,1],\n [0]]", "[[0 1] [0]]", ""},
	{"a = [0], b[1] = {0,2}", "[[0] [0 2]]", "skipped the words"},
	{"0 1\n\n0 2 3\n0", "[[0 1] [0 2 3] [0]]", ""},
	{"Two boards\n0 1 2\n0 2 3", "[[0 1 2] [0 2 3]]", "title"},
	{"Two boards\n0 5 7\n1 2 3", "[[0 5 7] [1 2 3]]", "title"},
	{"0,5,100,200", "[[0 5 100 200]]", ""},
	{"9223372036854775807 1", "[[9223372036854775807 1]]", ""},
	{"7", "[[7]]", ""},
	{"0\n5\n\n75", clean, "empty rows in the column, starting on line 3"},
	{"In [3]: [0,5,75]", clean, "In"},
	{"single [0]\nblocked [0,2]", "[[0] [0 2]]", "single"},
	{"My boards\n\n0 5\n0 7", "[[0 5] [0 7]]", "title"},
	{"2\n5\n75", "[[2 5 75]]", "equals the count"},
	{"3\n0 5 75", "judge " + clean, ""},
	{"2\n2\n0 1\n1\n0\n", "judge [[0 1] [0]]", ""},
	{"0 | 5 | 75 |", clean, ""},
	{"|0|5|75|\n|-|-|-|", clean, ""},
	{"| a | b | c |\n|:--|--:|:-:|\n| 0 | 5 | 75 |", clean, "title"},
	{"| 1 | 2 | 3 |\n|---|---|---|\n| 0 | 5 | 75 |", clean, "numbers the cells"},
	{"| cost |\n| --- |\n| 0 |\n| 5 |\n| 75 |", clean, "title"},
	{"|  |  |  |\n|---|---|---|\n| 0 | 5 | 75 |", clean, ""},
	{"+---+---+----+\n| 0 | 5 | 75 |\n+---+---+----+", clean, ""},
	{"┌───┬───┬────┐\n│ 0 │ 5 │ 75 │\n└───┴───┴────┘", clean, ""},
	{"[ 0.  5. 75.]", clean, ""},
	{"array([ 0.,  5., 75.],\n      dtype=float32)", clean, ""},
	{"[np.int64(0), np.int64(5), np.float64(75.0)]", clean, ""},
	{"0.000000000000000000e+00\n5.000000000000000000e+00\n7.500000000000000000e+01", clean, ""},
	{"0.000000,5.000000,75.000000", clean, ""},
	{"[0.0e+00 1.5e+06]", "[[0 1500000]]", ""},
	{"[[0 1]\n [0 2]]", "[[0 1] [0 2]]", ""},
	{"A frog has 2 legs.\n\nExample 1:\n\nInput: stones = [0,1,3]\nOutput: true\nExplanation: Jump 1 unit (to 2),\nthen 2.\n" +
		"**Example 2:**\n**Input:** stones = [0,2]\n**Output:** [9]\nConstraints:\n2 <= n <= 2000", "[[0 1 3] [0 2]]", "marked Input"},
	{"Sample Input 1\n3\n0 5 75\nSample Output 1\n75", "judge " + clean, "marked Input"},
	{"0\u00a05\u00a0100\u00a0200", "[[0 5 100 200]]", ""},
	{"0E+00,5E+00,7.5E+01", clean, ""},
	{"0,1,2\n0,5,75", "[[0 1 2] [0 5 75]]", "header"},
	{"   0  1   2\n0  0  5  75", "[[0 1 2] [0 0 5 75]]", "header"},
	{"0,5, 1,250", "[[0 5 1 250]]", ""},
	{"0,5,\n0,5,75", "[[0 5] [0 5 75]]", ""},
	{"0, 5,\n0, 7,", "[[0 5] [0 7]]", "ends in a comma"},
	{"2\n5,100", "judge [[5 100]]", ""},
	{"1\n1\n7", "judge [[7]]", "judge format"},
}

func TestNumbersAsPeopleSaveThem(t *testing.T) {
	for _, c := range goodNumbers {
		file, err := Numbers(strings.NewReader(c.input))
		if err != nil {
			t.Errorf("%q: %v", c.input, err)
			continue
		}
		var all [][]int64
		for i := range file.Len() {
			all = append(all, file.Series(i).Values)
		}
		got, notes := fmt.Sprint(all), fmt.Sprint(file.Notes)
		if file.Judge {
			got = "judge " + got
		}
		if got != c.want || !strings.Contains(notes, c.note) || c.note == "" && file.Notes != nil {
			t.Errorf("%q: %s with notes %q; want %s with %q", c.input, got, notes, c.want, c.note)
		}
	}
}

var badNumbers = []struct{ input, place, cause string }{
	{"", "1:1", "no numbers"},
	{"// nothing\n\n", "1:1", "no numbers"},
	{"\nonly words", "2:1", "a title"},
	{"0 5 1,000", "1:1", "split at its commas"},
	{"0;5,5;75", "1:3", "split at its semicolons"},
	{"0;5;1.000", "1:5", "thousands"},
	{"0;5;1\u00a0000", "1:5", "thousands"},
	{"0,5,1,000", "1:7", "leading zero"},
	{"0 5 1\u00a0250 7", "1:5", "no-break space here could be a thousands"},
	{"Größe\u00a0A\n[0 12\u202f345\u202f678]", "2:4", "no-break space"},
	{"0\n1\u00a0250\n7", "2:1", "no-break space"},
	{"0, 5, 1,250, 7", "1:7", `"1,250" could be one number`},
	{"[0, 12,345,678]", "1:5", "thousands"},
	{"1,250\n5\n7", "1:1", "one number of a column"},
	{"0\n1,250\n7", "2:1", "one number of a column"},
	{"0, 5, 75,\n7, 43, 11", "1:9", "ends in a comma"},
	{"0,5,75,\n7,43,11", "1:7", "ends in a comma"},
	{"0, 5,\n7, 43, 11", "1:5", "ends in a comma"},
	{"1. 0 5 7", "1:1", "not a whole number"},
	{"0 1.23E+11", "1:3", "lost its last digits"},
	{"0 1.23457e+06", "1:3", "lost its last digits"},
	{"0 1.25e+01", "1:3", "not a whole number"},
	{"[0 1 2 ... 8 9]", "1:8", "were not printed"},
	{"| 0 | | 7 |", "1:6", "empty cell"},
	{"| cell | cost |\n|---|---|\n| 0 | 4 |\n| 1 | 9 |", "1:1", "header of several columns"},
	{"0,5,,7", "1:5", "empty cell"},
	{",5,7", "1:1", "empty cell"},
	{"0,#N/A,75", "1:3", "not a whole number"},
	{"#N/A\n5", "1:1", "not a whole number"},
	{"0 5 7x 3\n0 1 2", "1:5", `"7x"`},
	{"0 1\nTotal", "2:1", "not a whole number"},
	{"0 -5", "1:3", "negative"},
	{"0 5.5", "1:3", "not a whole number"},
	{"0 1e3", "1:3", "not a whole number"},
	{"0 9223372036854775808", "1:3", "2^63-1"},
	{"[0,5,75] 7 43", "1:10", "outside the lists"},
	{"0 1\n[0,5]", "1:1", "outside the lists"},
	{"assertEquals(23, solve(new int[]{0,5}))", "1:14", "outside the lists"},
	{"[0,5\n", "1:1", "never closed"},
	{"[0,5}", "1:5", "does not match"},
	{"[0] ]", "1:5", "closes no list"},
	{"[]", "1:1", "empty"},
	{"[0,x]", "1:4", "not a whole number"},
	{strings.Repeat("[", 2000), "1:1001", "1000 levels"},
	{"index,cost\n0,0\n1,5", "1:1", "header of several columns"},
	{"index cost\n0 0\n1 5", "1:1", "header of several columns"},
	{",cost\n0,0\n1,5", "1:1", "header of several columns"},
	{"   cost\n0     0\n1     5", "1:1", "header of several columns"},
	{"cell,cost\nin dollars\n0,5\n0,7", "1:1", "header of several columns"},
	{"0\n5\n\"\"\n75", "3:1", "empty cell"},
	{"\"1,200\"\n\"2,500\"", "1:1", "thousands"},
	{"Board one: 0 5 7\n0 9 8", "1:1", "a label or a header"},
	{"a = {0,5};\nvector<int> dp(3);", "2:15", "list of one number, or an argument"},
	{"[0,5,75] 7 43 x = [1]", "1:10", "outside the lists"},
	{"4\n0 1 3", "2:1", "announces 4 numbers, but this line has 3"},
	{"2\n2\n0 1", "1:1", "announces 2 puzzles, but the input contains 1"},
	{"1\n2\n0 1\n2\n0 1", "4:1", "after all the data that line 1 announces"},
	{"2\n2\n0 1\n0 1", "4:1", "expected a count"},
	{"2\n2\n0 1\n2", "4:1", "no line of numbers follows"},
	{"0\n5\n7 43", "2:1", "judge format"},
	{"0 5\r\ncaf\xe9", "2:4", "not UTF-8"},
	{"0\x00 \x005\x00", "1:2", "NUL"},
}

func expectError(t *testing.T, input string, err error, place, cause string) {
	t.Helper()
	if e, ok := errors.AsType[*Error](err); !ok || !strings.HasPrefix(e.Error(), place+": ") || !strings.Contains(e.Cause, cause) {
		t.Errorf("%.60q: %v; want %s and %q", input, err, place, cause)
	}
}

func TestBadNumbers(t *testing.T) {
	for _, c := range badNumbers {
		_, err := Numbers(strings.NewReader(c.input))
		expectError(t, c.input, err, c.place, c.cause)
	}
}

func TestALongLineReadsLikeAShortOne(t *testing.T) {
	const cells = 40_000 // This many are read in two halves, which meet near cell 20,925.
	want, words := make([]int64, cells), make([]string, cells)
	for i := range want {
		want[i], words[i] = int64(i), fmt.Sprint(i)
	}
	for _, odd := range []int{0, 7, 20_923, 20_924, 20_925, 20_926, 20_927, cells - 7} {
		with := func(word string) string {
			return strings.Join(slices.Concat(words[:odd], []string{word}, words[odd+1:]), ",")
		}
		if file, err := Numbers(strings.NewReader(with(words[odd] + ".0"))); err != nil || !slices.Equal(file.Series(0).Values, want) {
			t.Errorf("a decimal point in cell %d: wrong values, or %v", odd, err)
		}
		line := with("x")
		_, err := Numbers(strings.NewReader(line))
		expectError(t, line, err, fmt.Sprint("1:", strings.Index(line, "x")+1), `"x"`)
	}
}

func TestDecodeKeepsToItsLimit(t *testing.T) {
	const limit = 1 << 20
	text := strings.Repeat("0", limit)
	if _, err := Decode(strings.NewReader(text), limit); err != nil {
		t.Error(err)
	}
	if _, err := Decode(io.MultiReader(strings.NewReader(text), strings.NewReader("0")), limit); err == nil || !strings.Contains(err.Error(), "1 MiB") {
		t.Errorf("one byte more: %v", err)
	}
}

var withExponent = regexp.MustCompile(`^\d(\.\d*)?[eE]\+\d\d`)

// beginsWith reports whether a text begins with a value, in digits or with an exponent.
func beginsWith(text string, value int64) bool {
	if written, isNumber := new(big.Rat).SetString(withExponent.FindString(text)); isNumber {
		return written.Cmp(big.NewRat(value, 1)) == 0
	}
	return strings.HasPrefix(text, fmt.Sprint(value))
}

func FuzzNumbers(f *testing.F) {
	for _, c := range goodNumbers {
		f.Add(c.input)
	}
	for _, c := range badNumbers {
		f.Add(c.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		file, err := Numbers(strings.NewReader(input))
		if err != nil {
			if e, ok := errors.AsType[*Error](err); !ok || e.Line < 1 || e.Column < 1 || e.Offset > len(e.Text) {
				t.Fatalf("an error without a place: %v", err)
			}
			return
		}
		for number := range file.Len() {
			series := file.Series(number)
			// Each value must be found again where it is said to stand.
			for i, value := range series.Values[:min(len(series.Values), 50)] {
				e := file.ErrorAt(series, i, "")
				rest := string([]rune(e.Text)[e.Column-1:])
				if !beginsWith(rest, value) {
					t.Fatalf("value %d is placed at %q", value, rest)
				}
			}
		}
	})
}

func FuzzLines(f *testing.F) {
	f.Add("from,to\r\n1,2 3,4 // why\n\n```\nbad")
	f.Fuzz(func(t *testing.T, input string) {
		last := 0
		Lines(strings.NewReader(input), func(string) bool { return false }, func(line int, text string) error {
			if line <= last || text == "" || strings.ContainsAny(text, "\r\n") {
				t.Fatalf("line %d after %d: %q", line, last, text)
			}
			last = line
			if text == "bad" {
				return errors.New("bad")
			}
			return nil
		})
	})
}

// BenchmarkNumbers shows that the time for a byte stays the same as the input grows.
func BenchmarkNumbers(b *testing.B) {
	for _, form := range []struct{ name, unit string }{{"line", "1234 "}, {"column", "1234\n"}, {"lists", "[0, 1, 3, 5, 6, 8, 12, 17] "}} {
		for _, megabytes := range []int{1, 10, 100} {
			input := strings.Repeat(form.unit, megabytes*1e6/len(form.unit))
			b.Run(fmt.Sprintf("%s/%dMB", form.name, megabytes), func(b *testing.B) {
				b.SetBytes(int64(len(input)))
				for b.Loop() {
					if _, err := Numbers(strings.NewReader(input)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
