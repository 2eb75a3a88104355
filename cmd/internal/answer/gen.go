package answer

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
)

var genVerb = &Verb{
	Name:    "gen",
	keys:    []string{"family", "size", "seed"},
	needs:   func(k *Kind) bool { return k.Subject != nil && k.write != nil },
	prepare: prepareGen,
}

// DefaultDensity is the share of bricks in a random world.
const DefaultDensity = 0.3

// recipe returns what gen and study have in common: the seed and the density.
func (r *Request) recipe() build.Recipe {
	recipe := build.Recipe{Seed: r.Seed, Density: DefaultDensity}
	if r.Density != nil {
		recipe.Density = *r.Density
	}
	return recipe
}

func prepareGen(q *Question) (solver, error) {
	r := &q.request
	families := q.kind.Subject.FamilyNames()
	q.format = PlainText
	recipe := r.recipe()
	recipe.Size = r.Size
	recipe.Family = cmp.Or(string(r.Family), families[0])
	if err := choose("--family", &recipe.Family, families); err != nil {
		return nil, err
	}
	if only := q.kind.Subject.DensityFamily; r.Density != nil && recipe.Family != only {
		return nil, errors.New("--density is only for --family " + only)
	}
	return func(_ context.Context, t *task) (Result, error) {
		puzzle, err := t.kind.Subject.Generate(recipe)
		return &Generated{puzzle, t.kind}, err
	}, nil
}

// Generated is a new puzzle, which writes itself as an input.
type Generated struct {
	Puzzle build.Puzzle
	kind   *Kind
}

// IsNo implements [Result].
func (g *Generated) IsNo() bool { return false }

// Write implements [Result].
func (g *Generated) Write(w io.Writer) error { return g.kind.write(w, g.Puzzle) }

// writeNumbers writes one line. There must be a number.
func writeNumbers(w io.Writer, numbers []int64) error {
	var line []byte
	for _, number := range numbers {
		line = strconv.AppendInt(line, number, 10)
		line = append(line, ' ')
	}
	line[len(line)-1] = '\n'
	_, err := w.Write(line)
	return err
}

func writeRows(w io.Writer, rows []string) error {
	_, err := io.WriteString(w, strings.Join(rows, "\n")+"\n")
	return err
}
