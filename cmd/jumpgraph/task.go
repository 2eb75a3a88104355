package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A task is one puzzle to answer.
type task struct {
	*call
	file      string
	line      int // 0 for a file that could not be read
	number    int // among the puzzles of its file, from 1, or 0 if it is the only one
	puzzle    build.Puzzle
	judge     bool
	labelled  bool // there are other puzzles, so people must be told which this is
	out, errs io.Writer
	// no is set by a verb whose answer is "no".
	no bool
}

func (t *task) input() string {
	if t.line == 0 {
		return t.file
	}
	return fmt.Sprintf("%s:%d", t.file, t.line)
}

func (t *task) build(ctx context.Context) (*graph.Graph, error) {
	g, err := t.puzzle.Build(ctx, t.options)
	if err == nil && t.kind.review != nil {
		t.kind.review(t, g)
	}
	return g, err
}

var errNoGoal = errors.New("there is no goal")

// buildWithGoal is build for the verbs that need one.
func (t *task) buildWithGoal(ctx context.Context) (*graph.Graph, error) {
	g, err := t.build(ctx)
	if err == nil && !g.HasGoal() {
		return nil, errNoGoal
	}
	return g, err
}

// cheapest returns the route, through --via if that is given, or nil if there is none.
func (t *task) cheapest(ctx context.Context, g *graph.Graph) (route *graph.Route, err error) {
	if t.given("via") {
		var via []graph.Vertex
		if via, err = t.locateVia(g); err != nil {
			return nil, err
		}
		route, err = analyze.CheapestVia(ctx, g, via, t.searchOptions())
	} else {
		route, err = analyze.Cheapest(ctx, g, t.searchOptions())
	}
	if errors.Is(err, analyze.ErrNoRoute) {
		return nil, nil
	}
	return route, err
}

func (t *task) locateVia(g *graph.Graph) ([]graph.Vertex, error) {
	via, err := g.Locate(t.via)
	if err != nil {
		return nil, fmt.Errorf("--via: %w", err)
	}
	return via, nil
}

// A header begins every JSON object that answers a puzzle.
type header struct {
	Puzzle string `json:"puzzle"`
	Input  string `json:"input"`
}

func (t *task) header() header { return header{t.kind.name, t.input()} }

func writeJSONLine(w io.Writer, object any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func (t *task) note(format string, args ...any) {
	fmt.Fprintln(t.errs, printable(t.file+": note: "+fmt.Sprintf(format, args...)))
}

// fail reports an error as a compiler would, and in JSON too if that is asked for.
func (t *task) fail(err error) {
	message := t.describe(err)
	if t.json {
		firstLine, _, _ := strings.Cut(message, "\n")
		writeJSONLine(t.out, struct {
			header
			Error string `json:"error"`
		}{t.header(), firstLine})
	}
	fmt.Fprintln(t.errs, printable(message))
}

func (t *task) describe(err error) string {
	if syntax, ok := errors.AsType[*build.SyntaxError](err); ok {
		t.line = cmp.Or(t.line, syntax.Line)
		return describeIn(t.file, err)
	}
	message := t.input() + ": " + err.Error()
	switch {
	case errors.Is(err, mario.ErrNoStart):
		return message + "; mark one with S, or give --start x,y"
	case errors.Is(err, dot.ErrNoStart):
		return message + "; give --start NAME, or mark one with [start=true]"
	case errors.Is(err, errNoGoal) && t.kind.name == "dot":
		return message + "; give --goal NAME, or mark one with [goal=true]"
	case errors.Is(err, errNoGoal):
		return message + "; mark one with G, or give --goal x,y"
	}
	return message + flagToRaise(err)
}

// describeIn words an error from reading a file.
func describeIn(file string, err error) string {
	syntax, ok := errors.AsType[*build.SyntaxError](err)
	if !ok {
		return file + ": " + err.Error()
	}
	return file + ":" + syntax.Error() + "\n    " + strings.ReplaceAll(syntax.Excerpt(), "\n", "\n    ")
}

// flagToRaise adds to a limit's error the flag that the library cannot know of.
func flagToRaise(err error) string {
	switch {
	case errors.Is(err, build.ErrTooLarge):
		return "; --max-nodes raises the limit"
	case errors.Is(err, build.ErrTooSlow):
		return "; --max-operations raises the limit"
	case errors.Is(err, export.ErrTooLarge):
		return "; draw a part of it with --columns A..B, or export it as dot, graphml, json or csv"
	}
	return ""
}
