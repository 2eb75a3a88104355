package census

import (
	"iter"
	"math/bits"
)

// A rowSet has a bit for each row of a column. Bit 0 is the bottom row.
type rowSet uint16

func (s rowSet) size() int { return bits.OnesCount16(uint16(s)) }

func (s rowSet) has(row int) bool { return s>>row&1 == 1 }

func (s rowSet) rows() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s != 0 && yield(bits.TrailingZeros16(uint16(s))); s &= s - 1 {
		}
	}
}

// A state is all that the later columns need to know of a column.
type state struct {
	// reached has the vertices, and canJump those of them that have two empty fields above them.
	reached, canJump rowSet
}

// A column is one way to fill a column with bricks.
type column struct {
	bricks rowSet
	// canStand has the empty fields that are on a brick, and hasHeadroom the fields below two empty ones.
	canStand, hasHeadroom rowSet
	// landing has for each row the field on which Mario ends if he enters the column there, by a forward move or a fall.
	landing [MaxHeight]rowSet
}

// allColumns returns the 2^height columns.
func allColumns(height int) []column {
	columns := make([]column, 1<<height)
	for i := range columns {
		bricks := rowSet(i)
		empty := ^bricks & rowSet(len(columns)-1)
		c := column{bricks: bricks, canStand: empty & (bricks << 1), hasHeadroom: (empty >> 1) & (empty >> 2)}
		for row := 1; row < height; row++ {
			if c.canStand.has(row) {
				c.landing[row] = 1 << row
			} else if empty.has(row) {
				c.landing[row] = c.landing[row-1]
			}
		}
		columns[i] = c
	}
	return columns
}

// enter returns the state of this column, given that of the one before, and the number of edges between the two.
func (c *column) enter(from state) (_ state, edges int) {
	reached := (from.canJump << 2) & c.canStand
	edges = reached.size()
	for row := range from.reached.rows() {
		reached |= c.landing[row]
		edges += c.landing[row].size()
	}
	return c.stateWith(reached), edges
}

func (c *column) stateWith(reached rowSet) state { return state{reached, reached & c.hasHeadroom} }
