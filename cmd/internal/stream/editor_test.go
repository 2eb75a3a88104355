package stream_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
)

func replyAs(t *testing.T, frontEnd answer.FrontEnd, request string) string {
	var reply bytes.Buffer
	if err := stream.Reply(t.Context(), []byte(request), &reply, frontEnd); err != nil || !json.Valid(reply.Bytes()) {
		t.Fatalf("%s: %v in %.200s", request, err, &reply)
	}
	return reply.String()
}

func TestTheEditorsVerbsAndKeyAreNotTheStreams(t *testing.T) {
	for request, want := range map[string]string{
		`{"puzzle": "slide", "verb": "view", "unknown": 1}`:                 `slide has no verb \"view\"`,
		`{"puzzle": "slide", "verb": "solve", "text": "1 2", "editor": {}}`: `has no key \"editor\"`,
	} {
		if got := replyAs(t, answer.FrontEnd{}, request); !strings.Contains(got, want) {
			t.Errorf("%s gets %s", request, got)
		}
	}
}

func TestTheEditorsRequests(t *testing.T) {
	// Both moves lead from 0 to 1, and a graph keeps only the cheaper.
	const twoWays = `"puzzle": "custom", "rules_text": "start = 0\ndef goal(n): return n == 1\ndef moves(n):\n  if n == 0:\n    move('bus', 1, cost=2)\n    move('walk', 1, cost=5)"`
	const board = `"puzzle": "slide", "text": "0 5 75 7"`
	for _, c := range [][2]string{
		{twoWays + `, "verb": "view", "editor": {"number": 1, "without": ["bus"]}`, `"route":["0","1"],"moves":["walk"],"cost":"5"`},
		{twoWays + `, "verb": "view", "cost": {"gone": 1, "bus": 3}, "editor": {"number": 1}`, `"cost":"3"`},
		{twoWays + `, "verb": "walk", "editor": {"number": 1, "without": ["bus"], "move": "bus"}`, `"refusal":"bus is switched off"`},
		{board + `, "verb": "export", "format": "csv", "editor": {"without": ["slide"]}`, `\n0,2,jump,75`},
		{board + `, "verb": "reach", "from": "1", "to": "2", "editor": {"without": ["slide"]}`, `"reachable":false`},
		{board + `, "verb": "walk", "route": ["0", "2", "1", "3"]`, `"route":["0","2"],"moves":["jump"]`},
		{board + `, "verb": "walk", "route": ["0", "2"], "editor": {"place": "3"}`, `"mark":"Legal, but not optimal: it costs 82`},
		{`"puzzle": "slide", "text": "[[1, 2], [3, 4, 5]]", "verb": "view", "editor": {"number": 9}`, `"rows":[["3","4","5"]],"count":2`},
		{board + `, "verb": "export", "format": "tikz", "editor": {"without": ["slide"]}`, `Slide or Jump, without slide`},
		{board + `, "verb": "view", "editor": {"rank": 3}`, `"cheapest":"12"`},
		{`"puzzle": "mario", "text": "S#G\n###", "verb": "view", "editor": {"without": ["back"]}`, `"why":["Mario gets as far`},
		{`"puzzle": "mario", "text": "##\n##", "verb": "view"`, `"lacks":"start"`},
		{`"puzzle": "mario", "text": "S.\n##", "verb": "view"`, `"lacks":"goal"`},
	} {
		if got := replyAs(t, answer.FrontEnd{IsEditor: true}, "{"+c[0]+"}"); !strings.Contains(got, c[1]) {
			t.Errorf("%s gets\n%.500s\nwant %s", c[0], got, c[1])
		}
	}
}
