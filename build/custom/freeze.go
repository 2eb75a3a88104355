package custom

import (
	"errors"

	"go.starlark.net/starlark"
)

// Starlark freezes values by a recursion that does not guard itself. A nested function that
// refers to itself, or lists nested millions deep, would end the whole process.
const deepestValue, mostValues = 10_000, 50_000_000

// A freezeCheck goes through values as Freeze would, but within limits.
type freezeCheck struct {
	seen   map[starlark.Value]bool // the lists and dicts, at which Freeze stops the second time
	values int
}

func (c *freezeCheck) visit(value starlark.Value, depth int) error {
	c.values++
	if _, isFunction := value.(*starlark.Function); isFunction && depth > deepestValue {
		return errors.New("a function in it calls itself, which is not allowed; write a while loop")
	}
	if depth > 2*deepestValue || c.values > mostValues {
		return errors.New("it is nested too deeply, or has too many items")
	}
	for _, inner := range c.inside(value) {
		if err := c.visit(inner, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (c *freezeCheck) inside(value starlark.Value) (inner []starlark.Value) {
	switch value := value.(type) {
	case starlark.Tuple:
		return value
	case *starlark.Function:
		for i := range value.NumFreeVars() {
			_, free := value.FreeVar(i)
			inner = append(inner, free)
		}
		for i := range value.NumParams() {
			inner = append(inner, value.ParamDefault(i))
		}
	case *starlark.Builtin:
		inner = append(inner, value.Receiver())
	case *starlark.List, *starlark.Set, *starlark.Dict:
		if c.seen[value] {
			return nil
		}
		c.seen[value] = true
		for item := range starlark.Elements(value.(starlark.Iterable)) {
			inner = append(inner, item)
			if dict, isDict := value.(*starlark.Dict); isDict {
				held, _, _ := dict.Get(item)
				inner = append(inner, held)
			}
		}
	}
	return inner
}

// freeze makes the globals constant, so that a function gives the same result every time, on any core.
func (r *Rules) freeze(globals starlark.StringDict) error {
	check := freezeCheck{seen: map[starlark.Value]bool{}}
	for _, name := range globals.Keys() {
		if err := check.visit(globals[name], 0); err != nil {
			return r.errorIn(name, "%s cannot be used: %w", name, err)
		}
	}
	globals.Freeze()
	return nil
}
