package answer

import (
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/cmd/internal/words"
	"github.com/jumpgraph/jumpgraph/graph"
)

var dotKind = &Kind{
	Name:    "dot",
	Summary: "Any directed graph, written in Graphviz's DOT",
	Rules: `An edge costs its attribute cost, else weight, else 1. The start and the goals are
the nodes with start=true and goal=true, or those named by --start and --goal.
What export wrote reads back with no flags.`,
	Sample:     Sample{Input: "graph.dot", From: "b", To: "d", Answer: `--route "a b d"`},
	Extensions: []string{".dot", ".gv"},

	inputKeys: []string{"start", "goal", "cost_attr"},
	read:      readDigraphs,
	review:    reviewDigraph,
	advice: map[error]string{
		dot.ErrNoStart:    "give --start NAME, or mark one with [start=true]",
		analyze.ErrNoGoal: "give --goal NAME, or mark one with [goal=true]",
	},

	verdict: pathVerdict,
}

func readDigraphs(r *Request, text io.Reader) ([]input, error) {
	digraphs, err := dot.ReadWith(text, dot.Options{CostAttribute: r.CostAttribute})
	for i, in := range digraphs {
		d := in.Puzzle
		notes := words.Map(d.Notes(), withAdvice)
		if len(r.Goals) > 0 {
			d.Goals = r.Goals
		}
		if r.Start != nil {
			d.Start = string(*r.Start)
		} else if guessStart(d) {
			note := fmt.Sprintf("starting at %q, the only node that no edge enters; --start names another", d.Start)
			notes = append(notes, note)
		}
		digraphs[i].Notes = notes
	}
	return inputsOf(digraphs, err)
}

// withAdvice adds to a note the flag that helps, which the library does not know.
func withAdvice(note dot.Note) string {
	if note.Topic == dot.NumericLabels {
		return note.Text + "; to use the labels, give --cost-attr label"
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
		t.note("n and m leave out %s that the start does not reach", words.Count(left, "node"))
	}
}
