package mario

import (
	"context"

	"github.com/jumpgraph/jumpgraph/build"
)

// Under the classic rules, a route crosses each column in one shaft: a run of empty fields with a brick under it. Mario
// enters the shaft, lands on its floor, and leaves it again. A change in a column only splits a shaft or joins two.
// It does not affect what the start reaches on the left, or what reaches a goal on the right.
// So if both of those are known, each change can be judged in constant time.

// A shaft is the rows of a column from low to high. It is empty if low is above high.
type shaft struct{ low, high int }

// A crossing has what is needed to tell whether a route can pass through a shaft of column x.
type crossing struct {
	*World
	grid    *bricks
	allowed []bool
	isGoal  func(Field) bool
	x       int
	// reached has the rows of the column on the left that the start reaches, and
	// reachedBelow[y] counts those below row y. leadsOn has the rows on the right that reach a goal.
	reached      []bool
	reachedBelow []int
	leadsOn      []bool
	// floorOnTheRight[y] is the row on which Mario lands if he runs on from row y.
	floorOnTheRight []int
}

func (classicRules) decisive(ctx context.Context, w *World, options build.Options) (fields []Field, err error) {
	c := &crossing{World: w, grid: w.bricks(), isGoal: w.goalTest()}
	c.allowed, err = options.Allowed(moveNames[:back])
	if err != nil {
		return nil, err
	}
	// A first pass from the right finds what leads to a goal.
	leadsOn := make([][]bool, w.Width()+2)
	leadsOn[w.Width()+1] = c.newRows()
	for x := w.Width(); x > w.Start.X; x-- {
		c.moveTo(x, nil, leadsOn[x+1])
		leadsOn[x] = c.newRows()
		for _, s := range c.shafts() {
			leadsOn[x][s.low] = c.canLeave(s.low, s.high)
		}
	}
	// The second pass, from the start, ends at the first goal. Nothing beyond that can matter.
	reached := c.newRows()
	for x, isOver := w.Start.X, false; x <= w.Width() && !isOver; x++ {
		c.moveTo(x, reached, leadsOn[x+1])
		fields = c.appendDecisive(fields)
		reached = c.newRows()
		for _, s := range c.shafts() {
			if y, isEntered := c.landing(s); isEntered {
				reached[y] = true
				isOver = isOver || c.isGoal(Field{x, y})
			}
		}
	}
	return fields, ctx.Err()
}

// newRows has room for a jump above the top row.
func (c *crossing) newRows() []bool { return make([]bool, c.Height()+jumpRise+2) }

func (c *crossing) moveTo(x int, reached, leadsOn []bool) {
	c.x, c.reached, c.leadsOn = x, reached, leadsOn
	c.reachedBelow = append(c.reachedBelow[:0], 0)
	for y, isReached := range reached {
		c.reachedBelow = append(c.reachedBelow, c.reachedBelow[y])
		if isReached {
			c.reachedBelow[y+1]++
		}
	}
	c.floorOnTheRight = append(c.floorOnTheRight[:0], make([]int, c.Height()+1)...)
	step := c.grid.stepFrom(x)
	for y := c.Height(); y >= 1; y-- {
		_, c.floorOnTheRight[y] = step.moves(y)
	}
}

// shafts returns those of the column from the bottom up, with an empty one wherever two bricks touch.
// So there is one more shaft than there are bricks. The first has no floor.
func (c *crossing) shafts() (shafts []shaft) {
	low := 1
	for y := 1; y <= c.Height()+1; y++ {
		if y > c.Height() || c.grid.at(c.x, y) {
			shafts = append(shafts, shaft{low, y - 1})
			low = y + 1
		}
	}
	return shafts
}

// landing returns the row on which Mario stands in a shaft, and whether the start gets there.
func (c *crossing) landing(s shaft) (y int, isEntered bool) {
	if c.x == c.Start.X {
		return c.Start.Y, s.low <= c.Start.Y && c.Start.Y <= s.high
	}
	if s.low > s.high || s.low == 1 {
		return s.low, false
	}
	takeOff := s.low - jumpRise
	byForward := c.allowed[forward] && c.reached[s.low]
	byFall := c.allowed[fall] && c.reachedBelow[s.high+1] > c.reachedBelow[s.low+1]
	byJump := c.allowed[jump] && takeOff >= 1 && c.reached[takeOff] && !c.grid.at(c.x-1, takeOff+1) && !c.grid.at(c.x-1, takeOff+2)
	return s.low, byForward || byFall || byJump
}

// canLeave reports whether a goal is reached from row y, in a shaft that is empty up to the row high.
func (c *crossing) canLeave(y, high int) bool {
	if y > high {
		return false
	}
	runsTo, run := c.floorOnTheRight[y], fall
	if runsTo == y {
		run = forward
	}
	byRunning := runsTo != nowhere && c.allowed[run] && c.leadsOn[runsTo]
	byJump := c.allowed[jump] && y+jumpRise <= high && c.leadsOn[y+jumpRise]
	return c.isGoal(Field{c.x, y}) || byRunning || byJump
}

// routesIn counts the shafts through which a route passes.
func (c *crossing) routesIn(shafts ...shaft) (count int) {
	for _, s := range shafts {
		if y, isEntered := c.landing(s); isEntered && c.canLeave(y, s.high) {
			count++
		}
	}
	return count
}

// appendDecisive judges each field of the column.
func (c *crossing) appendDecisive(fields []Field) []Field {
	shafts := c.shafts()
	total := c.routesIn(shafts...)
	judge := func(y, gained int) {
		if (total+gained > 0) != (total > 0) {
			fields = append(fields, Field{c.x, y})
		}
	}
	for i, s := range shafts {
		for y := s.low; y <= s.high; y++ {
			if f := (Field{c.x, y}); f != c.Start && !c.isGoal(f) {
				judge(y, c.routesIn(shaft{s.low, y - 1}, shaft{y + 1, s.high})-c.routesIn(s))
			}
		}
		if i+1 < len(shafts) {
			above := shafts[i+1]
			judge(s.high+1, c.routesIn(shaft{s.low, above.high})-c.routesIn(s, above))
		}
	}
	return fields
}
