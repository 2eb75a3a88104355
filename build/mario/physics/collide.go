package physics

import (
	"iter"

	"github.com/jumpgraph/jumpgraph/build/mario"
)

// Mario moves in sub-steps. Before each, the engine probes some points of his body where it would then be.

const longestSubStep = 8

// move goes first sideways and then up or down, each until something stops him.
func (l *Level) move(s *State) {
	for rest := s.VX; rest != 0; {
		distance := subStep(rest)
		rest -= distance
		if l.stopSideways(s, distance) {
			break
		}
		s.X += distance
	}
	for rest := s.VY; rest != 0; {
		distance := subStep(rest)
		rest -= distance
		if distance < 0 && l.stopRising(s, distance) || distance > 0 && l.stopFalling(s, distance) {
			break
		}
		s.Y += distance
	}
}

func subStep(rest float32) float32 {
	switch {
	case rest > longestSubStep:
		return longestSubStep
	case rest < -longestSubStep:
		return -longestSubStep
	}
	return rest
}

// stopSideways puts him against the wall that a sub-step would enter, and reports whether there is one.
// stopRising and stopFalling do the same for a ceiling and a floor.
func (l *Level) stopSideways(s *State, distance float32) bool {
	side := (s.X + distance) + halfWidth
	if distance < 0 {
		side = (s.X + distance) - halfWidth
	}
	// The engine probes his waist too, but that is always in the row of his head or of his feet.
	if l.probe(s, side, s.Y-bodyHeight) != Solid && l.probe(s, side, s.Y) != Solid {
		return false
	}
	if distance < 0 {
		s.X = float32(TileSize*tileAt(s.X-halfWidth) + halfWidth)
	} else {
		s.X = float32(TileSize*tileAfter(s.X+halfWidth) - halfWidth - 1)
	}
	s.VX = 0
	return true
}

func (l *Level) stopRising(s *State, distance float32) bool {
	if !l.bumps(s, (s.Y+distance)-bodyHeight) {
		return false
	}
	s.Y = float32(TileSize*tileAt(s.Y-bodyHeight) + bodyHeight)
	s.VY, s.Timer = 0, 0
	return true
}

func (l *Level) stopFalling(s *State, distance float32) bool {
	feet := s.Y + distance
	left, right := s.X-halfWidth, s.X+halfWidth
	lands := func(x float32) bool {
		tile := l.probe(s, x, feet+1)
		return tile == Solid || tile == Platform
	}
	if !lands(left) && !lands(right) && l.probe(s, left, feet) != Solid && l.probe(s, right, feet) != Solid {
		return false
	}
	s.Y = float32(TileSize*tileAfter(s.Y-1) - 1)
	s.Grounded = true
	return true
}

// bumps reports whether something stops his head at this height, and reveals it if it is hidden.
func (l *Level) bumps(s *State, y float32) bool {
	for _, x := range [...]float32{s.X, s.X - halfWidth, s.X + halfWidth} {
		switch l.probe(s, x, y) {
		case Solid:
			return true
		case Hidden:
			s.revealed = &revealedBlock{l.fieldOf(l.inside(cellAt(x, y))), s.revealed}
			return true
		}
	}
	return false
}

// probe returns what stands at a point. The engine overlooks the tile in which his feet are.
func (l *Level) probe(s *State, x, y float32) Tile {
	c := cellAt(x, y)
	tile := l.tile(c)
	if tile == Free || c == cellAt(s.X, s.Y) {
		return Free
	}
	if tile == Hidden && s.hasRevealed(l.fieldOf(l.inside(c))) {
		return Solid
	}
	return tile
}

// tileAt rounds toward zero, as the engine does. So row 0 also covers the 16 pixels above the grid.
func tileAt(pixel float32) int { return int(pixel / TileSize) }

func tileAfter(pixel float32) int { return int(float32(pixel/TileSize) + 1) }

func cellAt(x, y float32) cell { return cell{tileAt(x), tileAt(y)} }

// A revealedBlock heads a list that many states can share, since it only grows at the front.
type revealedBlock struct {
	field   mario.Field
	earlier *revealedBlock
}

// Revealed returns the hidden blocks that he has made solid, the latest first.
func (s State) Revealed() iter.Seq[mario.Field] {
	return func(yield func(mario.Field) bool) {
		for block := s.revealed; block != nil && yield(block.field); {
			block = block.earlier
		}
	}
}

func (s *State) hasRevealed(f mario.Field) bool {
	for block := range s.Revealed() {
		if block == f {
			return true
		}
	}
	return false
}
