// Package decimal reads costs such as -2.5 exactly, and turns them into the whole units that a graph stores.
package decimal

import (
	"cmp"
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Number is ±digits · 10^exponent. Its digits have no 0 at the end of a fraction. The zero value is 0.
type Number struct {
	digits   uint64
	exponent int32
	negative bool
	cut      bool // the text had more digits than fit
}

// maxDigits is the most that always fit a uint64.
const maxDigits = 19

// Whole returns a number without decimals.
func Whole(n int64) Number {
	if n < 0 {
		return Number{digits: uint64(-n), negative: true}
	}
	return Number{digits: uint64(n)}
}

// Places returns the number of decimal places that n needs.
func (n Number) Places() int { return max(-int(n.exponent), 0) }

// IsCut reports whether n was written with more digits than it could keep.
func (n Number) IsCut() bool { return n.cut }

// IsZero reports whether n is 0.
func (n Number) IsZero() bool { return n.digits == 0 }

// Units returns n · 10^places, and whether that fits an int64. A half is rounded away
// from 0. If it does not fit, units is the nearest number that does.
func (n Number) Units(places int) (units int64, fits bool) {
	size := n.scaled(places)
	units = int64(min(size, math.MaxInt64))
	if n.negative {
		units = -units
	}
	return units, size <= math.MaxInt64
}

// scaled is Units without the sign.
func (n Number) scaled(places int) uint64 {
	digits := n.digits
	shift := int(n.exponent) + places
	for ; shift > 0 && digits > 0; shift-- {
		if digits > math.MaxInt64/10 {
			return math.MaxUint64
		}
		digits *= 10
	}
	for ; shift < 0 && digits > 0; shift++ {
		if shift == -1 {
			digits += 5
		}
		digits /= 10
	}
	return digits
}

// Compare returns -1 if a is less than b, 0 if they are equal, and otherwise 1.
func Compare(a, b Number) int {
	switch {
	case a.negative && b.negative:
		return compareSizes(b, a)
	case a.negative:
		return -1
	case b.negative:
		return 1
	}
	return compareSizes(a, b)
}

// Larger returns the number that is further from 0.
func Larger(a, b Number) Number {
	if compareSizes(a, b) < 0 {
		return b
	}
	return a
}

// compareSizes ignores the signs.
func compareSizes(a, b Number) int {
	if a.exponent == b.exponent || a.IsZero() || b.IsZero() {
		return cmp.Compare(a.digits, b.digits)
	}
	a, b = a.padded(), b.padded()
	return cmp.Or(cmp.Compare(a.exponent, b.exponent), cmp.Compare(a.digits, b.digits))
}

// padded returns the same number with exactly maxDigits digits. It must not be 0.
func (n Number) padded() Number {
	for n.digits < 1e18 {
		n.digits *= 10
		n.exponent--
	}
	return n
}

// PlacesThatFit returns the most decimal places, up to those needed, with which a route
// can pay any of these costs and still have a total that fits an int64.
func PlacesThatFit(needed int, costs []Number) int {
	for places := min(needed, graph.MaxDecimals); places > 0; places-- {
		if sumFits(costs, places) {
			return places
		}
	}
	return 0
}

// sumFits ignores the signs, since a route may have only the positive costs, or only the negative ones.
func sumFits(costs []Number, places int) bool {
	left := uint64(math.MaxInt64)
	for _, cost := range costs {
		size := cost.scaled(places)
		if size > left {
			return false
		}
		left -= size
	}
	return true
}
