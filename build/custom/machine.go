package custom

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A machine calls the functions of a rule file, and limits each call. It is for one goroutine.
type machine struct {
	puzzle   *Puzzle
	thread   *starlark.Thread
	ctx      context.Context
	limits   build.Options
	watchdog *watchdog

	// isLoading is set while the file's top level runs.
	isLoading bool
	// These gather what a call of moves finds, and what any call prints.
	isInMoves bool
	moves     []foundMove
	moveBytes int
	printed   []string

	// These are used again for each call.
	parts  starlark.Tuple
	packed []byte
}

const machineKey = "machine"

func machineOf(thread *starlark.Thread) *machine { return thread.Local(machineKey).(*machine) }

// newMachine also returns a function to call when it is done with.
func (p *Puzzle) newMachine(ctx context.Context, limits build.Options) (m *machine, stop func()) {
	limits.MaxNodes = cmp.Or(limits.MaxNodes, DefaultMaxNodes)
	limits.MaxOperations = cmp.Or(limits.MaxOperations, build.DefaultMaxOperations)
	m = &machine{puzzle: p, ctx: ctx, limits: limits}
	m.thread = &starlark.Thread{Print: func(_ *starlark.Thread, line string) {
		if len(m.printed) <= mostPrintedLines {
			m.printed = append(m.printed, line)
		}
	}}
	m.thread.SetLocal(machineKey, m)
	m.watchdog = newWatchdog(m.thread, limits.MaxOperations, p.settings.Stuck)
	forgetContext := context.AfterFunc(ctx, func() { m.thread.Cancel("interrupted") })
	return m, func() {
		forgetContext()
		close(m.watchdog.done)
	}
}

func (m *machine) takePrinted() []string {
	lines := m.printed
	m.printed = nil
	return lines
}

// mostPrintedLines is for a print in moves, which could write millions.
const mostPrintedLines = 10_000

func (p *Puzzle) print(lines []string) {
	for _, line := range lines {
		switch count := p.printed.Add(1); {
		case p.settings.Print == nil:
		case count <= mostPrintedLines:
			p.settings.Print(line)
		case count == mostPrintedLines+1:
			p.settings.Print(fmt.Sprintf("(print stops after %d lines)", mostPrintedLines))
		}
	}
}

// stepsPerCall lets an endless loop be rejected long before all steps are spent.
func (m *machine) stepsPerCall() uint64 { return uint64(max(m.limits.MaxOperations/10, 1)) }

func (m *machine) tooSlow() error {
	return fmt.Errorf("%w: one call takes more than %d steps (a tenth of the limit), so it may be an endless loop", graph.ErrTooSlow, m.stepsPerCall())
}

// checkTotal limits the steps and the time of all calls together.
func (m *machine) checkTotal(steps uint64) error {
	if steps > uint64(m.limits.MaxOperations) {
		return fmt.Errorf("%w: the rules take more than the limit of %d steps", graph.ErrTooSlow, m.limits.MaxOperations)
	}
	if m.watchdog.isOverdue.Load() {
		return fmt.Errorf("%w: the rules have run longer than the time limit for one graph", graph.ErrTooSlow)
	}
	return nil
}

func (m *machine) endCall() { m.watchdog.calls.Add(1) }

// beginCall returns the step at which the interpreter will stop.
func (m *machine) beginCall() (lastStep uint64) {
	m.watchdog.calls.Add(1)
	lastStep = m.thread.Steps + m.stepsPerCall()
	m.thread.SetMaxExecutionSteps(lastStep)
	return lastStep
}

// explain words an error of the interpreter.
func (m *machine) explain(err error, lastStep uint64) *RuleError {
	stop := m.ctx.Err()
	switch {
	case stop != nil:
	case m.thread.Steps >= lastStep:
		stop = m.tooSlow()
	case m.watchdog.timedOut.Load():
		stop = fmt.Errorf("%w: one call has run for many seconds, so it may be an endless loop", graph.ErrTooSlow)
	}
	return m.puzzle.rules.runError(err, stop)
}

// call gives a function the parts of a state.
func (m *machine) call(function starlark.Value, s state) (starlark.Value, error) {
	m.parts = s.appendTo(m.parts[:0])
	lastStep := m.beginCall()
	result, err := starlark.Call(m.thread, function, m.parts, nil)
	m.endCall()
	if err != nil {
		return nil, m.explain(err, lastStep).at(s)
	}
	return result, nil
}

func (e *RuleError) at(s state) *RuleError {
	e.State = fmt.Sprintf("%.100s", s)
	return e
}

func (m *machine) movesFrom(s state) ([]foundMove, error) {
	m.isInMoves, m.moves, m.moveBytes = true, m.moves[:0], 0
	result, err := m.call(m.puzzle.moves, s)
	m.isInMoves = false
	if err == nil && result.Truth() {
		return nil, m.puzzle.rules.errorIn("moves", "moves returns %s, which is not used; call move(kind, ...) for each move", brief(result)).at(s)
	}
	return slices.Clone(m.moves), err
}

func (m *machine) isGoal(s state) (bool, error) {
	result, err := m.call(m.puzzle.goal, s)
	return err == nil && bool(result.Truth()), err
}

func (m *machine) startCostOf(start state) (cost decimal.Number, err error) {
	value := m.puzzle.startCost
	if value == nil {
		return cost, nil
	}
	if _, isFunction := value.(starlark.Callable); isFunction {
		value, err = m.call(value, start)
		if err != nil {
			return cost, err
		}
	}
	cost, err = checkCost(value)
	if err != nil {
		return cost, m.puzzle.rules.errorIn("start_cost", "in start_cost, %w", err)
	}
	return cost, nil
}

func (m *machine) nameOf(s state) (string, error) {
	result, err := m.call(m.puzzle.name, s)
	if err != nil {
		return "", err
	}
	name, _ := starlark.AsString(result)
	if result.Type() == "int" {
		name = result.String()
	}
	if name == "" || len(name) > longestState {
		const cause = `name returns %s, but must return a string of 1 to %d bytes, as in "%%d:%%d" %% (a, b)`
		return "", m.puzzle.rules.errorIn("name", cause, brief(result), longestState).at(s)
	}
	return name, nil
}

// placeOf returns y = 0 for an index into the row.
func (m *machine) placeOf(s state) (position, error) {
	result, err := m.call(m.puzzle.place, s)
	if err != nil {
		return position{}, err
	}
	p := m.puzzle
	if index, isInt := int64Of(result); isInt && p.grid == nil {
		return position{index, 0}, nil
	}
	x, y, isPair := pairOf(result)
	switch {
	case !isPair:
		return position{}, p.rules.errorIn("place", "place returns %s, but must return a cell, as in (x, y)", brief(result)).at(s)
	case p.grid != nil && !p.grid.holds(x, y):
		const cause = "place returns %s, but the grid runs from (1, 1) to (%d, %d)"
		return position{}, p.rules.errorIn("place", cause, result, p.grid.width(), p.grid.height()).at(s)
	}
	return position{x, y}, nil
}
