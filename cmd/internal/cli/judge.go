package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/program"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

const aboutJudge = `It runs the command after -- on many tests, and compares its output with the right answers.
If the program fails, it looks for a small input that shows the mistake.

Each run reads up to 10 puzzles from standard input. The first line is their number.
%s

This is not a sandbox. A program can read, change and send your files, as you can.
Run programs that you do not trust inside a container or a virtual machine.`

func judgeCommand(c *call) runner {
	const summary = "Test a student's program, or those of a class"
	const gradebook = "--submissions class --gradebook export.csv --column \"Week 4\" --points 10 -o upload.csv -- python3 {}"
	switch problem := c.request.Kind.(kind.Judged).Problem(); {
	case problem == nil:
		c.describe(summary, fmt.Sprintf(aboutJudge, "The input and the output are those of the puzzle that --like names. Your rules give the answers."),
			"--rules mario --set jump_height=3 -- python3 solution.py", "--rules rules.star --like river --write-tests tests")
	case problem.AsksForCost():
		c.describe(summary, fmt.Sprintf(aboutJudge, problem.Statement), "-- python3 solution.py", "--java SlideOrJump.java",
			"--java SlideOrJump.java --submissions class -o grades.csv")
	default:
		c.describe(summary, fmt.Sprintf(aboutJudge, problem.Statement), "-- python3 solution.py", "-- java -cp . Main",
			"--submissions class -o grades.csv -- python3 {}", gradebook)
	}
	c.command.Use += " [flags] -- COMMAND [ARGUMENT...]"
	c.addJSONFlag("format", "write-tests")
	c.addCheckFlag("unless every program is accepted")
	c.addTextOutputFlag("the results")
	c.conflicts = append(c.conflicts, [2]string{"output", "write-tests"})
	return (&judging{call: c, Judge: c.request.Verb.(*verb.Judge)}).run
}

// judging is a call of judge.
type judging struct {
	*call
	*verb.Judge
	trial *verb.Trial
}

func (j *judging) run(command []string) error {
	if err := j.checkFlags(command); err != nil {
		return err
	}
	result, err := j.makeResult(j.frontEnd())
	if err != nil {
		return err
	}
	j.trial = result.(*verb.Trial)
	if j.WriteTests != "" {
		return j.writeTests()
	}
	submissions, err := j.listSubmissions()
	if err != nil {
		return err
	}
	results, err := j.judgeAll(command, submissions)
	if err != nil {
		return err
	}
	const doubt = "every run has crashed, so check the command; it runs in an empty folder, and must name all that it needs, as in java -cp . Main"
	isInDoubt := j.Java == "" && !slices.ContainsFunc(results, func(r judged) bool { return r.Passed > 0 || r.Verdict != judge.Crash })
	if isInDoubt && j.Gradebook != nil {
		return fmt.Errorf("%s\n%s: %s", doubt, results[0].ID, results[0].reason())
	}
	if err := j.report(results); err != nil {
		return err
	}
	if isInDoubt {
		j.Notef("", doubt)
	}
	if j.check && countAccepted(results) < len(results) {
		return exitCode(ExitNo)
	}
	return nil
}

// checkFlags finds the mistakes that should not have to wait for the end of a long run.
func (j *judging) checkFlags(command []string) error {
	switch {
	case len(command) > 0 && j.WriteTests != "":
		return errors.New("--write-tests runs nothing, so leave out the command")
	case len(command) > 0 && j.Java != "":
		return fmt.Errorf("--java compiles and runs the class by itself, so leave out %q; for a whole class, give --submissions FOLDER", command[0])
	case len(command) == 0 && j.Java == "" && j.WriteTests == "":
		return errors.New("give the command that runs the program after --, as in -- python3 solution.py")
	case j.Format == gradescope && j.Submissions != "":
		return errors.New("the results for Gradescope are those of one program at a time, so leave out --submissions")
	case j.Gradebook != nil && j.output == "":
		return errNoCopy
	case j.output != "" && (batch.IsFolder(j.output) || !batch.IsFolder(filepath.Dir(j.output))):
		return fmt.Errorf("-o must be a file in a folder that exists, and %s is not", j.output)
	}
	for _, source := range slices.Concat(command, []string{j.Java}) {
		if err := j.checkNotOutput(batch.Source{Name: source}); err != nil {
			return err
		}
	}
	return nil
}

// listSubmissions returns one without a name if there is no class.
func (j *judging) listSubmissions() ([]program.Submission, error) {
	if j.Submissions == "" {
		return []program.Submission{{}}, nil
	}
	isOurs := func(path string) bool {
		isOutput := batch.Source{Name: path}.Is(j.output) && slices.Contains([]string{"csv", "json", "jsonl", "txt"}, batch.ExtensionOf(path))
		return isOutput || slices.ContainsFunc(j.flagFiles, func(s batch.Source) bool { return s.Is(path) })
	}
	submissions, skipped, err := program.List(j.Submissions, isOurs)
	if err != nil {
		return nil, err
	}
	if skipped != nil {
		j.Notef(j.Submissions, "skipped what is not a student's program: %s", words.Join(skipped, words.AsIs, ", ", words.LongestList))
	}
	var scores []class.Score
	for _, s := range submissions {
		if err := j.checkNotOutput(batch.Source{Name: s.Path}); err != nil {
			return nil, err
		}
		scores = append(scores, class.Score{ID: s.ID})
	}
	if j.trial.Gradebook == nil {
		return submissions, nil
	}
	return submissions, j.FillGradebook(j.trial.Gradebook, j.kind.Name, scores).Err // A wrong gradebook is found before the work.
}

func (j *judging) judgeAll(command []string, submissions []program.Submission) (results []judged, err error) {
	ctx := j.command.Context()
	var way program.Judge
	if j.Java != "" {
		way, err = program.NewJava(ctx, j.Java, j.trial.TimeLimit)
	} else {
		way, err = program.NewCommand(command, j.Submissions != "", j.trial.TimeLimit)
	}
	if err != nil {
		return nil, err
	}
	defer way.Close()
	bar := j.NewProgress(len(submissions) * len(j.trial.Tests))
	reports, err := program.JudgeAll(ctx, way, j.trial.Suite, submissions, func(done int) { bar.Set(done) })
	bar.Clear()
	if err != nil {
		return nil, err
	}
	for i, report := range reports {
		results = append(results, judged{j.kind.Name, submissions[i].ID, report, j.Score(report.Verdict == judge.Accepted)})
	}
	return results, nil
}
