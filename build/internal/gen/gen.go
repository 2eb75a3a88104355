// Package gen holds what the puzzles' generators share.
package gen

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
)

// A Source gives the same random numbers in every release of Go. The output of the PCG
// generator is fixed by its definition, but rand's ways of mapping it to a range
// are not, so this type does that itself.
type Source struct{ pcg *rand.PCG }

// Between returns a number from low to high, both included.
func (s Source) Between(low, high int) int { return low + int(s.pcg.Uint64()%uint64(high-low+1)) }

// Chance returns true with probability p. It uses the 53 bits that a float64 holds.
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
	return puzzle, fmt.Errorf("there is no family %q; the families are %s", recipe.Family, strings.Join(names, ", "))
}
