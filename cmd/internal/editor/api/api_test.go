package api_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/editor/api"
	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func ExampleHandle() {
	request := `{"puzzle": "slide", "verb": "reach", "text": "0 5 7", "from": "9"}`
	api.Handle(context.Background(), []byte(request), os.Stdout, verb.FrontEnd{})
	// Output:
	// {"notes":[],"error":"stdin:1: --from: there is no cell \"9\"; the cells are 0 to 2","failure":{"option":"from","text":"there is no cell \"9\"; the cells are 0 to 2"}}
}

func replyTo(t *testing.T, handle stream.Handler, request string) string {
	var reply bytes.Buffer
	if err := handle(t.Context(), []byte(request), &reply, verb.FrontEnd{}); err != nil || !json.Valid(reply.Bytes()) {
		t.Fatalf("%s: %v in %.200s", request, err, &reply)
	}
	return reply.String()
}

func TestTheEditorsVerbsAndKeysAreNotTheStreams(t *testing.T) {
	for request, want := range map[string]string{
		`{"puzzle": "slide", "verb": "view", "unknown": 1}`:                `slide has no verb \"view\"`,
		`{"puzzle": "slide", "verb": "solve", "text": "1 2", "number": 1}`: `has no key \"number\"`,
	} {
		if got := replyTo(t, stream.Handle, request); !strings.Contains(got, want) {
			t.Errorf("%s gets %s", request, got)
		}
	}
}

func TestTheEditorsRequests(t *testing.T) {
	// Both moves lead from 0 to 1, and a graph keeps only the cheaper.
	const twoWays = `"puzzle": "custom", "rules_text": "start = 0\ndef goal(n): return n == 1\ndef moves(n):\n  if n == 0:\n    move('bus', 1, cost=2)\n    move('walk', 1, cost=5)"`
	const board = `"puzzle": "slide", "text": "0 5 75 7"`
	for _, c := range [][2]string{
		{twoWays + `, "verb": "view", "number": 1, "without": ["bus"]`, `"route":["0","1"],"moves":["walk"],"cost":"5"`},
		{twoWays + `, "verb": "view", "cost": {"gone": 1, "bus": 3}, "number": 1`, `"cost":"3"`},
		{twoWays + `, "verb": "walk", "number": 1, "without": ["bus"], "move": "bus"`, `"refusal":"bus is switched off"`},
		{board + `, "verb": "export", "format": "csv", "without": ["slide"]`, `\n0,2,jump,75`},
		{board + `, "verb": "reach", "from": "1", "to": "2", "without": ["slide"]`, `"reachable":false`},
		{board + `, "verb": "walk", "route": ["0", "2", "1", "3"]`, `"route":["0","2"],"moves":["jump"]`},
		{board + `, "verb": "walk", "route": ["0", "2"], "place": "3"`, `"mark":"Legal, but not optimal: it costs 82`},
		{`"puzzle": "slide", "text": "[[1, 2], [3, 4, 5]]", "verb": "view", "number": 9`, `"rows":[["3","4","5"]],"count":2`},
		{board + `, "verb": "export", "format": "tikz", "without": ["slide"]`, `Slide or Jump, without slide`},
		{board + `, "verb": "view", "rank": 3`, `"cheapest":"12"`},
		{`"puzzle": "mario", "text": "S#G\n###", "verb": "view", "without": ["back"]`, `"why":["Mario gets as far`},
		{`"puzzle": "mario", "text": "##\n##", "verb": "view"`, `"lacks":"start"`},
		{`"puzzle": "mario", "text": "S.\n##", "verb": "view"`, `"lacks":"goal"`},
		{`"puzzle": "slide", "text": "1 2\n3 x", "verb": "view"`, `"failure":{"file":"stdin","line":2,"column":3,"text":"`},
		{`"puzzle": "custom", "rules_text": "start = 0\ndef moves(n):\n  fail('no')", "verb": "view"`, `"problem":{"file":"rules_text","line":3,"text":"at the state 0: no"}`},
		{`"puzzle": "mario", "text": "S.\n##", "verb": "repair"`, `"text":"there is no goal","advice":"mark one with G`},
	} {
		if got := replyTo(t, api.Handle, "{"+c[0]+"}"); !strings.Contains(got, c[1]) {
			t.Errorf("%s gets\n%.500s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestAnEditChangesOnlyItsCells(t *testing.T) {
	const maze = `"puzzle": "custom", "rules": "maze"`
	for _, c := range [][2]string{
		{`"puzzle": "slide", "text": "# mine\n[0, 5, 7]", "rows": [["0", "9", "7", "1"]]`, `"text":"# mine\n[0, 9, 7, 1]","is_plain":false`},
		{`"puzzle": "slide", "text": "1 2\n3 4", "number": 2, "rows": [["3", "5"]]`, `"text":"1 2\n3 5"`},
		{`"puzzle": "river", "text": "0 1 3", "rows": [["0", "4", "3"]]`, `"text":"0 1 3","is_plain":false,"is_rejected":true`},
		{`"puzzle": "mario", "text": "My world\nS;.;G\n#;#;#", "rows": [["S", "#", "G"], ["#", "#", "#"]]`, `"text":"My world\nS;#;G\n#;#;#"`},
		{`"puzzle": "mario", "text": "  1 2 3\n2 S . G\n1 # # #", "rows": [[".", ".", "."], ["S", ".", "G"], ["#", "#", "#"]]`, `"text":"...\nS.G\n###\n","is_plain":true`},
		// The rules reject a maze without a start, but it can be erased and put back.
		{maze + `, "text": "S.G\n", "rows": [[".", ".", "G"]]`, `"text":"..G\n","is_plain":false,"is_rejected":false`},
		{maze + `, "text": "..G\n", "rows": [[".", "S", "G"]]`, `"text":".SG\n","is_plain":false,"is_rejected":false`},
	} {
		if got := replyTo(t, api.Handle, `{"verb": "write", `+c[0]+"}"); !strings.Contains(got, c[1]) {
			t.Errorf("%s gets\n%s\nwant %s", c[0], got, c[1])
		}
	}
}
