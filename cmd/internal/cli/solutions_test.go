package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/cmd/internal/program"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestMain(m *testing.M) {
	program.SuperviseIfAsked()
	m.Run()
}

// A solution is a file in testdata/solutions, with some texts replaced.
type solution struct {
	name, file string
	// changes has each old text, followed by the new one.
	changes []string
	verdict judge.Verdict
	// isLarge marks a mistake that no small input shows.
	isLarge bool
}

func right(name, file string, changes ...string) solution {
	return solution{name, file, changes, judge.Accepted, false}
}

func wrong(name, file string, changes ...string) solution {
	return solution{name, file, changes, judge.WrongAnswer, false}
}

func (s solution) crashes() solution {
	s.verdict = judge.Crash
	return s
}

func (s solution) isSlow() solution {
	s.verdict = judge.TimeLimit
	return s.needsALargeInput()
}

func (s solution) needsALargeInput() solution {
	s.isLarge = true
	return s
}

const (
	everyJump  = "(last - 1, last, last + 1)"
	newStates  = "    seen: set[tuple[int, int]] = set()\n"
	firstRound = "for _ in range(int(input())):"
	canJump    = "empty(x, y + 1) and empty(x, y + 2) and empty(x + 1, y + 2) and brick(x + 1, y + 1)"
	tableRow   = "total[i] = board[i] + Math.min(total[i + 1], total[i + 2]);"
)

