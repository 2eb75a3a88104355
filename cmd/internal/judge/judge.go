// Package judge tests a student's program, and finds a small input on which it fails.
//
// A [Problem] makes a [Suite] of tests, which can then judge any number of programs.
// The package starts no process. To it, a [Program] is only a function from input to output.
package judge

import "context"

// A Verdict says how a program has done.
type Verdict string

const (
	Accepted       Verdict = "accepted"
	WrongAnswer    Verdict = "wrong answer"
	TimeLimit      Verdict = "time limit"
	Crash          Verdict = "crash"
	DoesNotCompile Verdict = "does not compile"
)

// A Program runs once on an input. An error is the teacher's to fix, and ends the judging.
type Program func(ctx context.Context, input string) (Run, error)

// A Run is what a program did with one input.
type Run struct {
	Output string
	// Errors is the end of its standard error.
	Errors string
	// Verdict is "" if it ended normally. Otherwise Cause says what it did, as in "exited with code 1".
	Verdict Verdict
	Cause   string
}

// A Report is the result of judging one program.
type Report struct {
	// Verdict is that of the first test that failed.
	Verdict Verdict `json:"verdict"`
	Passed  int     `json:"passed"`
	Total   int     `json:"total"`
	// Counterexample is nil if the program is accepted.
	Counterexample *Counterexample `json:"counterexample"`
	// Methods is only for a Java class.
	Methods map[string]Verdict `json:"methods,omitempty"`
}

// A fault is one thing that a run did wrong.
type fault struct {
	verdict Verdict
	// puzzle is an index into the test.
	puzzle int
	// method is only for a Java class.
	method string
	// cause says what the program did, as in "printed False".
	cause string
	// got is what a method returned.
	got string
}

// A checker returns the faults of a run, in the order in which they happened.
type checker func(Test, Run) []fault

// A failure is a test with the run that failed it.
type failure struct {
	test Test
	run  Run
	fault
}

// Judge is for a program that prints a line for each puzzle. It calls progress with the number of tests that are done.
func (s *Suite) Judge(ctx context.Context, program Program, progress func(done int)) (*Report, error) {
	return s.judge(ctx, program, checkLines, func(done int, _ []fault) { progress(done) })
}

func (s *Suite) judge(ctx context.Context, program Program, check checker, afterTest func(done int, faults []fault)) (*Report, error) {
	report := &Report{Verdict: Accepted, Total: len(s.Tests)}
	var first *failure
	for i, test := range s.Tests {
		run, err := program(ctx, test.Input())
		if err != nil {
			return nil, err
		}
		faults := check(test, run)
		afterTest(i+1, faults)
		if len(faults) == 0 {
			report.Passed++
		} else if first == nil {
			first = &failure{test, run, faults[0]}
		}
		if run.Verdict == TimeLimit {
			break
		}
	}
	if first == nil {
		return report, nil
	}
	report.Verdict = first.verdict
	search := &shrinker{Problem: s.problem, program: program, check: check}
	report.Counterexample = search.counterexample(ctx, *first)
	return report, ctx.Err()
}

// Reject returns the report on a program that could not be run at all. details may have a compiler's messages.
func (s *Suite) Reject(verdict Verdict, reason, details string) *Report {
	return &Report{Verdict: verdict, Total: len(s.Tests), Counterexample: &Counterexample{Why: reason, Message: reason, Errors: details}}
}
