package main

import (
	"bufio"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/repair"
	"github.com/jumpgraph/jumpgraph/graph"
)

func repairCommand(c *call) *cobra.Command {
	if c.kind != marioKind {
		return nil
	}
	command := c.newCommand("repair [INPUT...]", "Find the fewest bricks to add or remove, so that there is a route",
		"It knows only the classic rules, puts no brick on a goal, and never changes the input.",
		"INPUT", "INPUT -o repaired.txt")
	c.addTextOutputFlag("the repaired world")
	c.addJSONFlag()
	c.addCheckFlag("if no edits can help")
	c.addInputFlags()
	command.RunE = func(command *cobra.Command, args []string) error {
		b, err := c.newBatch(args, repairWorld)
		if err != nil {
			return err
		}
		if len(b.sources) > 1 && c.output != "" {
			return errors.New("-o holds one world; repair one file at a time")
		}
		if c.json && c.output == "-" {
			return errors.New("--json and -o - cannot share standard output; the JSON holds the world too")
		}
		return b.run(command.Context(), "")
	}
	return command
}

type editFields struct {
	Field string `json:"field"`
	Set   string `json:"set"`
}

func repairWorld(ctx context.Context, t *task) error {
	w := t.puzzle.(*mario.World)
	g, err := t.buildWithGoal(ctx) // This checks the marks.
	if err != nil {
		return err
	}
	if g.IsGoal(graph.Start) {
		t.note("a world cannot mark one field as both start and goal, so solve will need --goal %v", w.Start)
	}
	plan, err := repair.World(ctx, w)
	if err != nil {
		return err
	}
	if t.no = plan == nil; plan != nil && t.output != "" {
		err := t.writeTo(ctx, t.output, func(out *bufio.Writer) error { return writeRows(out, plan.Rows) })
		if err != nil || t.output == "-" {
			return err
		}
	}

	fields := struct {
		header
		Edits []editFields `json:"edits"`
		World []string     `json:"world"`
	}{header: t.header()}
	if plan != nil {
		fields.World, fields.Edits = plan.Rows, make([]editFields, len(plan.Edits))
		for i, edit := range plan.Edits {
			if fields.Edits[i] = (editFields{edit.Field.String(), "empty"}); edit.Brick {
				fields.Edits[i].Set = "brick"
			}
		}
	}
	switch {
	case t.json:
		return writeJSONLine(t.out, fields)
	case plan == nil:
		t.headline("No edits can help: a goal must lie right of the start, above row 1, and at most two rows higher for each column")
	case len(plan.Edits) == 0:
		t.headline("No edits are needed: the world has a route")
	default:
		t.printPlan(plan)
	}
	return nil
}

func (t *task) printPlan(plan *repair.Plan) {
	var added, removed []mario.Field
	marks := map[mario.Field]glyph{}
	for _, edit := range plan.Edits {
		if edit.Brick {
			added, marks[edit.Field] = append(added, edit.Field), glyph{"++", green}
		} else {
			removed, marks[edit.Field] = append(removed, edit.Field), glyph{"××", red}
		}
	}
	t.headline("Repaired with " + count(len(plan.Edits), "edit") + ", the fewest possible")
	t.details("add", shorten(added, mario.Field.String, "  ", longestList), "remove", shorten(removed, mario.Field.String, "  ", longestList))
	if t.canDraw(len(plan.Rows[0]), len(plan.Rows)) {
		t.drawWorld(plan.Rows, marks, "S start   G goal   ++ add a brick   ×× remove a brick")
	}
}
