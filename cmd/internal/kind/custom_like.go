package kind

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These let a rule file use the generated inputs of another kind.

// Families implements [Generator].
func (k *Custom) Families() *Families { return k.families }

// generatorKinds are the kinds whose inputs a rule file can use.
var generatorKinds = map[string]interface {
	Kind
	Generator
	Judged
}{"mario": new(Mario), "river": new(River), "slide": new(Slide)}

func (k *Custom) like() string { return cmp.Or(k.Like, strings.ToLower(k.BuiltIn)) }

// familiesLike returns the inputs of another kind, as puzzles of the rule file.
func (k *Custom) familiesLike() (*Families, error) {
	like := k.like()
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
	build.Places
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
		g.Places, g.err = in.Puzzle, in.Err
	}
	return g
}

func (g generated) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	if g.err != nil {
		return nil, g.err
	}
	return g.Places.Build(ctx, options)
}

// Largest implements [Maximizer].
func (k Custom) Largest(ctx context.Context, options largest.Options, limits build.Options) (*largest.Result, error) {
	k.settings.Print = nil // A search runs the rules on many thousands of puzzles.
	source := generatorKinds[k.like()].Families()
	rules := largest.Rules(func(ctx context.Context, p build.Puzzle) (*graph.Graph, error) {
		return k.reread(source, p).Build(ctx, limits)
	})
	search := rules.Mario
	switch k.like() {
	case "river":
		search = rules.River
	case "slide":
		search = rules.Slide
	}
	found, err := search(ctx, options)
	if err != nil {
		return nil, err
	}
	found.Puzzle = k.reread(source, found.Puzzle)
	return found, nil
}

// Problem implements [Judged].
func (k Custom) Problem() *judge.Problem {
	if k.families == nil {
		return nil
	}
	k.settings.Print = nil // Making the tests runs the rules on many thousands of puzzles.
	other := generatorKinds[k.like()]
	problem := other.Problem()
	problem.Rules = func(p build.Puzzle) (build.Places, error) {
		read := k.reread(other.Families(), p)
		return read.Places, read.err
	}
	return problem
}
