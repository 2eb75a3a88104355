package analyze

import (
	"cmp"
	"math"
	"math/bits"
)

// A sum adds up costs of either sign in 128 bits, which no path can overflow.
// [Total] is half its size, and is used where no cost is negative.
type sum struct {
	high int64
	low  uint64
}

func sumOf(cost int64) sum { return sum{cost >> 63, uint64(cost)} }

func (s sum) plus(cost int64) sum {
	low, carry := bits.Add64(s.low, uint64(cost), 0)
	return sum{s.high + cost>>63 + int64(carry), low}
}

func (s sum) minus(other sum) sum {
	low, borrow := bits.Sub64(s.low, other.low, 0)
	return sum{s.high - other.high - int64(borrow), low}
}

func (s sum) less(other sum) bool {
	return cmp.Or(cmp.Compare(s.high, other.high), cmp.Compare(s.low, other.low)) < 0
}

// cost returns the sum, or [ErrOverflow] if it is more than 2^63-1 away from 0.
func (s sum) cost() (int64, error) {
	cost := int64(s.low)
	if s != sumOf(cost) || cost == math.MinInt64 {
		return 0, ErrOverflow
	}
	return cost, nil
}
