package custom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/graph"
)

const mostKinds = 256

// An exploration is one run of [build.Explore] under the rules, and what it finds.
type exploration struct {
	puzzle   *Puzzle
	machine  *machine
	expander expander
	options  build.Options

	kinds    []string
	states   stateTable
	expanded int // how many of the states
	bytes    int // in the heads of all moves
	steps    uint64
	names    *names
	ledger   ledger
	graph    *graph.Graph

	// These are used again for each state.
	costs []decimal.Number
	ranks []int64
}

// Build returns the states that the start reaches. [build.Options.MaxOperations] counts the interpreter's
// steps, of which one call may take a tenth. An error of the rule file is a [*RuleError].
// [build.Options.All] works only where a state is just a cell of the input.
func (p *Puzzle) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	start, err := p.chosenStart(ctx, options)
	if err != nil {
		return nil, err
	}
	var others iter.Seq[state]
	if options.All && !p.statesAreCells() {
		return nil, fmt.Errorf("%w, unless a state is just a cell of the input", build.ErrCannotListAll)
	}
	if options.All {
		others = p.freeCells
	}
	e, err := p.explore(ctx, options, start, others)
	if err != nil {
		return nil, err
	}
	p.latest.Store(e)
	return e.graph, nil
}

// explore searches from a start, and then from others unless they are nil.
func (p *Puzzle) explore(ctx context.Context, options build.Options, start state, others iter.Seq[state]) (*exploration, error) {
	ctx, stopBatches := context.WithCancel(ctx)
	defer stopBatches()
	m, stop := p.newMachine(ctx, options)
	defer stop()
	options = m.limits
	e := &exploration{puzzle: p, machine: m, options: options, kinds: slices.Clone(p.rules.outline.kinds)}
	e.names = newNames(e)
	e.expander = expander{ctx: ctx, own: m, states: &e.states}
	// Explore gets the states' numbers. Both count in the order of finding, so those are also the vertices.
	rules := build.Rules[graph.Vertex]{
		Start:     e.states.number(start),
		Index:     func(v graph.Vertex) int { return int(v) },
		All:       e.states.numberEach(others),
		Expand:    e.expand,
		HasGoal:   p.goal != nil || len(p.Goals) > 0,
		Finish:    e.finish,
		LookAhead: e.expander.lookAhead,
	}
	options.All, options.Costs, options.Without = others != nil, nil, nil
	g, err := build.Explore(ctx, rules, options)
	if cause := context.Cause(ctx); cause != nil {
		return nil, cause
	}
	if failed, ok := errors.AsType[expandError](err); ok {
		return nil, failed.error
	}
	if errors.Is(err, build.ErrTooLarge) {
		return nil, fmt.Errorf("%w, and the search had reached %.100s; if the puzzle has no end, make its moves stop at some border", err, e.states.of(graph.Vertex(e.expanded-1)))
	}
	e.graph = g
	return e, err
}

// An expandError already says what to do, unlike Explore's own error for a graph that is too large.
type expandError struct{ error }

func (e *exploration) expand(v graph.Vertex, add func(graph.Vertex, graph.Move, int64)) (isGoal bool, err error) {
	from := e.states.of(v)
	x := e.expander.take(from)
	e.puzzle.print(x.printed)
	e.expanded++
	e.names.add(x.name)
	e.steps += x.steps
	if err := e.addMoves(from, x, add); err != nil {
		return false, expandError{err}
	}
	if len(e.puzzle.Goals) == 0 {
		return x.isGoal, nil
	}
	return e.puzzle.isChosenGoal(e.names.of(v)), nil
}

func (e *exploration) addMoves(from state, x expansion, add func(graph.Vertex, graph.Move, int64)) error {
	if err := cmp.Or(x.err, e.machine.checkTotal(e.steps)); err != nil {
		return err
	}
	e.rankCosts(x.moves)
	for i, found := range x.moves {
		move, isNamed := e.moveOf(found.kind)
		if !isNamed {
			const cause = "there are more than the limit of %d kinds of move; keep numbers out of their names"
			return e.puzzle.rules.errorIn("moves", cause, mostKinds).at(from)
		}
		if !e.isLeftOut(found.kind) {
			add(e.states.number(found.to), move, e.ranks[i])
		}
		e.bytes += len(found.to)
	}
	err := e.checkHasEnd(from, x.moves)
	if err == nil && e.bytes > e.machine.mostBytes() {
		return errTooManyBytes
	}
	return err
}

// rankCosts fills e.ranks with what the search gets as the cost of each move.
func (e *exploration) rankCosts(moves []foundMove) {
	e.costs = e.costs[:0]
	for _, found := range moves {
		e.costs = append(e.costs, e.costOf(found))
	}
	e.ranks = e.ledger.record(e.costs, e.ranks[:0])
}

func (e *exploration) moveOf(kind string) (move graph.Move, isNamed bool) {
	i := slices.Index(e.kinds, kind)
	if i < 0 {
		i = len(e.kinds)
		e.kinds = append(e.kinds, kind)
	}
	return graph.Move(i), i < mostKinds
}

func (e *exploration) isLeftOut(kind string) bool {
	return slices.ContainsFunc(e.options.Without, func(name string) bool { return strings.EqualFold(name, kind) })
}

// costOf looks a kind's price up in either letter case.
func (e *exploration) costOf(found foundMove) decimal.Number {
	if len(e.options.Costs) == 0 {
		return found.cost
	}
	for _, kind := range []string{found.kind, strings.ToLower(found.kind)} {
		if price, isPriced := e.options.Costs[kind]; isPriced {
			return decimal.Whole(price)
		}
	}
	return found.cost
}

// finish checks and adds what depends on all the states.
func (e *exploration) finish(b *graph.Builder) error {
	b.Moves, b.Name, b.Locate = e.kinds, e.names.of, e.names.locate
	b.AllMoves = e.allMoves
	if err := cmp.Or(e.checkKinds(), e.names.checkUnique()); err != nil {
		return err
	}
	for _, goal := range e.puzzle.Goals {
		if _, err := e.names.locate(goal); err != nil {
			return fmt.Errorf("the goal: %w", err)
		}
	}
	startCost, err := e.machine.startCostOf(e.states.of(graph.Start))
	if err != nil {
		return err
	}
	if err := e.ledger.settle(b, startCost); err != nil {
		return err
	}
	b.Title = e.puzzle.title
	b.Scene, err = e.scene()
	return err
}

// checkKinds rejects the kinds of move that the options name and the rules do not have.
func (e *exploration) checkKinds() error {
	moves := strings.Join(e.kinds, ", ")
	for _, priced := range slices.Sorted(maps.Keys(e.options.Costs)) {
		if !e.mayHaveKind(priced) {
			return fmt.Errorf("cannot set a cost for %q: the moves are %s", priced, moves)
		}
	}
	for _, leftOut := range e.options.Without {
		if !e.mayHaveKind(leftOut) {
			return fmt.Errorf("cannot leave out the move %q: the moves are %s", leftOut, moves)
		}
	}
	return nil
}

// mayHaveKind is also true for a kind that this input has no use for, if the file has its name somewhere.
func (e *exploration) mayHaveKind(name string) bool {
	outline := e.puzzle.rules.outline
	isIt := func(kind string) bool { return strings.EqualFold(kind, name) }
	return slices.ContainsFunc(e.kinds, isIt) || outline.hasComputedKinds && slices.ContainsFunc(outline.strings, isIt)
}
