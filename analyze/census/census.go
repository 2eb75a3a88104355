// Package census counts exactly over all Mario worlds of one size, under the classic rules. It samples nothing.
//
// It uses the transfer-matrix method. Mario only moves right, so all that a column needs to know of those
// before it is a small state: the rows that he reaches in the last one, and from which of them he has room to jump.
package census

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
)

// These are the limits of a census. Its time grows about fourfold with each row.
// Rows that are too high for Mario to reach in so few columns do not count.
const (
	MaxWidth, MaxHeight            = 200, 15
	MaxTableFields, MaxTableHeight = 200, 14
)

// A Plan says which worlds to count. In all of them the start is in column 1, on a brick. Each other field can be a brick or empty.
type Plan struct {
	Width, Height int
	// StartRow is 2 if it is 0.
	StartRow int
	// Densities are the probabilities of a brick for which to find the means.
	Densities []float64
	// Table asks for [Census.Table], which takes much longer than the rest.
	Table bool
	// Progress, which may be nil, is called after each column of the table.
	Progress func(done, total int)
}

// A Census describes all worlds of a [Plan].
type Census struct {
	Width, Height, StartRow int
	Worlds                  *big.Int
	// MaxN and MaxM are the most vertices and the most edges of any of the worlds.
	MaxN, MaxM int
	// Means has an entry for each density.
	Means []Means
	// Table has an entry for each n and m that occur together, by n and then m.
	Table []Entry
}

// Means are expected values, for worlds in which each field is a brick with the probability Density.
type Means struct {
	Density float64
	N, M    float64
	// Crosses is the probability that Mario reaches the last column.
	Crosses float64
}

// An Entry says how many worlds have a graph with N vertices and M edges.
type Entry struct {
	N, M   int
	Worlds *big.Int
}

func (p Plan) startRow() int { return cmp.Or(p.StartRow, 2) }

// heightInReach is the highest row that a jump in every column would get to.
func (p Plan) heightInReach() int { return min(p.Height, p.startRow()+2*(p.Width-1)) }

// Check returns an error if the plan is not valid, or beyond the limits.
func (p Plan) Check() error {
	switch startRow := p.startRow(); {
	case p.Width < 1 || p.Height < 2:
		return fmt.Errorf("a world of %d by %d has no room for the start and its brick", p.Width, p.Height)
	case startRow < 2 || startRow > p.Height:
		return fmt.Errorf("the start is in row %d, but must be in a row from 2 to the height, %d", startRow, p.Height)
	case max(p.Width, p.Height) > MaxWidth || p.heightInReach() > MaxHeight:
		return fmt.Errorf("%d by %d is too large; a census can have up to %d columns, and %d rows that Mario can reach", p.Width, p.Height, MaxWidth, MaxHeight)
	case p.Table && (p.Width*p.heightInReach() > MaxTableFields || p.heightInReach() > MaxTableHeight):
		return fmt.Errorf("%d by %d is too large for a table of n and m, which can have up to %d fields and %d rows",
			p.Width, p.Height, MaxTableFields, MaxTableHeight)
	}
	for _, density := range p.Densities {
		if !(0 <= density && density <= 1) {
			return fmt.Errorf("the density is %v, but must be from 0 to 1", density)
		}
	}
	return nil
}

// Take counts the worlds of a plan.
func Take(ctx context.Context, plan Plan) (*Census, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	t, err := newTransfer(ctx, plan.heightInReach(), plan.startRow())
	if err != nil {
		return nil, err
	}
	const fixedFields = 2
	c := &Census{Width: plan.Width, Height: plan.Height, StartRow: plan.startRow()}
	c.Worlds = new(big.Int).Lsh(big.NewInt(1), uint(plan.Width*plan.Height-fixedFields))
	c.MaxN = t.most(plan.Width, func(s *step) int { return s.vertices })
	c.MaxM = t.most(plan.Width, func(s *step) int { return s.edges })
	for _, density := range plan.Densities {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c.Means = append(c.Means, t.means(plan.Width, density))
	}
	if !plan.Table {
		return c, nil
	}
	c.Table, err = t.table(ctx, plan.Width, plan.Progress)
	fieldsOutOfReach := plan.Width * (plan.Height - plan.heightInReach())
	for _, entry := range c.Table {
		entry.Worlds.Lsh(entry.Worlds, uint(fieldsOutOfReach))
	}
	return c, err
}
