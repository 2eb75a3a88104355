package play

import "github.com/jumpgraph/jumpgraph/build/mario/physics"

// A grain says how finely a search looks. It keeps one state for each cell of position, speed, timer and footing.
type grain struct {
	// pixels and speed are the sides of a cell.
	pixels, speed float32
	// hold is how many frames a move lasts.
	hold int
}

const untilLanding = 0

// A cell is a hash of what a grain can tell about a state. One word makes a much faster key than
// a struct does, and if two cells should ever share one, the search only loses a state.
type cell uint64

func (g grain) cellOf(s *physics.State) cell {
	const aboveTheGrid, fastest = 256, 32 // These keep 0 from lying inside a cell that is twice as wide.
	c := cell(int(s.X / g.pixels))
	c = c.with(int((s.Y + aboveTheGrid) / g.pixels))
	c = c.with(int((s.VX + fastest) / g.speed))
	c = c.with(int(s.Timer)<<2 | footing(s))
	// Hidden blocks that he has left behind do not count, or each would double the states in the rest of the level.
	const near = 12 // columns
	column := int(s.X) / physics.TileSize
	for block := range s.Revealed() {
		if block.X < column-near || block.X > column+near {
			break
		}
		c += cell(block.X).with(block.Y).with(0)
	}
	return c
}

func (c cell) with(value int) cell {
	const oddAndLarge = 0x9E3779B97F4A7C15
	return (c^c>>29)*oddAndLarge + cell(value)
}

func footing(s *physics.State) int {
	switch {
	case s.Grounded && s.Ready:
		return 0
	case s.Grounded:
		return 1
	case s.VY < 0:
		return 2
	}
	return 3
}
