package custom

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// predeclared returns all that a rule file may use beside Starlark's own functions. None of it reaches outside the puzzle.
func (p *Puzzle) predeclared() starlark.StringDict {
	names := starlark.StringDict{
		"move":   starlark.NewBuiltin("move", move),
		"option": starlark.NewBuiltin("option", p.option),
		"sum":    starlark.NewBuiltin("sum", sum),
		"range":  starlark.NewBuiltin("range", boundedRange),
	}
	if p.grid != nil {
		names[string(Grid)] = p.grid
	}
	numbers := make([]starlark.Value, len(p.numbers))
	for i, number := range p.numbers {
		numbers[i] = starlark.MakeInt64(number)
	}
	names[string(Numbers)] = starlark.NewList(numbers)
	return names
}

func move(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	m := machineOf(thread)
	if !m.isInMoves {
		return nil, errors.New("move can be called only from moves, or from a function that moves calls")
	}
	var kind starlark.String
	if len(args) > 0 {
		kind, _ = args[0].(starlark.String)
	}
	if kind == "" {
		return nil, errors.New(`a move begins with the name of its kind, as in move("step", x + 1, y)`)
	}
	parts := args[1:]
	if wanted := len(m.puzzle.startParts); len(parts) != wanted {
		return nil, wrongLength(parts, wanted)
	}
	if len(named) == 1 && named[0][0] == starlark.String("cost") && named[0][1] == starlark.Float(math.Inf(1)) {
		return starlark.None, nil // A move that costs infinity is no move.
	}
	cost, err := costOf(named)
	if err != nil {
		return nil, err
	}
	m.packed, err = appendParts(m.packed[:0], parts)
	if err != nil {
		return nil, err
	}
	return starlark.None, m.addMove(foundMove{string(kind), state(m.packed), cost})
}

func wrongLength(parts starlark.Tuple, wanted int) error {
	cause := fmt.Sprintf("this move leads to a state of %s, but start has %d", words.Count(len(parts), "part"), wanted)
	if len(parts) == 1 && parts[0].Type() == "tuple" {
		return errors.New(cause + "; give the parts one by one, as in move(kind, x, y) or move(kind, *state)")
	}
	if len(parts) == wanted+1 {
		return errors.New(cause + "; if the last is its cost, write cost= before it")
	}
	return errors.New(cause + "; give every part, including those that do not change")
}

func costOf(named []starlark.Tuple) (decimal.Number, error) {
	cost := decimal.Whole(1)
	for _, pair := range named {
		if pair[0] != starlark.String("cost") {
			return cost, fmt.Errorf("move takes no %s=; give the parts in order, and then cost= if it is not 1", string(pair[0].(starlark.String)))
		}
		var err error
		cost, err = checkCost(pair[1])
		if err != nil {
			return cost, err
		}
	}
	return cost, nil
}

func (p *Puzzle) option(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var name string
	var usual starlark.Value
	if err := starlark.UnpackArgs(b.Name(), args, named, "name", &name, "default", &usual); err != nil {
		return nil, err
	}
	if machineOf(thread).isLoading {
		p.addOption(name, usual)
	}
	text, isSet := p.settings.Options[name]
	if !isSet {
		return usual, nil
	}
	value, ok := parseOption(text, usual)
	if !ok {
		return nil, fmt.Errorf("the option %s is set to %s, but must have the same type as its default, %s", name, scan.Quote(text), brief(usual))
	}
	return value, nil
}

// parseOption reads a text as the type of a default. The items of a list or a tuple are read as what they look like.
func parseOption(text string, usual starlark.Value) (value starlark.Value, ok bool) {
	items, _ := insideBrackets(strings.NewReplacer("[", "(", "]", ")").Replace(text))
	switch usual.(type) {
	case starlark.Float:
		number, err := strconv.ParseFloat(text, 64)
		return starlark.Float(number), err == nil
	case *starlark.List:
		return starlark.NewList(parseTuple(items)), hasBalancedBrackets(items)
	case starlark.Tuple:
		return parseTuple(items), hasBalancedBrackets(items)
	case starlark.NoneType:
		return parsePart(text, nil)
	}
	return parsePart(text, usual)
}

func sum(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var items starlark.Iterable
	var total starlark.Value = starlark.MakeInt(0)
	err := starlark.UnpackArgs(b.Name(), args, named, "items", &items, "start?", &total)
	if err != nil {
		return nil, err
	}
	for item := range starlark.Elements(items) {
		thread.Steps++
		if item == starlark.True { // Python counts with bools.
			item = starlark.MakeInt(1)
		} else if item == starlark.False {
			continue
		}
		total, err = starlark.Binary(syntax.PLUS, total, item)
		if err != nil {
			return nil, err
		}
	}
	return total, nil
}

// boundedRange rejects a range that no call could go through. Functions such as max and list would try, without counting a step.
func boundedRange(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	numbers, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(thread, args, named)
	if m := machineOf(thread); err == nil && uint64(starlark.Len(numbers)) > m.stepsPerCall() {
		return nil, m.tooSlow()
	}
	return numbers, err
}
