package custom

import (
	"context"
	"fmt"
	"runtime"

	"github.com/jumpgraph/jumpgraph/graph"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
)

// An expansion is all that the rule file says about one state.
type expansion struct {
	moves   []foundMove
	isGoal  bool
	name    string
	printed []string
	steps   uint64
	err     error
}

type foundMove struct {
	kind string
	to   state
	cost decimal.Number
}

// expand calls the file's functions on a state.
func (m *machine) expand(s state) (x expansion) {
	p := m.puzzle
	before := m.thread.Steps
	x.moves, x.err = m.movesFrom(s)
	if x.err == nil && p.goal != nil && len(p.Goals) == 0 {
		x.isGoal, x.err = m.isGoal(s)
	}
	if x.err == nil && p.name != nil {
		x.name, x.err = m.nameOf(s)
	}
	x.printed = m.takePrinted()
	x.steps = m.thread.Steps - before
	return x
}

// An expander works on the states that wait in the search's queue, on all cores. That is safe because
// a rule file's globals are frozen. The search takes the results in order, so the graph, the
// errors and what is printed are the same as on one core. On two cores it saves a third of BenchmarkRiver.
type expander struct {
	ctx     context.Context
	states  *stateTable
	own     *machine // for the states that are in no batch
	batches []*batch // in the order of the queue
	// handedOut counts the states, from the front of the queue, that are in batches.
	handedOut int
}

// A batch may have fewer results than states, if those turn out to be costly.
type batch struct {
	states  int
	results []expansion
	done    chan struct{}
}

const statesPerBatch = 128

// lookAhead hands out the whole batches that there are in the queue, but only a few for each core.
func (e *expander) lookAhead(queue []graph.Vertex) {
	for len(queue)-e.handedOut >= statesPerBatch && len(e.batches) < 4*runtime.GOMAXPROCS(0) {
		b := &batch{states: statesPerBatch, done: make(chan struct{})}
		states := make([]state, statesPerBatch)
		for i := range states {
			states[i] = e.states.of(queue[e.handedOut+i])
		}
		go e.fill(b, states)
		e.batches = append(e.batches, b)
		e.handedOut += statesPerBatch
	}
}

// fill stops early, since the search may fail before it gets to these states, and memory and time would be lost.
func (e *expander) fill(b *batch, states []state) {
	const mostSteps = 2_000_000
	defer close(b.done)
	m, stop := e.own.puzzle.newMachine(e.ctx, e.own.limits)
	defer stop()
	b.results = make([]expansion, 0, len(states))
	for _, s := range states {
		x := m.expand(s)
		b.results = append(b.results, x)
		if x.err != nil || m.thread.Steps > mostSteps {
			return
		}
	}
}

// take returns the expansion of the state at the front of the queue.
func (e *expander) take(s state) expansion {
	if e.handedOut == 0 {
		return e.own.expand(s)
	}
	b := e.batches[0]
	<-b.done
	e.handedOut--
	b.states--
	if b.states == 0 {
		e.batches = e.batches[1:]
	}
	if len(b.results) == 0 {
		return e.own.expand(s)
	}
	x := b.results[0]
	b.results = b.results[1:]
	return x
}

// addMove serves the function move.
func (m *machine) addMove(found foundMove) error {
	if len(m.moves) >= m.limits.MaxNodes {
		return fmt.Errorf("%w: one state has more than the limit of %d moves", build.ErrTooLarge, m.limits.MaxNodes)
	}
	m.moveBytes += len(found.to)
	if m.moveBytes > m.mostBytes() {
		return errTooManyBytes
	}
	m.moves = append(m.moves, found)
	return nil
}

const bytesPerVertex = 200

var errTooManyBytes = fmt.Errorf("%w: its states take more than the limit of %d bytes for each vertex that is allowed", build.ErrTooLarge, bytesPerVertex)

// mostBytes bounds the memory where states are long, which the limit on vertices does not.
func (m *machine) mostBytes() int {
	return bytesPerVertex * min(max(m.limits.MaxNodes, DefaultMaxNodes), 1<<23)
}
