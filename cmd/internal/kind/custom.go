package kind

import (
	"context"
	"io"
	"maps"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Custom is any puzzle that a rule file describes.
type Custom struct {
	RuleFile
	Like string `key:"like" help:"generate the inputs with the families of this <puzzle>"`
	Marks
	Pricing

	families *Families
}

var aboutCustom = About{
	Name:    "custom",
	Summary: "Your own puzzle, described by a short rule file",
	Rules: `A rule file defines start, moves and goal in Starlark, a small dialect of Python. Give
--rules your own file, or the name of a built-in one. "jumpgraph custom rules" lists the
built-in files, and "jumpgraph custom rules maze" prints one that you can edit. A vertex
is named by the parts of its state, as in 3,4. Some rule files take no input.`,
	Sample:     Sample{Input: "--rules maze maze.txt", From: "3,1", To: "7,1", Answer: "--moves right,right,down"},
	Extensions: textExtensions,
	Numbers:    "numbers",
	Advice:     []Advice{{analyze.ErrNoGoal, "mark one in the input, add def goal(...) if the rule file has none, or give --goal STATE"}},
}

func (*Custom) About() *About { return &aboutCustom }

func (k *Custom) options(job Job) option.List {
	options := option.Of(k)
	options.For(&k.Like).Choices = slices.Sorted(maps.Keys(generatorKinds))
	switch {
	case job == Describe:
		return nil
	case job.ReadsInput():
		return options.Without(&k.Like)
	}
	return options.Without(&k.Start, &k.Goals, &k.Cost)
}

// Prepare implements [Preparer].
func (k Custom) Prepare(use Use, _ *message.List) (_ Kind, err error) {
	if use.Job == Describe {
		return &k, nil
	}
	err = k.compile(use)
	if err == nil && !use.Job.ReadsInput() {
		k.families, err = k.familiesLike()
	}
	return &k, err
}

func (k *Custom) Read(ctx context.Context, text io.Reader) (Inputs, error) {
	count, puzzles, err := k.compiled.Read(ctx, text, k.settings)
	mark := func(p *custom.Puzzle, _ *message.List) error {
		p.Goals = k.Goals
		if k.Start != nil {
			p.Start = string(*k.Start)
		}
		return nil
	}
	return inputsOf(count, puzzles, mark), err
}

// Review implements [Reviewer].
func (*Custom) Review(p build.Puzzle, g *graph.Graph, notes *message.List) {
	if puzzle, ok := p.(*custom.Puzzle); ok && puzzle.CostsAreRounded() {
		notes.Add(message.New("the costs are rounded to %d decimal places, so that every sum stays exact", g.Decimals()))
	}
}