var solutions = []solution{
	right("search", "river.py"),
	right("table with counts", "river_table.py"),
	right("sets", "River.java"),
	wrong("one arrival for each stone", "river.py", "state not in seen", "state[0] not in seen", "seen.add(state)", "seen.add(state[0])"),
	wrong("no shorter jump", "river.py", everyJump, "(last, last + 1)"),
	wrong("shorter by two", "river.py", everyJump, "(last - 2, last - 1, last, last + 1)"),
	wrong("first jump of two", "river.py", "[(0, 0)]", "[(0, 1)]"),
	wrong("longer by two", "river.py", everyJump, "(last - 1, last, last + 1, last + 2 * (last > 2))"),
	wrong("greedy", "river.py", "waiting.append(state)", "waiting = [state]"),
	wrong("overshoots", "river.py", "here == stones[-1]", "here + last + 1 >= stones[-1]"),
	wrong("only near stones", "river.py", "here + jump in is_stone", "here + jump in stones[stones.index(here):][:3]"),
	wrong("states leak", "river.py", newStates, "", firstRound, "seen = set()\n"+firstRound),
	wrong("jumps up to 100", "river.py", "jump > 0", "100 >= jump > 0").needsALargeInput(),
	wrong("keys collide", "river.py", everyJump, "(last + 1, last, last - 1)",
		"state not in seen", "10 * state[0] + jump not in seen", "seen.add(state)", "seen.add(10 * state[0] + jump)").needsALargeInput(),
	wrong("one puzzle only", "river.py", firstRound, "for _ in input()[:1]:"),
	wrong("no memory", "river.py", " and state not in seen", "").isSlow(),
	wrong("too little room", "River.java", "jumpsTo.get(0).add(0);", "jumpsTo.get(0).add(0); (new int[9999])[stones[stones.length - 1]]++;").crashes(),

	right("slides at a tie", "slide.py"),
	right("jumps at a tie", "slide.py", "by_jump < by_slide", "by_jump <= by_slide"),
	right("only the cost", "slide.py", "total[-1], moves[-1]", "total[-1],"),
	right("counts", "SlideOrJump.java"),
	right("other ties", "SlideOrJump.java", "<= total[cell + 1]", "< total[cell + 1]", "/**", "\uFEFFpackage week4; /**"),
	right("Latin-1", "SlideOrJump.java", "/**", "/** Caf\xe9"),
	wrong("last cell unpaid", "slide.py", "return total[-1],", "return total[-1] - board[-1],"),
	wrong("jumps past the end", "slide.py", "total[-1], moves[-1]", "min(total[-2:]) if n > 2 else total[-1],"),
	wrong("compares cells", "slide.py", "by_jump < by_slide", "board[i - 2] < board[i - 1]"),
	wrong("moves reversed", "slide.py", "moves[-1]", "moves[-1][::-1]"),
	wrong("small infinity", "slide.py", "total[i - 2] + board[i]", "min(total[i - 2] + board[i], 10**9)"),
	wrong("int overflows", "SlideOrJump.java", tableRow, "total[i] = board[i] + (int) Math.min(total[i + 1], total[i + 2]);"),
	wrong("float rounds", "SlideOrJump.java", "total[cell + 2] <= total[cell + 1]", "(float) total[cell + 2] <= (float) total[cell + 1]"),
	wrong("no base case", "SlideOrJump.java", "cell == last - 1", "false").crashes(),
	wrong("static table", "SlideOrJump.java", "private long[] total;", "private static long[] total = new long[1000];",
		"total = new long[n];", "", "total[i] = board[i]", "total[i] += board[i]"),
	wrong("zero means not computed", "SlideOrJump.java", tableRow, "total[i] = memo(i);", "private long calls;",
		"long calls; long memo(int i) { return total[i] != 0 || i > board.length - 3 ? total[i] : board[i] + Math.min(memo(i + 1), memo(i + 2)); }").isSlow(),

	right("search", "mario.py"),
	right("recursion", "Mario.java"),
	wrong("forward into a brick", "mario.py", "empty(x + 1, y) and brick(x + 1, y - 1)", "brick(x + 1, y - 1)"),
	wrong("forward without ground", "mario.py", "empty(x + 1, y) and brick(x + 1, y - 1)", "empty(x + 1, y)"),
	wrong("jump through a low ceiling", "mario.py", "empty(x, y + 1) and ", ""),
	wrong("jump through a high ceiling", "mario.py", "empty(x, y + 2) and ", ""),
	wrong("jump into a brick", "mario.py", "empty(x + 1, y + 2) and ", ""),
	wrong("jump without ground", "mario.py", " and brick(x + 1, y + 1)", ""),
	wrong("jump only at a gap", "mario.py", canJump, "not found and "+canJump),
	wrong("jump needs too much room", "mario.py", canJump, canJump+" and not brick(x + 1, y)"),
	wrong("fall into a wall", "mario.py", "empty(x + 1, y) and empty(x + 1, y - 1)", "empty(x + 1, y - 1)"),
	wrong("fall through a brick", "mario.py", "while empty(x + 1, low - 1):", "while empty(x + 1, low - 1) or empty(x + 1, low - 2):"),
	wrong("fall of one row", "mario.py", "while empty(x + 1, low - 1):", "while False:"),
	wrong("fall without ground", "mario.py", "if brick(x + 1, low - 1):", "if True:"),
	wrong("no fall", "mario.py", "found.append((x + 1, low))", "pass"),
	wrong("fall only without a jump", "mario.py", "if empty(x + 1, y) and empty(", "if not found and empty(x + 1, y) and empty("),
	wrong("free sky", "mario.py", `"outside"`, `"." if y >= len(rows) else "outside"`),
	wrong("step of one row", "mario.py", "        return found", "        return found + [(x + 1, y + 1)] * (empty(x + 1, y + 1) and brick(x + 1, y))"),
	wrong("goes left", "mario.py", "        return found", "        return found + [(x - 1, y)] * (empty(x - 1, y) and brick(x - 1, y - 1))"),
	wrong("goal is the last column", "mario.py", `tiles.get(field) == "G"`, "field[0] == len(rows[0]) - 1"),
	wrong("one field for each column", "mario.py", "to not in seen", "to[0] not in seen", "seen.add(to)", "seen.add(to[0])"),
	wrong("no memory", "mario.py", "to not in seen", "True").isSlow(),
	wrong("fields leak", "Mario.java", "seen = new boolean[width][rows.length];", "", "boolean[][] seen;", "boolean[][] seen = new boolean[100][100];"),
	wrong("no check at the top", "Mario.java", "row < 0 || ", "").crashes(),

	// Each of these says what its mistake is.
	wrong("", "wrong/river_glued_key.py").needsALargeInput(),
	wrong("", "wrong/river_jump_interval.py").needsALargeInput(),
	wrong("", "wrong/river_short_window.py"),
	wrong("", "wrong/river_three_fastest.py").needsALargeInput(),
	wrong("", "wrong/slide_float_comparison.java"),
	wrong("", "wrong/slide_index_of_total.py"),
	wrong("", "wrong/slide_small_infinity.py").needsALargeInput(),
	wrong("", "wrong/slide_zero_means_unknown.java").isSlow(),
	wrong("", "wrong/mario_fall_hides_jump.py"),
	wrong("", "wrong/mario_marks_air_visited.py"),
	wrong("", "wrong/mario_pit_breaks_loop.py"),
	wrong("", "wrong/mario_wraps_over_top.py"),
}

