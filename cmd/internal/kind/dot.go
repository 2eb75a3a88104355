package kind

import (
	"context"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// DOT is any graph, written in Graphviz's language.
type DOT struct {
	Marks
	CostAttribute string `key:"cost_attr" help:"read each edge's cost from the attribute with this <name>"`
	KeepInvisible bool   `key:"keep_invisible" help:"keep the edges with style=invis, which are otherwise left out"`

	use Use
}

var aboutDOT = About{
	Name:    "dot",
	Summary: "Any graph, written in Graphviz's DOT",
	Rules: `An edge's cost is its attribute cost, or else its weight, or else 1. Mark the start and
the goals with start=true and goal=true, or name them with --start and --goal. You can
refer to a node by its ID, label or name. If that could mean two nodes, put id: or name:
before it. An undirected edge leads both ways. Edges with style=invis or a cost of inf
are left out. The DOT that export writes can be read back.`,
	Sample:     Sample{Input: "graph.dot", From: "b", To: "d", Answer: `--route "a b d"`},
	Extensions: []string{".dot", ".gv"},
	Advice: []Advice{
		{graph.ErrNoStart, "give --start NAME, or mark one with [start=true]"},
		{analyze.ErrNoGoal, "give --goal NAME, or mark one with [goal=true]"},
	},
}

func (*DOT) About() *About { return &aboutDOT }

// Prepare implements [Preparer].
func (k DOT) Prepare(use Use, _ *message.List) (Kind, error) {
	k.use = use
	return &k, nil
}

func (k *DOT) Read(_ context.Context, text io.Reader) (Inputs, error) {
	digraphs, err := dot.Options{
		CostAttribute:   k.CostAttribute,
		CostsOnlyChoose: k.use.Costs == CostsIgnored,
		AllowBadCosts:   k.use.Costs == CostsDrawn || k.use.Costs == CostsDrawnWithRoute,
		KeepInvisible:   k.KeepInvisible,
	}.Read(text)
	if err != nil {
		return Inputs{}, err
	}
	if costErr := digraphs[0].Puzzle.CostError(); costErr != nil {
		hasGoal := func(in build.Input[*dot.Digraph]) bool { return len(in.Puzzle.Goals)+len(k.Goals) > 0 }
		if k.use.Costs == CostsDrawnWithRoute && slices.ContainsFunc(digraphs, hasGoal) {
			return Inputs{}, costErr
		}
		digraphs[0].Notes = append(digraphs[0].Notes, build.Note{Text: "no costs are drawn, because of line " + costErr.Error()})
	}
	return inputsOf(len(digraphs), slices.Values(digraphs), k.mark), nil
}

// mark sets the start and the goals. A graph without a start gets its only source, if it has one.
func (k *DOT) mark(d *dot.Digraph, notes *message.List) error {
	if len(k.Goals) > 0 {
		d.Goals = k.Goals
	}
	if k.Start != nil {
		d.Start = string(*k.Start)
	}
	if k.Start != nil || d.Start != "" {
		return nil
	}
	if sources := d.Sources(); len(sources) == 1 {
		d.Start = sources[0]
	}
	if d.Start != "" && !k.use.HasOwnStart {
		notes.Add(message.New("starting at %q, the only node that no edge enters", d.Start).Advise("to start elsewhere, give --start"))
	}
	return nil
}

// LacksStart implements [StartOptional].
func (*DOT) LacksStart(p build.Puzzle) bool { return p.(*dot.Digraph).Start == "" }

// Review implements [Reviewer].
func (*DOT) Review(p build.Puzzle, g *graph.Graph, notes *message.List) {
	if left := len(p.(*dot.Digraph).Nodes()) - g.Order(); left > 0 {
		note := message.New("n and m leave out %s that the start does not reach", words.Count(left, "node"))
		notes.Add(note.Advise("to include them in stats and export, give --all"))
	}
}
