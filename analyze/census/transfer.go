package census

import (
	"context"
	"math"
)

// A transfer is the transfer matrix for one height. Its states are numbered, and state 0 is the one before the first column.
type transfer struct {
	height int
	states []state
	number map[state]int
	// steps has for each state the ways to fill the next column.
	steps [][]step
}

// A step stands for all the columns that lead from one state to another with the same number of edges.
type step struct {
	to              int
	vertices, edges int
	// withBricks counts those columns by their number of bricks. The brick under the start is not counted.
	withBricks [MaxHeight + 1]uint16
}

// columns returns how many columns the step stands for.
func (s *step) columns() (count int64) {
	for _, some := range s.withBricks {
		count += int64(some)
	}
	return count
}

// newTransfer is a breadth-first search over the states, which tries every column in each.
func newTransfer(ctx context.Context, height, startRow int) (*transfer, error) {
	t := &transfer{height: height, states: []state{{}}, number: map[state]int{}}
	columns, start := allColumns(height), rowSet(1)<<(startRow-1)

	first := stepList{transfer: t}
	for _, c := range columns {
		if c.canStand&start != 0 {
			first.add(c.stateWith(start), 0, c.bricks.size()-1)
		}
	}
	t.steps = append(t.steps, first.steps)

	for from := 1; from < len(t.states); from++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		list := stepList{transfer: t}
		for i := range columns {
			to, edges := columns[i].enter(t.states[from])
			list.add(to, edges, columns[i].bricks.size())
		}
		t.steps = append(t.steps, list.steps)
	}
	return t, nil
}

func (t *transfer) numberOf(s state) int {
	if t.number[s] == 0 {
		t.number[s] = len(t.states)
		t.states = append(t.states, s)
	}
	return t.number[s]
}

// A stepList collects the steps from one state.
type stepList struct {
	*transfer
	steps []step
	index map[outcome]int
}

type outcome struct {
	to    state
	edges int32
}

func (l *stepList) add(to state, edges, bricks int) {
	if l.index == nil {
		l.index = map[outcome]int{}
	}
	i, isKnown := l.index[outcome{to, int32(edges)}]
	if !isKnown {
		i = len(l.steps)
		l.index[outcome{to, int32(edges)}] = i
		l.steps = append(l.steps, step{to: l.numberOf(to), vertices: to.reached.size(), edges: edges})
	}
	l.steps[i].withBricks[bricks]++
}

// most returns the largest sum that the steps of any world have.
func (t *transfer) most(width int, gain func(*step) int) int {
	best := make([]int, len(t.states)) // from each state, over the columns so far, which are counted from the right
	for range width {
		longer := make([]int, len(t.states))
		for from, steps := range t.steps {
			for i := range steps {
				longer[from] = max(longer[from], gain(&steps[i])+best[steps[i].to])
			}
		}
		best = longer
	}
	return best[0]
}

// means carries the probability of each state from column to column.
func (t *transfer) means(width int, density float64) Means {
	chances := t.chancesOfSteps(density)
	means := Means{Density: density}
	now := make([]float64, len(t.states))
	now[0] = 1
	for range width {
		next := make([]float64, len(t.states))
		for from, steps := range t.steps {
			for i := range steps {
				s, chance := &steps[i], now[from]*chances[from][i]
				next[s.to] += chance
				means.N += chance * float64(s.vertices)
				means.M += chance * float64(s.edges)
			}
		}
		now = next
	}
	for number, chance := range now {
		if t.states[number].reached != 0 {
			means.Crosses += chance
		}
	}
	return means
}

// chancesOfSteps has the same shape as t.steps.
func (t *transfer) chancesOfSteps(density float64) (chances [][]float64) {
	for from, steps := range t.steps {
		freeFields := t.height
		if from == 0 {
			freeFields -= 2 // the start and its brick
		}
		row := make([]float64, len(steps))
		for bricks := range freeFields + 1 {
			ofOneColumn := math.Pow(density, float64(bricks)) * math.Pow(1-density, float64(freeFields-bricks))
			for i := range steps {
				row[i] += float64(steps[i].withBricks[bricks]) * ofOneColumn
			}
		}
		chances = append(chances, row)
	}
	return chances
}
