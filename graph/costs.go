package graph

import "math"

const maxMoves = math.MaxUint8 + 1

// costs holds the edges' costs in as little memory as they allow: none for an
// edge while each kind of move has one price, then 4 bytes, and 8 only if needed.
type costs struct {
	prices    [maxMoves]int64
	priced    [maxMoves]bool
	low, high []uint32
}

func (c *costs) at(edge int32, move Move) int64 {
	if c.low == nil {
		return c.prices[move]
	}
	if c.high == nil {
		return int64(c.low[edge])
	}
	return int64(c.high[edge])<<32 | int64(c.low[edge])
}

// add records the cost of the edge that comes after these.
func (c *costs) add(earlier []Move, move Move, cost int64) {
	if c.low == nil {
		if !c.priced[move] || c.prices[move] == cost {
			c.priced[move], c.prices[move] = true, cost
			return
		}
		c.low = make([]uint32, 0, cap(earlier))
		for _, move := range earlier {
			c.store(c.prices[move])
		}
	}
	c.store(cost)
}

func (c *costs) store(cost int64) {
	if c.high == nil && cost>>32 != 0 {
		c.high = make([]uint32, len(c.low), cap(c.low))
	}
	if c.low = append(c.low, uint32(cost)); c.high != nil {
		c.high = append(c.high, uint32(cost>>32))
	}
}
