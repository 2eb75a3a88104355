package analyze

import "math"

// A Total is a sum of costs that cannot wrap around: once it passes 2^63-1 it stays
// there, and compares as larger than any sum that fits. The zero value is 0.
type Total uint64

// A Total is unsigned to leave room for these two values above every int64.
const (
	tooLarge    Total = math.MaxInt64 + 1
	unreachable Total = math.MaxUint64
)

// Plus adds a cost, which must not be negative.
func (t Total) Plus(cost int64) Total {
	if t >= tooLarge {
		return t
	}
	return min(t+Total(cost), tooLarge)
}

// Cost returns the sum, or [ErrOverflow] if it has passed 2^63-1.
func (t Total) Cost() (int64, error) {
	if t >= tooLarge {
		return 0, ErrOverflow
	}
	return int64(t), nil
}
