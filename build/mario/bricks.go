package mario

import (
	"math/bits"

	"github.com/jumpgraph/jumpgraph/graph"
)

// bricks is a grid with a bit for each field, and all that the classic rules look at.
//
// Mario goes through a world by columns, but in rows of text the fields of a column
// lie far apart. Here each word is 64 fields of a row, and the next word is the row
// above. A column of 2,500 fields thus takes 20 KB of the processor's cache, and not 160.
type bricks struct {
	words         []uint64
	width, height int
}

// newBricks leaves room for an empty column right of the grid, so that a move need not test for the edge.
func newBricks(width, height int) *bricks {
	return &bricks{make([]uint64, (width/64+1)*height), width, height}
}

// bricks packs the world's grid, with platforms as bricks.
func (w *World) bricks() *bricks {
	var bit [256]uint64
	for c, tile := range w.legend.tiles {
		if tile != graph.Empty {
			bit[c] = 1
		}
	}
	b := newBricks(w.Width(), w.Height())
	for y, row := range w.rows {
		for word := y; len(row) > 0; word += b.height {
			size := min(len(row), 64)
			fields := uint64(0)
			for i := size - 1; i >= 0; i-- {
				fields = 2*fields + bit[row[i]]
			}
			b.words[word] = fields
			row = row[size:]
		}
	}
	return b
}

// A brickColumn is one column of the grid: the same bit of a word in each row.
type brickColumn struct {
	words []uint64
	bit   uint64
}

// column may also be asked for the one right of the grid, which is empty.
func (b *bricks) column(x int) brickColumn {
	first := (x - 1) / 64 * b.height
	return brickColumn{b.words[first : first+b.height], 1 << ((x - 1) % 64)}
}

func (c brickColumn) isBrick(y int) bool { return c.words[y-1]&c.bit != 0 }

func (b *bricks) at(x, y int) bool { return b.column(x).isBrick(y) }

func (b *bricks) lay(x, y int) {
	c := b.column(x)
	c.words[y-1] |= c.bit
}

func (b *bricks) clear(x, y int) {
	c := b.column(x)
	c.words[y-1] &^= c.bit
}

// count bounds the vertices, since each but the start stands on a brick of its own.
func (b *bricks) count() (count int) {
	for _, word := range b.words {
		count += bits.OnesCount64(word)
	}
	return count
}

// A columnStep finds the classic moves from one column into the next. It is the
// fast form of [Needs], and must be asked about the rows from the top down.
type columnStep struct {
	here, next brickColumn
	// floor is the row of the brick that was last found in the next column, or 0.
	// It is the floor for every row down to its own, so no field is looked at twice.
	floor int
}

func (b *bricks) stepFrom(x int) columnStep {
	return columnStep{b.column(x), b.column(x + 1), b.height + 1}
}

// nowhere is the row on which a move ends that cannot be made.
const nowhere = 0

// moves tells whether Mario can jump from row y, and the row on which he ends if he
// runs on: y itself by forward, or a lower one by a fall.
func (s *columnStep) moves(y int) (jumps bool, runsTo int) {
	jumps = y+jumpRise <= len(s.next.words) && s.next.isBrick(y+1) &&
		!s.next.isBrick(y+2) && !s.here.isBrick(y+1) && !s.here.isBrick(y+2)
	if s.floor > y {
		s.floor = y
		for s.floor > 0 && !s.next.isBrick(s.floor) {
			s.floor--
		}
	}
	if s.floor == 0 || s.floor == y { // There is a pit, or a wall.
		return jumps, nowhere
	}
	return jumps, s.floor + 1
}
