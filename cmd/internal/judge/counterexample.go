package judge

import (
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Counterexample is an input on which a program fails.
type Counterexample struct {
	// Input is exactly what the program was given.
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	// Why explains the right answer.
	Why string `json:"why"`
	// Message is for the student. It says what the program did, and why that is wrong.
	Message string `json:"message"`
	// Errors is the end of the standard error, or the compiler's messages.
	Errors string `json:"stderr,omitzero"`
	// Drawing shows a small world with the right route, or with the fields that Mario reaches.
	Drawing string `json:"drawing,omitzero"`
}

// describe is told whether the program gets the puzzle right if there are no others.
func (f failure) describe(passesAlone bool) *Counterexample {
	const mostOutput = 20_000
	s := f.test[f.puzzle]
	c := &Counterexample{Input: f.test.Input(), Why: s.why(), Errors: strings.TrimSpace(f.run.Errors)}
	c.Expected, c.Got = strings.TrimSpace(f.test.Output()), words.Shorten(strings.TrimSpace(f.run.Output), mostOutput)
	who, where := "your program", s.name()
	if f.method != "" {
		who, c.Expected, c.Got = f.method+"()", s.valueOf(f.method), f.got
	}
	if len(f.test) > 1 {
		where += fmt.Sprintf(", which is puzzle %d of %d,", f.puzzle+1, len(f.test))
	}
	c.Message = fmt.Sprintf("For %s %s %s. %s", where, who, f.cause, c.Why)
	switch {
	case f.verdict == TimeLimit && len(f.test) > 1 && f.method == "": // Its output may have been held back.
		c.Message = fmt.Sprintf("For an input of %d puzzles your program %s.", len(f.test), f.cause)
		return c
	case f.verdict == TimeLimit:
		c.Message = fmt.Sprintf("For %s %s %s.", where, who, f.cause)
	case passesAlone && f.puzzle > 0:
		c.Message += " That puzzle is answered correctly on its own, so check what happens between two puzzles, such as a variable that is not reset."
	}
	if w, isWorld := s.puzzle.(world); isWorld {
		c.Drawing = w.draw(s)
	}
	return c
}

func (s *solution) why() string {
	if s.route != nil {
		return fmt.Sprintf("The answer is %s: %s.", s.answer(), s.describeRoute(s.graph, s.route))
	}
	impasse := explain.NoRoute(s.places, s.graph)
	reasons := impasse.Reasons[:min(len(impasse.Reasons), 3)]
	return fmt.Sprintf("The answer is %s: %s.", s.answer(), strings.Join(append([]string{impasse.Summary}, reasons...), "; "))
}
