package answer_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// newRequest takes keys and their values in turn, as they would be typed.
func newRequest(t testing.TB, puzzle, name string, options ...string) *answer.Request {
	t.Helper()
	request, err := answer.Find(kind.All(), verb.All(), puzzle, name)
	if err != nil {
		t.Fatal(err)
	}
	all := request.Options()
	for pair := range slices.Chunk(options, 2) {
		o := all[slices.IndexFunc(all, func(o *option.Option) bool { return o.Key == pair[0] })]
		if err := o.Set(pair[1]); err != nil {
			t.Fatal(err)
		}
		if file := o.File(); file != nil {
			file.Name, file.Text = o.Key, pair[1]
		}
	}
	return request
}

func firstResult(t testing.TB, request *answer.Request, text string) verb.Result {
	t.Helper()
	question, err := answer.Prepare(request, verb.FrontEnd{})
	if err != nil {
		t.Fatal(err)
	}
	for outcome := range question.Answer(t.Context(), "test", strings.NewReader(text)) {
		if outcome.Err != nil || outcome.Problems != nil {
			t.Fatalf("%v %v in\n%s", outcome.Err, outcome.Problems, text)
		}
		return outcome.Result
	}
	return nil
}

func TestABriefSolutionListsNoRoute(t *testing.T) {
	for _, c := range []struct{ puzzle, text, want string }{
		{"slide", "0 5 75 7 43 11", "23"},
		{"river", "0 1 3", "True"},
		{"river", "0 2", "False"},
		{"mario", "S.G\n###", "Path found"},
		{"mario", "S.G\n#.#", "No path"},
	} {
		got := firstResult(t, newRequest(t, c.puzzle, "solve", "brief", "true"), c.text)
		if line, _ := got.(verb.Text); line.Text != c.want+"\n" {
			t.Errorf("%s %q: got %v, want the line %q", c.puzzle, c.text, got, c.want)
		}
	}
}

func TestEachRuleSetIsExplained(t *testing.T) {
	world := new(kind.Mario)
	for _, rules := range kind.Options(world, kind.Solve).For(&world.Rules).Choices {
		result := firstResult(t, newRequest(t, "mario", "explain", "rules", rules), "S..............G\n#..............#")
		if len(result.(*verb.Explanation).Impasse.Reasons) == 0 {
			t.Errorf("the %s rules give no reason", rules)
		}
	}
}

func TestAnsweringDoesNotChangeARequest(t *testing.T) {
	for _, c := range []struct {
		puzzle, verb, text string
		options            []string
	}{
		{"mario", "export", "S.G\n###", []string{"play", "true", "format", "SVG", "pad", "2"}},
		{"mario", "repair", "S.G\n#.#", []string{"cost", "jump=3"}},
		{"mario", "verify", "S.G\n###", []string{"answers_text", "id,answer\ntest,no path"}},
		{"dot", "reach", "digraph { a -> b }", []string{"from", "a", "goal", "b"}},
		{"custom", "trace", "", []string{"rules", "jugs", "set", "small=4"}},
	} {
		request := newRequest(t, c.puzzle, c.verb, c.options...)
		firstResult(t, request, c.text)
		fresh := newRequest(t, c.puzzle, c.verb, c.options...)
		if !reflect.DeepEqual(request.Kind, fresh.Kind) || !reflect.DeepEqual(request.Verb, fresh.Verb) || request.Limits != fresh.Limits {
			t.Errorf("%s %s has become %+v %+v", c.puzzle, c.verb, request.Kind, request.Verb)
		}
	}
}
