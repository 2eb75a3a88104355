package graph

import "math"

const maxMoves = math.MaxUint8 + 1

// costs holds the edges' costs in as little memory as they allow. While each kind
// of move has one price it keeps nothing else. Otherwise it keeps 4 bytes for each
// edge, or for each head, and 4 more only if some cost needs them.
type costs struct {
	prices    [maxMoves]int64
	priced    [maxMoves]bool
	low, high []uint32
	byHead    bool
}

func (c *costs) at(edge int32, head Vertex, move Move) int64 {
	if c.low == nil {
		return c.prices[move]
	}
	if c.byHead {
		edge = int32(head)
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
	c.low = append(c.low, uint32(cost))
	if c.high != nil {
		c.high = append(c.high, uint32(cost>>32))
	}
}

// tabledCosts returns the costs for edges that take them from their move or, given tolls, from their head.
func tabledCosts(prices, tolls []int64) (c costs) {
	copy(c.prices[:], prices)
	if tolls != nil {
		c.low = make([]uint32, 0, len(tolls))
		c.byHead = true
		for _, toll := range tolls {
			c.store(toll)
		}
	}
	return c
}
