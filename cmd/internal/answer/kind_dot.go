package answer

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// dotKind is a function, so that a program which never calls it links no DOT reader.
func dotKind() *Kind {
	return &Kind{
		Name:    "dot",
		Summary: "Any graph, written in Graphviz's DOT",
		Rules: `An edge costs its attribute cost, else weight, else 1. The start and the goals are
the nodes with start=true and goal=true, or those named by --start and --goal.
You can give a node's ID, label or name. If a text fits two nodes, write id: or
name: before it. An undirected edge leads both ways. Edges with style=invis or a
cost of inf are left out. What export wrote reads back with no flags.`,
		Sample:     Sample{Input: "graph.dot", From: "b", To: "d", Answer: `--route "a b d"`},
		Extensions: []string{".dot", ".gv"},

		inputKeys:  []string{"start", "goal", "cost_attr", "keep_invisible"},
		read:       readDigraphs,
		review:     reviewDigraph,
		impliesAll: func(p build.Puzzle) bool { return p.(*dot.Digraph).Start == "" },
		advice: map[error]string{
			graph.ErrNoStart:  adviceOnStartNode,
			analyze.ErrNoGoal: "give --goal NAME, or mark one with [goal=true]",
		},

		verdict: pathVerdict,
	}
}

const adviceOnStartNode = "give --start NAME, or mark one with [start=true]"

func readDigraphs(_ context.Context, r *Request, text io.Reader) (inputs, error) {
	digraphs, err := readDOT(r, text)
	for i, in := range digraphs {
		d := in.Puzzle
		notes := in.Notes
		for j, note := range notes {
			notes[j].Text = withAdvice(note)
		}
		if len(r.Goals) > 0 {
			d.Goals = r.Goals
		}
		usesStart := r.From == nil && r.Queries == nil
		if r.Start != nil {
			d.Start = string(*r.Start)
		} else if guessStart(d) && usesStart {
			note := fmt.Sprintf("starting at %q, the only node that no edge enters; --start names another", d.Start)
			notes = append(notes, build.Note{Text: note})
		}
		digraphs[i].Notes = notes
	}
	return inputsOf(len(digraphs), slices.Values(digraphs), err)
}

// readDOT does without costs that cannot be read, if all that is wanted is a drawing without a route.
func readDOT(r *Request, text io.Reader) ([]build.Input[*dot.Digraph], error) {
	options := dot.Options{CostAttribute: r.CostAttribute, CostsOnlyChoose: r.ignoresCosts, KeepInvisible: r.KeepInvisible}
	options.AllowBadCosts = r.onlyDraws && r.Via == nil
	digraphs, err := options.Read(text)
	if err != nil || digraphs[0].Puzzle.CostError() == nil {
		return digraphs, err
	}
	costErr := digraphs[0].Puzzle.CostError()
	hasGoal := func(in build.Input[*dot.Digraph]) bool { return len(in.Puzzle.Goals)+len(r.Goals) > 0 }
	if r.Show == "solution" && slices.ContainsFunc(digraphs, hasGoal) {
		return nil, costErr
	}
	digraphs[0].Notes = append(digraphs[0].Notes, build.Note{Text: "no costs are drawn, because of line " + costErr.Error()})
	return digraphs, nil
}

// withAdvice adds to a note the flag that helps, which the library does not know.
func withAdvice(note build.Note) string {
	switch note.Topic {
	case build.NumericLabels:
		return note.Text + "; to use the labels, give --cost-attr label"
	case build.Invisible:
		return note.Text + "; --keep-invisible keeps them"
	}
	return note.Text
}

// guessStart gives a digraph without a start its only source, and reports whether it did.
func guessStart(d *dot.Digraph) bool {
	if d.Start != "" {
		return false
	}
	sources := d.Sources()
	if len(sources) != 1 {
		return false
	}
	d.Start = sources[0]
	return true
}

func reviewDigraph(t *task, g *graph.Graph) {
	if left := len(t.puzzle.(*dot.Digraph).Nodes()) - g.Order(); left > 0 {
		t.note("n and m leave out %s that the start does not reach; stats and export take them with --all", words.Count(left, "node"))
	}
}
