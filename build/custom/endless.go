package custom

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/jumpgraph/jumpgraph/build"
)

// A grid without a border would take the interpreter many seconds to fill up to the limit on states.
// So a search that has become large looks once for a move that can be repeated for ever.

const (
	statesBeforeLook = 100_000
	// A move counts as endless if it can be made this often in a row, and also this far away.
	repeatsInARow = 50_000
	farAway       = 1 << 40
)

// checkHasEnd tries the moves of one state. A caller who has raised the limit on states gets no such check.
// Nor do states of one part, since those reach the limit soon, and a long chain may end at any number.
func (e *exploration) checkHasEnd(from state, moves []foundMove) error {
	const mostTried = 16
	isWorthIt := statesBeforeLook < e.options.MaxNodes && e.options.MaxNodes <= DefaultMaxNodes
	if e.expanded != statesBeforeLook || !isWorthIt || len(from.appendTo(nil)) == 1 {
		return nil
	}
	// The file need not expect these states, so a machine of its own takes the errors and what is printed.
	m, stop := e.puzzle.newMachine(e.expander.ctx, e.options)
	defer stop()
	for _, found := range moves[:min(len(moves), mostTried)] {
		if m.repeatsForEver(line{from.appendTo(nil), found.to.appendTo(nil)}) {
			const cause = "%w: the move from %.100s to %.100s seems to repeat without end; make the moves stop at some border"
			return fmt.Errorf(cause, build.ErrTooLarge, from, found.to)
		}
	}
	return nil
}

func (m *machine) repeatsForEver(l line) bool {
	if l.at(0) == l.at(1) || !m.goesOn(l, farAway) {
		return false
	}
	for step := range int64(repeatsInARow) {
		if !m.goesOn(l, step) || m.checkTotal(m.thread.Steps) != nil {
			return false
		}
	}
	return true
}

// goesOn reports whether a move leads from one state of a line to the next.
func (m *machine) goesOn(l line, step int64) bool {
	from, to := l.at(step), l.at(step+1)
	if from == "" {
		return false
	}
	moves, err := m.movesFrom(from)
	return err == nil && slices.ContainsFunc(moves, func(found foundMove) bool { return found.to == to })
}

// A line is the states whose numbers go on changing as they do from the first to the second.
type line struct{ first, second starlark.Tuple }

// at returns "" if a number gets too large.
func (l line) at(step int64) state {
	parts := slices.Clone(l.first)
	for i, part := range parts {
		first, isInt := part.(starlark.Int)
		if second, isAlsoInt := l.second[i].(starlark.Int); isInt && isAlsoInt {
			parts[i] = first.Add(second.Sub(first).Mul(starlark.MakeInt64(step)))
		}
	}
	packed, _ := appendParts(nil, parts)
	return state(packed)
}
