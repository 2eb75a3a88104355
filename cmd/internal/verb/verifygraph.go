package verb

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A graphGrader answers [Verify] for an answer that is a whole graph.
type graphGrader struct{ answer *dot.Digraph }

func newGraphGrader(file *option.File, notes *message.List) (Answerer, error) {
	digraphs, err := dot.Options{IgnoreCosts: true}.Read(strings.NewReader(file.Text))
	if err != nil {
		return nil, message.InFile(file.Name, err)
	}
	if len(digraphs) > 1 {
		return nil, message.Message{File: file.Name, Line: digraphs[1].Line, Text: "a second graph begins here; an answer is one graph"}
	}
	// Only names, edges and kinds of move are graded.
	isIrrelevant := func(note build.Note) bool { return note.Topic != build.SplitName && note.Topic != build.Invisible }
	notes.AddFrom(file.Name, slices.DeleteFunc(digraphs[0].Notes, isIrrelevant))
	return graphGrader{digraphs[0].Puzzle}, nil
}

func (v graphGrader) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := t.Build(ctx)
	if err != nil {
		return nil, err
	}
	difference := verify.Graph(g, v.answer)
	return &GraphGrade{t.header(), difference.None(), difference, g}, nil
}

// A GraphGrade tells how an answer that is a whole graph differs from the puzzle's.
type GraphGrade struct {
	Header
	Correct bool `json:"correct"`
	verify.Difference
	// Graph is the right one.
	Graph *graph.Graph `json:"-"`
}

func (m *GraphGrade) IsNo() bool              { return !m.Correct }
func (m *GraphGrade) Write(w io.Writer) error { return WriteJSONLine(w, m) }
