package custom

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/jumpgraph/jumpgraph/graph/words"

	"go.starlark.net/starlark"
)

// A Puzzle is a rule file that has been run on an input.
//
// A place in it is the name of a state. If the file has no function name, a place may also give only
// the first parts, for every state that begins so, and need not be one that the start reaches.
type Puzzle struct {
	// Start and Goals are places. If they are set, they replace the file's start and its function goal.
	Start string
	Goals []string

	rules    *Rules
	settings Settings
	numbers  []int64
	grid     *grid
	options  []Option
	definitions

	printed atomic.Int64                // lines
	latest  atomic.Pointer[exploration] // from the start, if there has been one
}

// definitions are what the file defines. A function that it leaves out is nil.
type definitions struct {
	start                    state
	startParts               starlark.Tuple
	moves, goal, name, place starlark.Value
	startCost                starlark.Value // a number, or a function of the start
	// isUnplaced says that the states lie on no board.
	isUnplaced bool
	// lacksGoal says that the file has set goal to None, as it does for an input without one.
	lacksGoal bool
	cells     []string
	title     string
	solid     map[string]bool
}

// load runs the top level of the file.
func (p *Puzzle) load(ctx context.Context) error {
	m, stop := p.newMachine(ctx, p.settings.Limits)
	defer stop()
	m.isLoading = true
	predeclared := p.predeclared()
	lastStep := m.beginCall()
	globals, err := p.rules.program.Init(m.thread, predeclared)
	m.endCall()
	p.print(m.takePrinted())
	if err != nil {
		return m.explain(err, lastStep)
	}
	globals["the input"] = predeclared[string(Numbers)] // The file may have put anything into that list.
	if err := p.rules.freeze(globals); err != nil {
		return err
	}
	p.readCells(globals)
	if err := p.readStart(globals); err != nil {
		return err
	}
	return cmp.Or(p.readFunctions(globals), p.readLooks(globals))
}

func (p *Puzzle) readStart(globals starlark.StringDict) error {
	start := globals["start"]
	if start == nil {
		return p.rules.errorIn("start", "there is no start; add a line such as start = (1, 1), outside any function")
	}
	parts, isTuple := start.(starlark.Tuple)
	if !isTuple {
		parts = starlark.Tuple{start}
	}
	if _, isFunction := start.(starlark.Callable); isFunction || len(parts) == 0 {
		return p.rules.errorIn("start", "start must be a state, as in start = (1, 1)")
	}
	if line, _ := p.rules.line(p.rules.outline.definitions["start"].Line); start.Type() == "list" && strings.Contains(line, "grid.find") {
		return p.rules.errorIn("start", "grid.find gives a list of all such cells; write [0] after it for the first")
	}
	packed, err := appendParts(nil, parts)
	if err != nil {
		return p.rules.errorIn("start", "in start, %w", err)
	}
	p.start, p.startParts = state(packed), parts
	p.startCost = globals["start_cost"]
	return nil
}

func (p *Puzzle) readFunctions(globals starlark.StringDict) error {
	// A state that is the whole input, as in a sliding puzzle, does not begin with an index.
	isInput, _ := starlark.Equal(starlark.NewList(p.startParts), globals["the input"])
	p.isUnplaced = globals["place"] == starlark.None || globals["place"] == nil && isInput && len(p.startParts) > 2
	if p.isUnplaced {
		delete(globals, "place")
	}
	p.lacksGoal = globals["goal"] == starlark.None
	if p.lacksGoal {
		delete(globals, "goal")
	}
	p.moves, p.goal, p.name, p.place = globals["moves"], globals["goal"], globals["name"], globals["place"]
	if p.moves == nil {
		return p.rules.errorIn("moves", "there is no function moves; add def moves(...): with a call of move(kind, ...) for each move")
	}
	parts := len(p.startParts)
	for _, name := range []string{"moves", "goal", "name", "place"} {
		function, isFunction := globals[name].(*starlark.Function)
		switch {
		case globals[name] == nil:
		case !isFunction:
			return p.rules.errorIn(name, "%s must be a function of the state, as in def %[1]s(x, y):; give the %s another name", name, globals[name].Type())
		case !takes(function, parts):
			const cause = "%s must take an argument for each part of a state, and start has %s"
			return p.rules.errorIn(name, cause, name, words.Count(parts, "part"))
		case name != "moves" && slices.Contains(p.rules.outline.withoutReturn, name):
			return p.rules.errorIn(name, "%s has no return, so it gives None for every state; write return before its result", name)
		}
	}
	return nil
}

// takes reports whether a function can be called with this many arguments.
func takes(function *starlark.Function, arguments int) bool {
	positional := function.NumParams() - function.NumKwonlyParams()
	for _, isExtra := range []bool{function.HasVarargs(), function.HasKwargs()} {
		if isExtra {
			positional--
		}
	}
	if arguments < positional {
		return function.ParamDefault(arguments) != nil
	}
	return arguments == positional || function.HasVarargs()
}

func (p *Puzzle) readLooks(globals starlark.StringDict) error {
	p.title = strings.TrimSuffix(p.rules.name[strings.LastIndexAny(p.rules.name, `/\`)+1:], ".star")
	if title := globals["title"]; title != nil {
		text, isString := starlark.AsString(title)
		const longest = 200
		if !isString || len(text) > longest {
			return p.rules.errorIn("title", "title must be a string of at most %d bytes", longest)
		}
		p.title = text
	}
	p.solid = map[string]bool{}
	switch solid := globals["solid"].(type) {
	case nil, starlark.Callable: // A function of that name is the file's own helper.
		p.solid["#"] = true
	case starlark.String:
		for _, c := range solid {
			p.solid[string(c)] = true
		}
	case starlark.Iterable:
		for cell := range starlark.Elements(solid) {
			p.solid[joinParts(starlark.Tuple{cell})] = true
		}
	default:
		return p.rules.errorIn("solid", `solid must be the characters to draw as bricks, as in solid = "#"`)
	}
	return nil
}

// Input returns a copy of the grid's cells, top row first, or else of the numbers. Both are nil if the rules take no input.
func (p *Puzzle) Input() (cells [][]string, numbers []int64) {
	if p.grid == nil {
		return nil, slices.Clone(p.numbers)
	}
	for _, row := range p.grid.rows {
		cells = append(cells, words.Map(row, p.grid.text))
	}
	return cells, nil
}
