package graph

import (
	"math"
)

const unpriced = math.MinInt64

// costs holds the edges' costs in as little memory as they allow.
//
// While all edges of one kind of move cost the same, prices is enough. Otherwise
// low has the lower 32 bits of each cost, and high is added only when some cost
// needs the upper 32.
type costs struct {
	prices    []int64 // by kind of move; unpriced for a kind that no edge has yet
	low, high []uint32
	// tolls, unless it is nil, replaces all of those. It has the cost of entering each vertex.
	tolls []int64
}

// at returns the cost of the edge with this index, head and kind of move.
func (c *costs) at(edge int32, head Vertex, move Move) int64 {
	switch {
	case c.tolls != nil:
		return c.tolls[head]
	case c.low == nil:
		return c.prices[move]
	case c.high == nil:
		return int64(c.low[edge])
	}
	return int64(c.high[edge])<<32 | int64(c.low[edge])
}

// add records the cost of a new edge. earlier has the moves of all edges before it.
func (c *costs) add(earlier []Move, move Move, cost int64) {
	if c.low == nil {
		for len(c.prices) <= int(move) {
			c.prices = append(c.prices, unpriced)
		}
		if c.prices[move] == unpriced || c.prices[move] == cost {
			c.prices[move] = cost
			return
		}
		// This kind of move now has two costs, so from here on every edge needs its own.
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
	c.low = append(c.low, uint32(cost))
	if c.high != nil {
		c.high = append(c.high, uint32(cost>>32))
	}
}
