package physics

import (
	"math"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These tell where a state is among the fields.

// Field returns the one that holds the middle of his feet. It may be above or below the grid.
func (l *Level) Field(s State) mario.Field { return l.fieldOf(cell{tileAt(s.X), rowOfFeet(s)}) }

// rowOfFeet rounds down, so that one who stands on row 0 is above it.
func rowOfFeet(s State) int { return int(math.Floor(float64(s.Y) / TileSize)) }

// Foothold returns the field on which a grounded Mario stands. A toe is enough, so it may be next to his Field.
func (l *Level) Foothold(s State) mario.Field {
	for _, x := range [...]float32{s.X, s.X - halfWidth, s.X + halfWidth} {
		if c := (cell{tileAt(x), rowOfFeet(s)}); l.mayHold(c) {
			return l.fieldOf(c)
		}
	}
	return l.Field(s)
}

// mayTakeOff reports whether Mario might ever jump from a cell. The engine also lets him stand with a toe
// inside a solid tile, as when he has revealed a hidden block that he was in.
func (l *Level) mayTakeOff(c cell) bool {
	return l.tile(c) == Solid || l.tile(c) == Hidden || l.tile(cell{c.column, c.row + 1}) != Free
}

// mayHold reports whether he might ever be grounded in a cell. A toe inside a platform
// holds him too, but only for one frame, which is too short to take off.
func (l *Level) mayHold(c cell) bool { return l.mayTakeOff(c) || l.tile(c) == Platform }

// Point returns the middle of his body in the scene of the [Level.Envelope].
func (l *Level) Point(s State) graph.Point {
	x := float64(s.X) / TileSize
	y := (float64(s.Y) - bodyHeight/2) / TileSize
	return graph.Point{X: float64(x) - 0.5, Y: float64(l.height) - float64(y) - 0.5}
}