func (s solution) kind() string {
	name := strings.ToLower(filepath.Base(s.file))
	return name[:5] // The three names are equally long.
}

// save writes the solution into a folder, and returns the arguments that judge it.
func (s solution) save(t testing.TB, folder string) []string {
	source := string(testkit.Read(t, testkit.Path("testdata", "solutions", s.file)))
	for i := 0; i < len(s.changes); i += 2 {
		if !strings.Contains(source, s.changes[i]) {
			t.Fatalf("%s has no %q", s.file, s.changes[i])
		}
		source = strings.Replace(source, s.changes[i], s.changes[i+1], 1)
	}
	path := filepath.Join(folder, filepath.Base(s.file))
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	args := []string{s.kind(), "judge", "--json"}
	switch {
	case strings.HasSuffix(path, ".py"):
		return append(args, "--", python(t), path)
	case s.kind() == "slide":
		testkit.Program(t, "javac")
		return append(args, "--java", path)
	}
	testkit.Pipe(t, nil, "javac", path)
	return append(args, "--", "java", "-cp", folder, strings.TrimSuffix(s.file, ".java"))
}

// python returns the interpreter itself. A wrapper around it could take most of the time.
func python(t testing.TB) string {
	return strings.TrimSpace(string(testkit.Pipe(t, nil, "python3", "-c", "import sys; print(sys.executable)")))
}

func reportOf(t testing.TB, args ...string) judge.Report {
	result := jumpgraph("", args...)
	if result.code != ExitAnswered {
		t.Fatalf("exit %d: %s", result.code, result.errs)
	}
	return testkit.JSONLines[judge.Report](t, []byte(result.out))[0]
}

// largestIn returns the most stones, cells or fields that a puzzle of an input has.
func largestIn(kind, input string) (largest int) {
	for i, line := range strings.Split(input, "\n")[1:] {
		var width, height int
		if count, _ := fmt.Sscan(line, &width, &height); kind == "mario" && count == 2 {
			largest = max(largest, width*height)
		} else if size, err := strconv.Atoi(line); i%2 == 0 && err == nil {
			largest = max(largest, size)
		}
	}
	return largest
}

func (s solution) check(t *testing.T) {
	t.Parallel()
	report := reportOf(t, s.save(t, t.TempDir())...)
	c := report.Counterexample
	if report.Verdict != s.verdict || (c == nil) != (s.verdict == judge.Accepted) || (c == nil) != (report.Passed == report.Total) {
		t.Fatalf("got %s in %d of %d tests, want %s; %+v", report.Verdict, report.Passed, report.Total, s.verdict, c)
	}
	if c == nil {
		return
	}
	t.Log(report.Passed, c.Message)
	checkKeepsToTheLimits(t, s.kind(), c.Input)
	most := map[string]int{"river": 8, "slide": 8, "mario": 30}[s.kind()]
	if size := largestIn(s.kind(), c.Input); size > most != s.isLarge {
		t.Errorf("the counterexample has the size %d:\n%s", size, c.Input)
	}
}

