package mario

import (
	"math/bits"

	"github.com/jumpgraph/jumpgraph/graph"
)

// bricks is a grid with a bit for each field, and all that the classic rules look at.
//
// Mario goes through a world by columns, and in rows of text the fields of a
// column lie far apart. Here each word is 64 fields of a row, and the next word
// is the row above, so that a column stays in the processor's cache.
type bricks struct {
	words         []uint64
	width, height int
}

func newBricks(width, height int) *bricks {
	return &bricks{make([]uint64, (width/64+1)*height), width, height}
}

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
			b.words[word], row = fields, row[size:]
		}
	}
	return b
}

func (b *bricks) word(x, y int) *uint64 { return &b.words[(x-1)>>6*b.height+y-1] }

func (b *bricks) at(x, y int) bool { return *b.word(x, y)>>((x-1)&63)&1 != 0 }
func (b *bricks) lay(x, y int)     { *b.word(x, y) |= 1 << ((x - 1) & 63) }
func (b *bricks) clear(x, y int)   { *b.word(x, y) &^= 1 << ((x - 1) & 63) }

// count bounds the vertices, since each but the start stands on a brick of its own.
func (b *bricks) count() (count int) {
	for _, word := range b.words {
		count += bits.OnesCount64(word)
	}
	return count
}

func (b *bricks) canJump(x, y int) bool {
	return y+2 <= b.height && b.at(x+1, y+1) && !b.at(x+1, y+2) && !b.at(x, y+1) && !b.at(x, y+2)
}

// floorAt returns the row of the highest brick at or below a field, or 0.
func (b *bricks) floorAt(x, y int) int {
	for y > 0 && !b.at(x, y) {
		y--
	}
	return y
}
