package kind

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/study"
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

// Families implements [Generator].
func (k *Custom) Families() *Families { return k.families }

// generatorKinds are the kinds whose inputs a rule file can use.
var generatorKinds = map[string]interface {
	Kind
	Generator
}{"mario": new(Mario), "river": new(River), "slide": new(Slide)}

// familiesLike returns the inputs of another kind, as puzzles of the rule file.
func (k *Custom) familiesLike() (*Families, error) {
	like := cmp.Or(k.Like, strings.ToLower(k.BuiltIn))
	other := generatorKinds[like]
	if other == nil {
		return nil, message.New("a rule file has no families of its own").Advise("give --like " + strings.Join(slices.Sorted(maps.Keys(generatorKinds)), ", "))
	}
	input := custom.Grid
	if other.About().Numbers != "" {
		input = custom.Numbers
	}
	if k.compiled.Input() != input {
		return nil, fmt.Errorf("--like %s needs a rule file that uses %s", like, input)
	}

	source := other.Families()
	families := &Families{Text: func(p build.Puzzle) string { return p.(generated).text }}
	families.Subject = &study.Subject{
		Title:          "Rules like " + source.Title,
		Unit:           source.Unit,
		Families:       source.Families,
		DensityFamily:  source.DensityFamily,
		ExerciseFamily: source.ExerciseFamily,
		Sizes:          source.Sizes,
		MaxSize:        source.MaxSize,
	}
	families.Generate = func(recipe build.Recipe) (build.Puzzle, error) {
		original, err := source.Generate(recipe)
		if err != nil {
			return nil, err
		}
		return k.reread(source, original), nil
	}
	if source.Edits != nil {
		families.Edits = func(p build.Puzzle) (int, func(int) build.Puzzle) {
			count, edited := source.Edits(p.(generated).original)
			return count, func(i int) build.Puzzle { return k.reread(source, edited(i)) }
		}
	}
	return families, nil
}

// A generated puzzle is an input of another kind that the rule file has read.
type generated struct {
	build.Puzzle
	original build.Puzzle
	text     string
	// err is from reading it. It matters only if the puzzle is built.
	err error
}

func (k *Custom) reread(source *Families, original build.Puzzle) generated {
	g := generated{original: original, text: source.Text(original)}
	inputs, err := k.Read(context.Background(), strings.NewReader(g.text))
	if err != nil {
		g.err = err
		return g
	}
	for in := range inputs.Each {
		g.Puzzle, g.err = in.Puzzle, in.Err
	}
	return g
}

func (g generated) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	if g.err != nil {
		return nil, g.err
	}
	return g.Puzzle.Build(ctx, options)
}
