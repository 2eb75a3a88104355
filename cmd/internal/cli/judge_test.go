package cli

import (
	"maps"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func source(t *testing.T, name string) string {
	return string(testkit.Read(t, testkit.Path("testdata", "solutions", name)))
}

func TestTheTeachersMistakesAreErrors(t *testing.T) {
	testkit.Program(t, "python3")
	inScratch(t, map[string]string{"a.py": "", "class/ann.py": "", "twice/a.py": "", "twice/A.java": "", "book.csv": "id,Week 4,w\nann,\n"})
	var samples []sample
	for line, want := range map[string]string{
		"river judge":                                                                       "give the command",
		"river judge -- no-such-command a.py":                                               "no-such-command was not found",
		"river judge -- python3 b.py":                                                       "there is no file b.py",
		"river judge a.py":                                                                  "put its interpreter before it",
		"river judge -- python3 {}":                                                         "give --submissions",
		"river judge -o a.py -- python3 a.py":                                               "would replace the input",
		"river judge -o none/x.csv -- python3 a.py":                                         "a folder that exists",
		"river judge --time-limit 0 -- python3 a.py":                                        "not a time",
		"river judge --points -1 -- python3 a.py":                                           "must be more than 0",
		"mario judge --max-size 101 -- python3 a.py":                                        "from 2 to 100",
		"river judge --java a.py":                                                           "unknown flag",
		"river judge --write-tests t -- python3 a.py":                                       "runs nothing",
		"river judge --submissions class -- python3 a.py":                                   "needs {}",
		"river judge --submissions a.py -- python3 {}":                                      "not a folder",
		"river judge --submissions twice -- python3 {}":                                     "both have the id",
		"river judge --submissions class -- python3 {}/x.py":                                "no submission is a folder with the file x.py",
		"custom judge --rules maze -- python3 a.py":                                         "give --like",
		"custom judge --rules river --java a.py":                                            "only for rules like",
		"river judge --submissions class --format gradescope {}":                            "one program at a time",
		"river judge --submissions class --gradebook book.csv --column week --  python3 {}": "give -o",
		"river judge --submissions class --gradebook book.csv --column w -o x.csv --max-size 2 -- python3 --nonsense {}": "check the command",
		"river judge --submissions class --gradebook book.csv --column 5 -o x.csv -- python3 {}":                         `no column "5"; the columns are "id", "Week 4"`,
	} {
		samples = append(samples, sample{line, "", want + ".*exit 2"})
	}
	expectSamples(t, append(samples, sample{"stream", `{"puzzle": "river", "verb": "judge"}`, `has no verb \\"judge`}))

	t.Setenv("PATH", t.TempDir())
	expectSamples(t, []sample{{"slide judge --java a.py", "", "install a JDK.*exit 2"}})
}

func TestBadProgramsDoNotHarmTheRestOfAClass(t *testing.T) {
	testkit.Slow(t)
	right := source(t, "river.py")
	inScratch(t, map[string]string{
		"class/=1+1.py":       right,
		"class/forks.py":      "import subprocess\nsubprocess.Popen(['sleep', '600'], start_new_session=True)\n" + right,
		"class/floods.py":     "while True: print('True')",
		"class/hangs.py":      "while True: pass",
		"class/subprocess.py": "",
		"class/typo.py":       "print(",
		"class/.DS_Store":     "",
		"class/grades.csv":    "from an earlier run",
	})
	if r := jumpgraph("", "river", "judge", "--submissions", "class", "-o", "class/grades.csv", "--points", "2.5", "--check", "--", python(t), "{}"); r.code != ExitNo || r.out != "2 of 6 accepted\n" {
		t.Fatalf("%+v", r)
	}
	got := ""
	for _, row := range readCSV(t, "class/grades.csv") {
		got += row[0] + " " + row[1] + " " + row[len(row)-1] + "\n"
		if row[0] == "typo" && !strings.Contains(row[4], "SyntaxError") {
			t.Errorf("the reason is %q", row[4])
		}
	}
	const want = "id verdict score\n'=1+1 accepted 2.5\nfloods wrong answer 0\nforks accepted 2.5\nhangs time limit 0\nsubprocess wrong answer 0\ntypo crash 0\n"
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAClassOfJavaSubmissions(t *testing.T) {
	testkit.Slow(t)
	testkit.Program(t, "javac")
	right := source(t, "SlideOrJump.java")
	changed := func(old, new string) string { return strings.Replace(right, old, new, 1) }
	inScratch(t, map[string]string{
		"class/a b/src/SlideOrJump.java": changed("Math.min(from", "Helper.min(from"),
		"class/a b/src/Helper.java":      "class Helper { static long min(long a, long b) { return a < b ? a : b; } }",
		"class/b_1_2_SlideOrJump-1.java": changed("'J' : 'S'", "'S' : 'J'"),
		"class/c/SlideOrJump.java":       changed("calls++;", "calls++"),
		"class/d/SlideOrJump.java":       changed("getMoves", "moves"),
		"class/e/notes.txt":              "",
		"class/f/SlideOrJump.java":       changed("int n = board.length;", "int n = board.length; System.exit(0);"),
	})
	all := func(rec, dp, moves judge.Verdict) map[string]judge.Verdict {
		return map[string]judge.Verdict{"recSolution": rec, "dpSolution": dp, "getMoves": moves}
	}
	const yes, rejected = judge.Accepted, judge.DoesNotCompile
	reports := testkit.JSONLines[judge.Report](t, []byte(ok(t, "", "slide judge --java SlideOrJump.java --submissions class --max-size 5 --json")))
	for i, want := range []struct {
		methods map[string]judge.Verdict
		says    string
	}{
		{all(yes, yes, yes), ""},
		{all(yes, yes, judge.WrongAnswer), `getMoves() returned "J"`},
		{all(rejected, rejected, rejected), "compile.SlideOrJump.java:18: error"},
		{all(rejected, rejected, rejected), "no method String getMoves()"},
		{all(rejected, rejected, rejected), "one file SlideOrJump.java"},
		{all(judge.Crash, judge.Crash, judge.Crash), "dpSolution() ended the program"},
	} {
		c := reports[i].Counterexample
		if !maps.Equal(reports[i].Methods, want.methods) || (c == nil) != (want.says == "") || c != nil && !strings.Contains(c.Message+c.Errors, want.says) {
			t.Errorf("submission %d: %v, %+v", i, reports[i].Methods, c)
		}
	}
}

func TestARuleFileGivesTheAnswers(t *testing.T) {
	testkit.Slow(t)
	higher := strings.NewReplacer(canJump, "empty(x, y + 1) and empty(x, y + 2) and empty(x, y + 3) and empty(x + 1, y + 3) and brick(x + 1, y + 2)",
		"(x + 1, y + 2))", "(x + 1, y + 3))").Replace(source(t, "mario.py"))
	inScratch(t, map[string]string{
		"class/higher.py":      higher,
		"class/low-ceiling.py": strings.Replace(higher, "empty(x, y + 3) and ", "", 1),
		"class/no-memory.py":   strings.Replace(higher, "to not in seen", "True", 1),
		"class/usual.py":       source(t, "mario.py"),
	})
	got := ok(t, "", "custom judge --rules mario --set jump_height=3 --submissions class --json --", python(t), "{}")
	for i, report := range testkit.JSONLines[judge.Report](t, []byte(got)) {
		if (report.Verdict == judge.Accepted) != (i == 0) {
			t.Errorf("submission %d: %+v", i, report)
		}
	}
}

func TestGradescopeGetsAScoreAndPlainText(t *testing.T) {
	got := ok(t, "", "river judge --format gradescope --points 10 --max-size 2 --", python(t), "-c", "for _ in range(int(input())): print('<b>')")
	type output struct {
		Score    *float64
		MaxScore float64 `json:"max_score"`
		Status   string
		Output   string
		Format   string `json:"output_format"`
		Tests    []output
	}
	results := testkit.JSONLines[output](t, []byte(got))[0]
	test := results.Tests[0]
	if *results.Score != 0 || test.MaxScore != 10 || test.Status != "failed" || test.Format != "text" || !strings.Contains(test.Output, "printed <b>") {
		t.Error(got)
	}
}
