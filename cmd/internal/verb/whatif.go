package verb

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// WhatIf has the options that change a puzzle before the question is asked.
type WhatIf struct {
	Avoid      option.Places `key:"avoid" help:"what if: remove this <place> and its edges; can be repeated"`
	AvoidEdges option.Pairs  `key:"avoid_edge" help:"what if: remove this <edge>, written as its two ends in quotes; can be repeated"`
	Without    option.Items  `key:"without" help:"what if: leave out this kind of <move>; can be repeated"`
	Bricks     option.Places `key:"brick" help:"what if: make this <field> a brick; can be repeated"`
	Empties    option.Places `key:"empty" help:"what if: make this <field> empty; can be repeated"`
}

// Options returns those that a verb has for a kind.
func (w *WhatIf) Options(k kind.Kind, about About) option.List {
	if !about.Job.ReadsInput() {
		return nil
	}
	options := option.Of(w)
	if !kind.Is[kind.Leveled](k) {
		options = options.Without(&w.Bricks, &w.Empties)
	}
	if about.Job == kind.Play || about.NeedsEveryMove {
		options = options.Without(&w.Avoid, &w.AvoidEdges, &w.Without)
	}
	return options
}

// RemovesMoves reports whether anything is forbidden that the rules allow.
func (w *WhatIf) RemovesMoves() bool { return len(w.Avoid)+len(w.AvoidEdges)+len(w.Without) > 0 }

func (w *WhatIf) isGiven() bool { return w.RemovesMoves() || len(w.Bricks)+len(w.Empties) > 0 }

// NotWithoutGraph returns the error for a flag whose answer does not come from the graph, if moves are removed.
func (w *WhatIf) NotWithoutGraph(flag string) error {
	if !w.RemovesMoves() {
		return nil
	}
	return fmt.Errorf("--avoid, --avoid-edge and --without cannot be used with %s, which finds its answer without the graph", flag)
}

// change needs the puzzle, because only that can tell where the first place of an edge ends.
func (w *WhatIf) change(puzzle build.Places) (c whatif.Change, err error) {
	c.Avoid, c.Without = w.Avoid, w.Without
	for _, edge := range w.AvoidEdges {
		ends := verify.SplitPair(puzzle, edge)
		if len(ends) != 2 {
			return c, message.InOption("avoid_edge", fmt.Errorf(`%q must be two places; put both in one pair of quotes, as in "A B"`, edge))
		}
		c.AvoidEdges = append(c.AvoidEdges, [2]string(ends))
	}
	c.Bricks, err = parseFields("brick", w.Bricks)
	if err != nil {
		return c, err
	}
	c.Empties, err = parseFields("empty", w.Empties)
	return c, err
}

func parseFields(key string, names []string) (fields []mario.Field, err error) {
	for _, name := range names {
		field, err := mario.ParseField(name)
		if err != nil {
			return nil, message.InOption(key, err)
		}
		fields = append(fields, field)
	}
	return fields, nil
}

// ApplyWhatIf changes the task's puzzle. It must be called once, before the verb gets the task.
func (t *Task) ApplyWhatIf() error {
	if !t.WhatIf.isGiven() {
		return nil
	}
	change, err := t.WhatIf.change(t.Puzzle)
	if err != nil {
		return err
	}
	t.changed, err = change.Apply(t.Puzzle)
	if err != nil {
		return err
	}
	t.changed.Unused = func(place string) {
		t.Notes.Addf("%s is not a vertex of this graph, so avoiding it changes nothing", place)
	}
	t.Puzzle = t.changed.Edited
	return nil
}

// Places returns the puzzle whose graph is to be built. Unlike [Task.Puzzle], it lacks the moves that are removed.
func (t *Task) Places() build.Places {
	if t.changed != nil {
		return t.changed
	}
	return t.Puzzle
}
