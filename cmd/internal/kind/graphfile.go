package kind

import (
	"runtime"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/digraph"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// GraphFile has the options and methods of all the kinds whose graph is already written down.
type GraphFile struct {
	Marks
	CostAttribute string `key:"cost_attr" help:"read each edge's cost from the attribute or column with this <name>"`
	KeepInvisible bool   `key:"keep_invisible" help:"keep the edges with style=invis, which are otherwise left out"`
	Undirected    bool   `key:"undirected" help:"make each edge go both ways"`

	use Use
}

func (k *GraphFile) readOptions() digraph.Options {
	return digraph.Options{
		CostAttribute:   k.CostAttribute,
		CostsOnlyChoose: k.use.Costs == CostsIgnored,
		AllowBadCosts:   k.use.Costs == CostsDrawn || k.use.Costs == CostsDrawnWithRoute,
		KeepInvisible:   k.KeepInvisible,
		Undirected:      k.Undirected,
	}
}

// inputs converts the results of a reader.
func (k *GraphFile) inputs(digraphs []build.Input[*digraph.Digraph], err error) (Inputs, error) {
	if err != nil {
		return Inputs{}, err
	}
	collectIfLarge(digraphs[0].Puzzle)
	if costErr := digraphs[0].Puzzle.CostError(); costErr != nil {
		hasGoal := func(in build.Input[*digraph.Digraph]) bool { return len(in.Puzzle.Goals)+len(k.Goals) > 0 }
		if k.use.Costs == CostsDrawnWithRoute && slices.ContainsFunc(digraphs, hasGoal) {
			return Inputs{}, costErr
		}
		digraphs[0].Notes = append(digraphs[0].Notes, build.Note{Text: "no costs are drawn, because of line " + costErr.Error()})
	}
	return inputsOf(len(digraphs), slices.Values(digraphs), k.mark), nil
}

// collectIfLarge lets the graph use the memory that reading has needed. The collector would not run
// again so soon by itself. On the roads of docs/performance.md this saves an eighth of the memory, and a twentieth of the time.
func collectIfLarge(d *digraph.Digraph) {
	const large = 100_000
	if d.Order() > large {
		runtime.GC()
	}
}

// mark sets the start and the goals. A graph without a start gets its only source, if it has one.
func (k *GraphFile) mark(d *digraph.Digraph, notes *message.List) error {
	if len(k.Goals) > 0 {
		d.Goals = k.Goals
	}
	if k.Start != nil {
		d.Start = string(*k.Start)
	}
	if k.Start != nil || d.Start != "" || k.use.IsAboutWholeGraph {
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
func (*GraphFile) LacksStart(p build.Puzzle) bool { return p.(*digraph.Digraph).Start == "" }

// Review implements [Reviewer].
func (*GraphFile) Review(p build.Puzzle, g *graph.Graph, notes *message.List) {
	if left := p.(*digraph.Digraph).Order() - g.Order(); left > 0 {
		note := message.New("n and m leave out %s that the start does not reach", words.Count(left, "node"))
		notes.Add(note.Advise("to include them in stats, export, order or components, give --all"))
	}
}
