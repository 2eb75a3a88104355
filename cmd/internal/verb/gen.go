package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// Gen makes a puzzle, or one for each student.
type Gen struct {
	Family  option.Text `key:"family" help:"a <family> of the puzzle that you give to --like"`
	Size    int         `key:"size" default:"10" help:"the <number> of stones or cells, or the width and height of a world"`
	Seed    uint64      `key:"seed" default:"1" help:"change this <number> to get a different random puzzle"`
	Density *float64    `key:"density" default:"0.3" help:"the <share> of the fields that are bricks, for Mario's family random"`
	Exercise
}

const defaultDensity = 0.3

// familiesOf returns nil if they are not known before the kind is prepared.
func familiesOf(k kind.Kind) *kind.Families { return k.(kind.Generator).Families() }

func (*Gen) About() About {
	return About{Name: "gen", Job: kind.Generate, Needs: kind.Is[kind.Generator]}
}

// Adapt implements [Adapter].
func (v *Gen) Adapt(options option.List, k kind.Kind) option.List {
	families := familiesOf(k)
	if families == nil {
		return options
	}
	family := options.For(&v.Family)
	family.Choices = families.FamilyNames()
	family.Help = "the <family> of puzzles (default " + family.Choices[0] + ")"
	if families.DensityFamily == "" {
		options = options.Without(&v.Density)
	}
	if families.Edits == nil {
		options = options.Without(&v.Unsolvable)
	}
	return options
}

// OutputFormat implements [Formatter].
func (v *Gen) OutputFormat() string {
	if v.Roster != nil {
		return JSONLines
	}
	return PlainText
}

// Answer returns a [Text], or [Handouts] if there is a roster.
func (v *Gen) Answer(ctx context.Context, t *Task) (Result, error) {
	families := familiesOf(t.Kind)
	names := families.FamilyNames()
	recipe := build.Recipe{Size: v.Size, Seed: v.Seed, Density: *cmp.Or(v.Density, new(defaultDensity))}
	recipe.Family = strings.ToLower(string(v.Family))
	if v.isGiven() {
		recipe.Family = cmp.Or(recipe.Family, families.ExerciseFamily)
	}
	recipe.Family = cmp.Or(recipe.Family, names[0])
	switch {
	case !slices.Contains(names, recipe.Family):
		return nil, fmt.Errorf("--family is %q, but it must be one of %s", v.Family, strings.Join(names, ", "))
	case v.Density != nil && recipe.Family != families.DensityFamily:
		return nil, errors.New("--density is only for --family " + cmp.Or(families.DensityFamily, "random, of a world"))
	case v.Replace && v.Roster == nil:
		return nil, errors.New("--replace works only with --roster")
	case v.isGiven():
		return v.draw(ctx, t, recipe)
	}
	puzzle, err := families.Generate(recipe)
	if err != nil {
		return nil, err
	}
	return Text{Text: families.Text(puzzle)}, nil
}
