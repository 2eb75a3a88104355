package judge

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These compare what a program has printed with the right answers.

var (
	yesWords = []string{"true", "yes", "1", "path found"}
	noWords  = []string{"false", "no", "0", "no path"}
	number   = regexp.MustCompile(`^-?\d{1,40}(\.\d{1,40})?$`)
)

// linesOf leaves out the empty lines, and makes all spacing alike.
func linesOf(output string) (lines []string) {
	isLineEnd := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(output, "\uFEFF"), isLineEnd) {
		if parts := strings.Fields(line); len(parts) > 0 {
			lines = append(lines, strings.Join(parts, " "))
		}
	}
	return lines
}

// checkLines is a [checker]. It gives at most one fault.
func checkLines(test Test, run Run) []fault {
	lines, last := linesOf(run.Output), len(test)-1
	if run.Verdict != "" {
		return []fault{{verdict: run.Verdict, puzzle: min(len(lines), last), cause: run.Cause}}
	}
	if len(lines) > len(test) {
		cause := fmt.Sprintf("printed %d lines instead of %d", len(lines), len(test))
		return []fault{{verdict: WrongAnswer, puzzle: last, cause: cause}}
	}
	for i, s := range test {
		if i == len(lines) {
			return []fault{{verdict: WrongAnswer, puzzle: i, cause: "printed nothing"}}
		}
		if cause := s.checkLine(lines[i]); cause != "" {
			return []fault{{verdict: WrongAnswer, puzzle: i, cause: cause}}
		}
	}
	return nil
}

// checkLine returns "" if a line is right, and otherwise the cause of a fault.
func (s *solution) checkLine(line string) string {
	printed := "printed " + brief(line)
	cost, moves, _ := strings.Cut(line, " ")
	switch {
	case s.route == nil && slices.Contains(noWords, strings.ToLower(line)):
		return ""
	case s.route == nil:
		return printed
	case !s.problem.AsksForCost() && slices.Contains(yesWords, strings.ToLower(line)):
		return ""
	case !s.problem.AsksForCost() || !s.costs(cost):
		return printed
	case moves == "":
		return ""
	}
	return withReason(printed, s.whyNotMoves(moves))
}

// costs reports whether a text is the least cost. A program that computes with floats may print 23.0.
func (s *solution) costs(text string) bool {
	if s.route == nil || !number.MatchString(text) {
		return false
	}
	got, _ := new(big.Rat).SetString(text)
	want, _ := new(big.Rat).SetString(s.answer())
	return got.Cmp(want) == 0
}

// withReason adds a sentence on wrong moves to a cause. It returns "" if there is none.
func withReason(cause, reason string) string {
	if reason == "" {
		return ""
	}
	return fmt.Sprintf("%s, and those moves are wrong (%s)", cause, strings.ToLower(reason[:1])+brief(reason[1:]))
}

// brief makes a program's text fit into a sentence.
func brief(text string) string { return words.Shorten(text, 120) }
