package cli

import (
	"bufio"
	"errors"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/repair"
	"github.com/jumpgraph/jumpgraph/cmd/internal/words"
	"github.com/jumpgraph/jumpgraph/graph"
)

func repairCommand(c *call) *cobra.Command {
	command := c.newCommand("Find the fewest bricks to add or remove, so that there is a route",
		"It knows only the classic rules, puts no brick on a goal, and never changes the input.",
		"INPUT", "INPUT -o repaired.txt")
	c.addTextOutputFlag("the repaired world")
	c.addJSONFlag()
	c.addCheckFlag("if no edits can help")
	c.addInputFlags()
	command.RunE = func(_ *cobra.Command, args []string) error {
		b, err := c.newBatch(args, showRepair)
		if err != nil {
			return err
		}
		if len(b.sources) > 1 && c.output != "" {
			return errors.New("-o holds one world; repair one file at a time")
		}
		if c.json && c.output == "-" {
			return errors.New("--json and -o - cannot share standard output; the JSON holds the world too")
		}
		return b.run("") // -o gets the world, and the report goes to standard output.
	}
	return command
}

func showRepair(p *printer) error {
	result := p.Result.(*answer.Repair)
	if result.Plan != nil && p.output != "" {
		write := func(out *bufio.Writer) error { return result.WriteRepaired(out) }
		if err := p.writeTo(p.command.Context(), p.output, write); err != nil || p.output == "-" {
			return err
		}
	}
	switch {
	case p.json:
		return result.Write(p.out)
	case result.Plan == nil:
		p.headline("No edits can help: a goal must lie right of the start, above row 1, and at most two rows higher for each column")
	case len(result.Plan.Edits) == 0:
		p.headline("No edits are needed: the world has a route")
	default:
		p.printPlan(result.Plan)
	}
	return nil
}

func (p *printer) printPlan(plan *repair.Plan) {
	drawing := grid{plan.Rows, map[graph.Cell]glyph{}, "S start   G goal   ++ add a brick   ×× remove a brick"}
	var added, removed []string
	for _, edit := range plan.Edits {
		cell := graph.Cell{X: edit.Field.X - 1, Y: edit.Field.Y - 1}
		if edit.Brick {
			added = append(added, edit.Field.String())
			drawing.marks[cell] = glyph{"++", green}
		} else {
			removed = append(removed, edit.Field.String())
			drawing.marks[cell] = glyph{"××", red}
		}
	}
	p.headline("Repaired with " + words.Count(len(plan.Edits), "edit") + ", the fewest possible")
	p.details(
		detail{"add", words.Join(added, words.AsIs, "  ", words.LongestList)},
		detail{"remove", words.Join(removed, words.AsIs, "  ", words.LongestList)})
	if p.canDraw(len(plan.Rows[0]), len(plan.Rows)) {
		p.drawGrid(drawing)
	}
}