func TestEveryWrongSolutionIsCaughtAndEveryRightOneAccepted(t *testing.T) {
	testkit.Slow(t)
	for _, s := range solutions {
		t.Run(s.file+" "+s.name, s.check)
	}
}

// checkKeepsToTheLimits reads an input as its statement describes it.
func checkKeepsToTheLimits(t *testing.T, kind, input string) {
	t.Helper()
	in := strings.NewReader(input)
	read := func(least, most int) (number int) {
		if _, err := fmt.Fscan(in, &number); err != nil || number < least || number > most {
			t.Fatalf("%d is not from %d to %d (%v) in\n%.500s", number, least, most, err, input)
		}
		return number
	}
	for range read(1, 10) {
		if kind != "mario" {
			size, last := read(2, 1000), read(0, 0)
			for range size - 1 {
				if kind == "slide" {
					read(0, 1<<31-1)
				} else {
					last = read(last+1, 1e9)
				}
			}
			continue
		}
		width, height, all := read(2, 100), read(2, 100), ""
		for range height {
			var row string
			fmt.Fscan(in, &row)
			all += fmt.Sprintf("%-*s", width, row)
		}
		start, goal := strings.Index(all, "S"), strings.Index(all, "G")
		stands := func(i int) bool { return i >= 0 && i+width < len(all) && all[i+width] == '#' }
		others := strings.NewReplacer(".", "", "#", "").Replace(all)
		if len(all) != width*height || len(others) != 2 || !stands(start) || !stands(goal) || start%width != 0 || goal%width == 0 {
			t.Fatalf("a world breaks the statement in\n%.500s", input)
		}
	}
	if in.Len() != 1 {
		t.Fatalf("there is more than a line end after the last puzzle of\n%.500s", input)
	}
}

func TestEveryTestKeepsToTheLimitsAndHasTheRightAnswers(t *testing.T) {
	for _, kind := range []string{"river", "slide", "mario"} {
		for seed, maxSize := range []string{"2", "3", "4", "7", "40", ""} {
			folder := t.TempDir()
			args := []string{kind, "judge", "--write-tests", folder, "--seed", fmt.Sprint(seed)}
			if maxSize != "" {
				args = append(args, "--max-size", maxSize)
			}
			ok(t, "", args[0], args[1:]...)
			inputs, _ := filepath.Glob(filepath.Join(folder, "*.in"))
			count, puzzles, want := 0, "", ""
			for _, path := range inputs {
				input := string(testkit.Read(t, path))
				checkKeepsToTheLimits(t, kind, input)
				first, rest, _ := strings.Cut(input, "\n")
				more, _ := strconv.Atoi(first)
				count, puzzles = count+more, puzzles+rest
				want += string(testkit.Read(t, strings.TrimSuffix(path, ".in")+".out"))
			}
			limit, _ := strconv.Atoi(maxSize)
			if kind == "mario" {
				limit *= limit
			}
			if size := largestIn(kind, "\n"+puzzles); count == 0 || limit > 0 && size > limit {
				t.Errorf("%v: %d puzzles, up to size %d", args, count, size)
			}
			if testing.Short() {
				continue
			}
			got := testkit.Pipe(t, fmt.Appendln(nil, count, "\n"+puzzles), "python3", testkit.Path("testdata", "solutions", kind+".py"))
			if withoutMoves := strings.NewReplacer("S", "", "J", "", " ", "").Replace; withoutMoves(string(got)) != withoutMoves(want) {
				t.Errorf("%v: the answers differ from those of %s.py", args, kind)
			}
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	for _, s := range solutions {
		if s.verdict == judge.Accepted || s.name == "int overflows" || s.name == "jumps up to 100" {
			b.Run(s.file+" "+s.name, func(b *testing.B) {
				args := s.save(b, b.TempDir())
				for b.Loop() {
					reportOf(b, args...)
				}
			})
		}
	}
}
