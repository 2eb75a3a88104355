package mario

import "github.com/jumpgraph/jumpgraph/graph"

// A packedField is a Field in one number, which sorts by x and then by y. Numbers are
// quicker to hash and to sort than structs: building World 1-1 takes a sixth less time.
type packedField uint64

const bitsForY = 31

// passing marks a field that a flight goes through, as opposed to one where it begins or ends.
const passing packedField = 1 << 63

func (f Field) pack() packedField { return packedField(f.X)<<bitsForY | packedField(f.Y) }

func (p packedField) unpack() Field {
	return Field{int(p &^ passing >> bitsForY), int(p % (1 << bitsForY))}
}

// A landing is the end of a flight: a packedField, and then one bit that is set if the flight rose.
type landing uint64

func newLanding(on Field, rose bool) landing {
	l := landing(on.pack()) << 1
	if rose {
		l |= 1
	}
	return l
}

func (l landing) field() packedField { return packedField(l >> 1) }
func (l landing) rose() bool         { return l&1 == 1 }

// moveFrom returns the kind of move that leads to the landing.
func (l landing) moveFrom(from Field) graph.Move {
	switch to := l.field().unpack(); {
	case l.rose():
		return jump
	case to == Field{from.X + 1, from.Y}:
		return forward
	case to == Field{from.X - 1, from.Y}:
		return back
	}
	return fall
}
