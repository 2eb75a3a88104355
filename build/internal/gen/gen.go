// Package gen holds what the puzzles' generators share.
package gen

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
)

// A Source is pinned: PCG's output is fixed by its definition, and the step from
// there to a range is taken here, so no release of Go can change an input.
type Source struct{ pcg *rand.PCG }

// Between returns a number from low to high, both included.
func (s Source) Between(low, high int) int { return low + int(s.pcg.Uint64()%uint64(high-low+1)) }

// Chance returns true with probability p.
func (s Source) Chance(p float64) bool { return float64(s.pcg.Uint64()>>11) < p*(1<<53) }

// A Generator makes the inputs of one family.
type Generator[P any] struct {
	build.Family
	Make func(build.Recipe, Source) P
}

// A Table is a puzzle's generators, the default first.
type Table[P any] []Generator[P]

// Families describes the table.
func (t Table[P]) Families() []build.Family {
	families := make([]build.Family, len(t))
	for i, generator := range t {
		families[i] = generator.Family
	}
	return families
}

// Generate checks a recipe and follows it.
func (t Table[P]) Generate(recipe build.Recipe) (puzzle P, err error) {
	var names []string
	for _, g := range t {
		if g.Name != cmp.Or(recipe.Family, t[0].Name) {
			names = append(names, g.Name)
			continue
		}
		if recipe.Size < g.MinSize || recipe.Size > g.MaxSize {
			return puzzle, fmt.Errorf("the size is %d, but the family %s has sizes from %d to %d", recipe.Size, g.Name, g.MinSize, g.MaxSize)
		}
		return g.Make(recipe, Source{rand.NewPCG(recipe.Seed, uint64(recipe.Size))}), nil
	}
	return puzzle, fmt.Errorf("there is no family %q; they are %s", recipe.Family, strings.Join(names, ", "))
}
