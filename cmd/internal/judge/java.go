package judge

import (
	"context"
	_ "embed"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Harness is the source of a Java program that calls the methods of a student's class. Its comment describes its output.
//
//go:embed Harness.java
var Harness string

// ClassName is the name that the assignment gives to that class.
const ClassName = "SlideOrJump"

// Methods are those of the class, in the order in which they are called.
var Methods = []string{recSolution, dpSolution, getMoves}

const recSolution, dpSolution, getMoves = "recSolution", "dpSolution", "getMoves"

// mostCellsForRecursion must be the same as in the harness.
const mostCellsForRecursion = 25

func (s *solution) methods() []string {
	if s.size() > mostCellsForRecursion {
		return Methods[1:]
	}
	return Methods
}

// valueOf returns what a method should return.
func (s *solution) valueOf(method string) string {
	if method == getMoves && s.route != nil {
		return initials(s.graph, s.route)
	}
	return s.answer()
}

// JudgeClass is like [Suite.Judge], for a program that is the [Harness].
// After a time limit, a method that has not had all its boards gets that verdict too.
func (s *Suite) JudgeClass(ctx context.Context, program Program, progress func(done int)) (*Report, error) {
	verdicts := map[string]Verdict{}
	record := func(method string, verdict Verdict) {
		if verdicts[method] == "" {
			verdicts[method] = verdict
		}
	}
	testsDone := 0
	report, err := s.judge(ctx, program, checkMethods, func(done int, faults []fault) {
		testsDone = done
		progress(done)
		for _, f := range faults {
			record(f.method, f.verdict)
		}
	})
	if err != nil {
		return nil, err
	}
	for _, skipped := range slices.Concat(s.Tests[testsDone:]...) {
		for _, method := range skipped.methods() {
			record(method, TimeLimit)
		}
	}
	for _, method := range Methods {
		record(method, Accepted)
	}
	report.Methods = verdicts
	return report, nil
}

// RejectClass is like [Suite.Reject].
func (s *Suite) RejectClass(reason, details string) *Report {
	report := s.Reject(DoesNotCompile, reason, details)
	report.Methods = map[string]Verdict{}
	for _, method := range Methods {
		report.Methods[method] = DoesNotCompile
	}
	return report
}

// checkMethods is a [checker]. If the run ended early, every call that has no line is a fault.
func checkMethods(test Test, run Run) (faults []fault) {
	lines := strings.Split(run.Output, "\n")
	lines = lines[:len(lines)-1] // The last is empty, or was cut off.
	for i, s := range test {
		for _, method := range s.methods() {
			f := fault{verdict: run.Verdict, puzzle: i, method: method, cause: run.Cause}
			switch {
			case len(lines) > 0:
				f.verdict, f.cause, f.got = s.checkCall(method, lines[0])
				lines = lines[1:]
			case run.Verdict == "":
				f.verdict, f.cause = Crash, "ended the program"
			}
			if f.cause != "" {
				faults = append(faults, f)
			}
		}
	}
	if faults == nil && run.Verdict != "" {
		return []fault{{verdict: run.Verdict, puzzle: len(test) - 1, method: getMoves, cause: run.Cause}}
	}
	return faults
}

// checkCall returns no cause if a line of the harness is right.
func (s *solution) checkCall(method, line string) (_ Verdict, cause, got string) {
	value, hasReturned := strings.CutPrefix(line, "returned ")
	switch {
	case !hasReturned:
		return Crash, words.Shorten(line, 300), ""
	case method == getMoves:
		return WrongAnswer, withReason(`returned "`+brief(value)+`"`, s.whyNotMoves(value)), value
	case s.costs(value):
		return Accepted, "", value
	}
	return WrongAnswer, "returned " + brief(value), value
}
