package answer

import (
	"strings"
	"testing"
)

func TestABriefSolutionListsNoRoute(t *testing.T) {
	for _, c := range []struct{ puzzle, text, want string }{
		{"slide", "0 5 75 7 43 11", "23"},
		{"river", "0 1 3", "True"},
		{"river", "0 2", "False"},
		{"mario", "S.G\n###", "Path found"},
		{"mario", "S.G\n#.#", "No path"},
	} {
		request := NewRequest(c.puzzle, "solve")
		request.Brief = true
		question, err := Prepare(request, FrontEnd{})
		if err != nil {
			t.Fatal(err)
		}
		var line *Line
		for outcome := range question.Answer(t.Context(), "input", strings.NewReader(c.text)) {
			line, _ = outcome.Result.(*Line)
		}
		if line == nil || line.Text != c.want {
			t.Errorf("%s %q: got %v, want the line %q", c.puzzle, c.text, line, c.want)
		}
	}
}

// Both answer and explain keep a table by rule set, and a new set must be in each.
func TestEachRuleSetIsDescribedAndExplained(t *testing.T) {
	if len(aboutRules) != len(RuleSets) {
		t.Errorf("aboutRules has %d entries for the rule sets %v", len(aboutRules), RuleSets)
	}
	for _, rules := range RuleSets {
		request := NewRequest("mario", "explain")
		request.Rules = rules
		question, err := Prepare(request, FrontEnd{})
		if err != nil {
			t.Fatal(err)
		}
		reasons := 0
		for outcome := range question.Answer(t.Context(), "input", strings.NewReader("S..............G\n#..............#")) {
			reasons += len(outcome.Result.(*Explanation).Impasse.Reasons)
		}
		if reasons == 0 {
			t.Errorf("the %s rules give no reason", rules)
		}
	}
}
