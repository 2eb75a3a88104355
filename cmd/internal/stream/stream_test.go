package stream_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func ExampleServe() {
	requests := `{"id": 7, "puzzle": "slide", "verb": "reach", "text": "0 5 7", "from": 2, "to": 1}
		{"puzzle": "river", "verb": "gen", "family": "consecutive", "size": 4}
		{"puzzle": "river", "verb": "solve", "text": "1 2"}`
	if err := stream.Serve(context.Background(), strings.NewReader(requests), os.Stdout, stream.Handle, verb.FrontEnd{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"id":7,"answers":[{"puzzle":"slide","input":"stdin:1","from":"2","to":"1","reachable":false}],"notes":[]}
	// {"output":"0 1 2 3\n","notes":[]}
	// {"notes":[],"error":"stdin:1:1: the first stone is at 1, but must be at 0; add a stone at 0, or subtract it from every position"}
}

type reply struct {
	ID      json.RawMessage
	Answers []json.RawMessage
	Output  *string
	Notes   []string
	Error   string
}

// drawsMebibytes stands in for the pictures. It writes a MiB for each vertex.
var drawsMebibytes = verb.FrontEnd{
	DrawFigure: func(w io.Writer, _ string, g *graph.Graph, _ export.Options) error {
		for range g.Order() {
			if _, err := w.Write(make([]byte, 1<<20)); err != nil {
				return err
			}
		}
		return nil
	},
}

func serve(t *testing.T, requests string) []reply {
	t.Helper()
	var out bytes.Buffer
	if err := stream.Serve(t.Context(), strings.NewReader(requests), &out, stream.Handle, drawsMebibytes); err != nil {
		t.Fatal(err)
	}
	replies := testkit.JSONLines[reply](t, out.Bytes())
	if lines := bytes.Count(out.Bytes(), []byte("\n")); lines != len(replies) {
		t.Fatalf("%d replies on %d lines", len(replies), lines)
	}
	return replies
}

const good = `{"id":"good","puzzle":"slide","verb":"solve","text":"0 5 7"}`

func expectGood(t *testing.T, r reply) {
	t.Helper()
	if string(r.ID) != `"good"` || r.Error != "" || len(r.Answers) != 1 || !bytes.Contains(r.Answers[0], []byte(`"cost":7`)) {
		t.Errorf("the good request got %s, %s, %q", r.ID, r.Answers, r.Error)
	}
}

const (
	solveWorld = `{"id":1,"puzzle":"mario","verb":"solve","text":"S.G\n###",`
	reachBoard = `{"id":1,"puzzle":"slide","verb":"reach","text":"0 1 2",`
)

var badLines = []struct{ line, want string }{
	{`slide solve 0 1`, "not JSON"},
	{`{"puzzle": "slide",`, "write each request on one line"},
	{good + good, "not JSON"},
	{strings.Repeat("[", 100_000), "not JSON"},
	{"{\"text\":\"\xff\"}", "not UTF-8"},
	{"\x00", "not JSON"},
	{`[1, 2]`, "a JSON object"},
	{`null`, "a JSON object"},
	{`{"id":1}`, `no "puzzle"`},
	{`{"id":1,"puzzle":"slide"}`, `no "verb"`},
	{`{"id":1,"puzzle":3,"verb":"solve"}`, `"puzzle" must be a string`},
	{`{"id":1,"puzzle":"chess","verb":"solve"}`, "the puzzles are river, slide, mario, dot"},
	{`{"id":1,"puzzle":"dot","verb":"gen"}`, `dot has no verb "gen"`},
	{`{"id":1,"puzzle":"slide","verb":"solve"}`, `no "text"`},
	{`{"id":1,"puzzle":"slide","verb":"solve","text":null}`, `no "text"`},
	{`{"id":1,"puzzle":"slide","verb":"solve","text":7}`, `"text" must be a string`},
	{`{"id":1,"puzzle":"slide","verb":"solve","text":""}`, "contains no numbers"},
	{`{"id":1,"puzzle":"slide","verb":"solve","text":"0\n5x"}`, `stdin:2:1: "5x" is not a whole number`},
	{`{"id":1,"puzzle":"slide","verb":"gen","text":"0"}`, `no key "text"`},
	{`{"id":1,"puzzle":"slide","verb":"gen","seed":-1}`, `"seed" must be a whole number from 0`},
	{`{"id":1,"puzzle":"slide","verb":"routes","text":"0","k":1,"count":2}`, `"k" is given twice`},
	{`{"id":1,"puzzle":"slide","verb":"export","text":"0 1\n0 2","format":"json"}`, "send a request for each"},
	{`{"id":1,"puzzle":"river","verb":"export","text":"0 1\n1 0"}`, "stdin:2:1: the first stone"},
	{solveWorld + `"jump-height":2}`, `no key "jump-height"; the keys are id, puzzle, verb, text, via, longest, start`},
	{solveWorld + `"Start":"1,2"}`, `no key "Start"`},
	{solveWorld + `"k":2}`, `mario solve has no key "k"`},
	{solveWorld + `"output":"answer.txt"}`, `no key "output"`},
	{solveWorld + `"text":"SG\n##"}`, `"text" is given twice`},
	{solveWorld + `"glide":"2"}`, `"glide" must be a whole number`},
	{solveWorld + `"glide":2.5}`, `"glide" must be a whole number`},
	{solveWorld + `"engine":"fast"}`, "one of auto, gonum, sweep"},
	{solveWorld + `"max_nodes":0}`, "1 or more"},
	{solveWorld + `"max_nodes":2}`, "--max-nodes raises the limit"},
	{solveWorld + `"cost":{"jump":null}}`, `"cost" must be an object`},
	{solveWorld + `"cost":{"jump":-1}}`, `"cost" must be an object`},
	{solveWorld + `"cost":{"jump":1,"Jump":2}}`, `"cost" must be an object`},
	{solveWorld + `"cost":{"jump":1,"jump":2}}`, `one whole number`},
	{solveWorld + `"rules":"modern"}`, `one of classic, platformer`},
	{`{"puzzle":"slide","verb":"export","text":"0 1","format":"gif"}`, `--format is "gif"`},
	{`{"puzzle":"slide","verb":"export","text":"0 1","show":"all"}`, `--show is "all"`},
	{`{"puzzle":"slide","verb":"export","text":"0 1","theme":""}`, `--theme is ""`},
	{`{"puzzle":"slide","verb":"verify","text":"0 1","moves":true}`, `"moves" must be a string, or a list`},
	{solveWorld + `"cost":{"hop":1}}`, `cannot set a cost for "hop"`},
	{solveWorld + `"goal":[true]}`, `"goal" must be a list`},
	{solveWorld + `"goal":[null]}`, `"goal" must be a list`},
	{solveWorld + `"start":{"x":1}}`, `"start" must be one value: a string, a number`},
	{reachBoard + `"queries":"pairs.txt"}`, `no key "queries"`},
	{reachBoard + `"queries_text":3}`, `"queries_text" must be a string`},
	{reachBoard + `"queries_text":"no pairs"}`, "queries_text:1:1: the input contains no entries"},
	{reachBoard + `"queries_text":"0 1","from":0}`, "--from and --queries cannot be used together"},
	{reachBoard + `"list":1}`, `"list" must be true or false`},
}

func TestABadLineNeverEndsTheStream(t *testing.T) {
	var requests strings.Builder
	for _, bad := range badLines {
		requests.WriteString(bad.line + "\n" + good + "\n")
	}
	replies := serve(t, requests.String())
	if len(replies) != 2*len(badLines) {
		t.Fatalf("%d replies to %d lines", len(replies), 2*len(badLines))
	}
	for i, bad := range badLines {
		r := replies[2*i]
		hasID := strings.HasPrefix(bad.line, `{"id":1`)
		if !strings.Contains(r.Error, bad.want) || r.Answers != nil || r.Output != nil || hasID != (string(r.ID) == "1") {
			t.Errorf("%.80s: id %s, answers %s, error %q; want %q", bad.line, r.ID, r.Answers, r.Error, bad.want)
		}
		expectGood(t, replies[2*i+1])
	}
}

func TestLinesAsProgramsWriteThem(t *testing.T) {
	two := good + "\r\n" + good + "\r\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(two)
	// A last line without an end may fill the reader's buffer exactly.
	filling := good + strings.Repeat(" ", 4096-len(good))
	for _, requests := range []string{two, "\ufeff" + two, utf16, "\n" + good + "\n \r\n\n  " + good, good + "\n" + filling} {
		replies := serve(t, requests)
		if len(replies) != 2 {
			t.Fatalf("%.200q got %d replies", requests, len(replies))
		}
		expectGood(t, replies[0])
		expectGood(t, replies[1])
	}
}

func TestTheIDComesBackAsItWasSent(t *testing.T) {
	for _, id := range []string{`12345678901234567890123`, `"<a>"`, `null`, `{"run":[1,0.10]}`} {
		if r := serve(t, `{"puzzle":"slide","verb":"gen","id":`+id+`}`)[0]; string(r.ID) != id || r.Error != "" {
			t.Errorf("%s came back as %s, with the error %q", id, r.ID, r.Error)
		}
	}
}

func TestLimits(t *testing.T) {
	testkit.Slow(t)
	atLimit := good + strings.Repeat(" ", stream.MaxRequest-len(good))
	tooLarge := fmt.Sprintf(`{"puzzle":"slide","verb":"export","format":"png","text":%q}`, strings.Repeat("1 ", stream.MaxReply>>20+1))
	replies := serve(t, atLimit+"\n"+atLimit+" \n"+tooLarge+"\n"+good)
	expectGood(t, replies[0])
	if !strings.Contains(replies[1].Error, "limit of 64 MiB") {
		t.Errorf("a line one byte too long got %q", replies[1].Error)
	}
	if !strings.Contains(replies[2].Error, "limit of 256 MiB") || replies[2].Output != nil {
		t.Errorf("a reply one MiB too long got %q", replies[2].Error)
	}
	expectGood(t, replies[3])
}

// talk starts a stream, and returns a function that sends a line and waits for its reply.
// That would wait for ever if the stream held a reply back, or read ahead.
func talk(t *testing.T) (ask func(line string) []byte) {
	in, requests := io.Pipe()
	out, replies := io.Pipe()
	go func() { replies.CloseWithError(stream.Serve(t.Context(), in, replies, stream.Handle, verb.FrontEnd{})) }()
	t.Cleanup(func() { requests.Close() })
	lines := bufio.NewReader(out)
	return func(line string) []byte {
		io.WriteString(requests, line+"\n")
		reply, err := lines.ReadBytes('\n')
		if err != nil {
			t.Fatal(err)
		}
		return reply
	}
}

func TestMemoryStaysFlat(t *testing.T) {
	testkit.Slow(t)
	ask := talk(t)
	inUseAfter := func(first, end int) int64 {
		for i := first; i < end; i++ {
			// Every request is a new one, so a cache of any kind would show.
			request := []string{
				`{"id":%d,"puzzle":"slide","verb":"solve","text":"Board\n0 %[1]d 7"}`,
				`{"id":%d,"puzzle":"mario","verb":"explain","text":"M-F\nX-X","glide":%[1]d}`,
				`{"id":%d,"puzzle":"river","verb":"routes","text":"0 1 2 3\n%[1]d 0","k":1}`,
				`{"id":%d,"puzzle":"dot","verb":"stats","key%[1]d":0}`,
			}[i%4]
			if reply := ask(fmt.Sprintf(request, i)); !bytes.HasPrefix(reply, fmt.Appendf(nil, `{"id":%d,`, i)) {
				t.Fatalf("request %d got %s", i, reply)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // The second empties the pools, in which an earlier test may have left its buffers.
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc + stats.StackInuse)
	}
	early := inUseAfter(0, 1000)
	// A leak of only 8 bytes for each request would be more than this.
	if late := inUseAfter(1000, 100_000); late-early > 500_000 {
		t.Errorf("memory in use grew from %d to %d bytes", early, late)
	}
}

func TestTheStreamEndsWithItsContextOrItsOutput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out bytes.Buffer
	if err := stream.Serve(ctx, strings.NewReader(good), &out, stream.Handle, verb.FrontEnd{}); !errors.Is(err, context.Canceled) || out.Len() > 0 {
		t.Errorf("cancelled: %v, after writing %q", err, &out)
	}
	reader, closed := io.Pipe()
	reader.Close()
	if err := stream.Serve(t.Context(), strings.NewReader(good), closed, stream.Handle, verb.FrontEnd{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("with its output closed: %v", err)
	}
}

func FuzzServe(f *testing.F) {
	for _, bad := range badLines {
		f.Add(bad.line[:min(len(bad.line), 200)])
	}
	f.Add(`{"puzzle":"mario","verb":"verify","text":"M-F\nX-X","route":[[1,2],"3,2"],"glide":1,"start":[1,2]}`)
	f.Add(`{"puzzle":"mario","verb":"export","text":"S.G\n#=#","via":"2,2","columns":"1..2","show":"graph","title":"a"}`)
	f.Add(`{"puzzle":"mario","verb":"explain","text":"S.G\n#.#","goal":["1,2"],"rules":"platformer","jump_height":0}`)
	f.Add(`{"puzzle":"mario","verb":"repair","text":"S.G\n#.#","goal":"2,2"}`)
	f.Add(`{"puzzle":"dot","verb":"verify","text":"digraph{a->b}","graph_text":"digraph{a}"}`)
	f.Add(`{"puzzle":"river","verb":"reach","text":"0 1 3","from":"1:1","to":3,"via":1,"list":true}`)
	f.Add(`{"puzzle":"slide","verb":"verify","text":"0 1 3","moves":"SJ"}`)
	f.Add(`{"puzzle":"slide","verb":"solve","text":"0 1 3","method":"dp","table":true}`)
	noPictures := verb.FrontEnd{
		DrawFigure: func(io.Writer, string, *graph.Graph, export.Options) error { return nil },
		DrawChart:  func(io.Writer, string, float64, verb.Result) error { return nil },
	}
	f.Fuzz(func(t *testing.T, line string) {
		var out bytes.Buffer
		if err := stream.Serve(t.Context(), strings.NewReader(good+"\n"+line+"\n"+good), &out, stream.Handle, noPictures); err != nil {
			t.Fatal(err)
		}
		replies := testkit.JSONLines[reply](t, out.Bytes())
		expectGood(t, replies[len(replies)-1])
	})
}
