// Package river builds the graph of Cross the River.
//
// Stones lie at increasing positions from 0. The first jump is 1, and after a
// jump of j the next is j+1, j or j-1, always forward and onto a stone. The goal
// is the last stone. A vertex is a stone with the jump that landed on it, named
// "stone:jump"; the start is "0:0".
package river

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// Stones holds the position of each stone.
type Stones []int64

// Read returns the rivers of a file: lists, rows, a column or the judge format.
func Read(r io.Reader) ([]build.Input[Stones], error) { return input.Collect(ReadEach(r)) }

// ReadEach is like [Read] for a file of very many rivers. It checks the whole file, and
// returns their number, but makes each only when its turn comes.
func ReadEach(r io.Reader) (count int, rivers iter.Seq[build.Input[Stones]], err error) {
	file, err := scan.Numbers(r)
	if err != nil {
		return 0, nil, input.Error(err)
	}
	if first := file.Series(0); file.Len() == 1 && first.IsColumn() && slices.Equal(first.Values, []int64{1, 0}) {
		// No river begins with 1, so this is the count of one stone, and that stone.
		return 1, slices.Values([]build.Input[Stones]{{Puzzle: Stones{0}, Line: first.Line, Judge: true, Source: file.Source(0)}}), nil
	}
	return file.Len(), input.EachSeries(file, func(s scan.Series) (Stones, error) {
		if at, cause := Stones(s.Values).misplaced(); cause != "" {
			return s.Values, file.ErrorAt(s, at, cause)
		}
		return s.Values, nil
	}), nil
}

// Check returns an error unless the stones begin at 0 and increase.
func (s Stones) Check() error {
	if len(s) == 0 {
		return errors.New("the river has no stones")
	}
	if _, cause := s.misplaced(); cause != "" {
		return errors.New(cause)
	}
	return nil
}

// misplaced finds the first stone that breaks the order. The cause is "" if none does.
func (s Stones) misplaced() (index int, cause string) {
	if s[0] != 0 {
		remedy := "add a stone at 0, or subtract it from every position"
		if s[0] == int64(len(s)-1) && len(s) > 1 && s[1] == 0 {
			remedy = "if it is the count of the stones, remove it"
		} else if slices.Contains(s, 0) {
			remedy = "sort the stones in increasing order"
		}
		return 0, fmt.Sprintf("the first stone is at %d, but must be at 0; %s", s[0], remedy)
	}
	for i := 1; i < len(s); i++ {
		if s[i] == s[i-1] {
			return i, fmt.Sprintf("stone number %d repeats the position %d; remove one of the two", i+1, s[i])
		}
		if s[i] < s[i-1] {
			return i, fmt.Sprintf("stone number %d is at %d, after one at %d; sort the stones in increasing order", i+1, s[i], s[i-1])
		}
	}
	return 0, ""
}
