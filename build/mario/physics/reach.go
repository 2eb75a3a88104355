package physics

import "math"

const (
	// topSpeed is just above the one that he approaches.
	topSpeed = 10.91
	// popUp is how far his feet can be inside a platform, and still be lifted onto it.
	popUp = 1
	// precision is that of a float32. A sub-step can round a coordinate by half this share of it.
	precision = 1.0 / (1 << 23)
)

// A reach is the most steps from spot to spot that a flight can have made while it is in one row.
type reach struct {
	inRow int32
	// orPoppingUp also counts a frame that begins just below the row, from where a platform would lift him into it.
	orPoppingUp int32
}

// reachByRow times the slowest way down through empty space: a full jump, or else a drop from rest.
// The first entry is for the row that is highestRise above the origin.
func (l *Level) reachByRow(jumps bool) []reach {
	rows := highestRise + 1 + l.height + pitRows
	speed := topSpeed + float64(precision*float64(TileSize*l.width))
	// Both this fall and the real one are rounded, in up to three sub-steps a frame.
	slack := 3 * precision * float64(TileSize*rows)
	rowAt := func(y float64) int { return int(math.Ceil(y/TileSize)) - 1 }

	sky := Level{width: 1, height: rows, tiles: make([]Tile, rows), exit: cell{column: 1}}
	s := State{Y: TileSize*(highestRise+1) - 1, Grounded: jumps, Ready: jumps}
	reaches := make([]reach, rows)
	for frame := 1; s.Status == Running; frame++ {
		// A frame moves him sideways first, so it counts for the row in which it begins, and for all below.
		y := float64(s.Y) - float64(slack*float64(frame))
		steps := int32(float64(frame) * speed / spotDistance)
		for row := rowAt(y - popUp); row < rows; row++ {
			reaches[row].orPoppingUp = steps
			if row >= rowAt(y) {
				reaches[row].inRow = steps
			}
		}
		s = sky.Step(s, Jump)
	}
	return reaches
}
