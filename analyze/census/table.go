package census

import (
	"context"
	"math/big"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// table returns how many worlds have each n and m.
//
// It works from the last column to the first. For each state it keeps a table of the ways to fill
// the columns after it, by the vertices and the edges that they add. Each new table is independent of the others.
func (t *transfer) table(ctx context.Context, width int, progress func(done, total int)) ([]Entry, error) {
	after := make([][]Entry, len(t.states))
	for i := range after {
		after[i] = []Entry{{Worlds: big.NewInt(1)}}
	}
	needed := t.statesByColumn(width)
	for x := width - 1; x >= 0; x-- {
		before := make([][]Entry, len(t.states))
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for from := range needed[x] {
			group.Go(func() error {
				before[from] = combine(t.steps[from], after)
				return ctx.Err()
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		after = before
		if progress != nil {
			progress(width-x, width)
		}
	}
	return after[0], nil
}

// statesByColumn returns the states that can occur before each column.
func (t *transfer) statesByColumn(width int) []map[int]bool {
	possible := []map[int]bool{{0: true}}
	for x := 1; x < width; x++ {
		next := map[int]bool{}
		for from := range possible[x-1] {
			for _, s := range t.steps[from] {
				next[s.to] = true
			}
		}
		possible = append(possible, next)
	}
	return possible
}

// combine puts each step in front of the table of the state that it leads to, and adds up the results.
func combine(steps []step, after [][]Entry) (table []Entry) {
	var sums [][]big.Int // by n and m
	var product big.Int
	for _, s := range steps {
		columns := big.NewInt(s.columns())
		for _, rest := range after[s.to] {
			n, m := s.vertices+rest.N, s.edges+rest.M
			sums = grown(sums, n)
			sums[n] = grown(sums[n], m)
			sums[n][m].Add(&sums[n][m], product.Mul(columns, rest.Worlds))
		}
	}
	for n := range sums {
		for m := range sums[n] {
			if sums[n][m].Sign() > 0 {
				table = append(table, Entry{n, m, new(big.Int).Set(&sums[n][m])})
			}
		}
	}
	return table
}

// grown returns a slice that is long enough to have an index.
func grown[T any](s []T, index int) []T {
	if index < len(s) {
		return s
	}
	return append(s, make([]T, index+1-len(s))...)
}
