package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/repair"
	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func repairCommand(c *call) runner {
	c.describe("Add or remove a few bricks so that there is a route",
		`Under the classic rules it always finds the fewest edits. Under the platformer rules it
says "the fewest possible" only if it has proved that. The start is never moved.

Your file is not changed. -o writes a copy in which only the edited cells differ.
If the name ends in .png, .svg or .pdf, it draws the edits instead.`,
		"INPUT", "INPUT -o repaired.txt", "level.txt -o edits.png")
	c.addOutputFlag("write the repaired level to this `file`; for several files, give a folder")
	c.addJSONFlag()
	c.addCheckFlag("if no repair is found")
	return func(args []string) error {
		if err := c.chooseRepairFormat(c.request.Verb.(*verb.Repair)); err != nil {
			return err
		}
		saver := new(repairSaver)
		b, err := c.newBatch(args, saver.show)
		if err != nil {
			return err
		}
		if len(b.Sources) > 1 && c.output != "" && !batch.IsFolder(c.output) {
			return errOneInput
		}
		saver.intoFolder = b.IntoFolder(c.command.Context(), c.output)
		b.OneAtATime = c.output != ""
		b.Footer = func(_ io.Writer, total batch.Tally) error { return saver.saveParts(c, total) }
		return c.exitAfter(b.Run(c.command.Context(), "")) // -o gets the level, and the report goes to standard output.
	}
}

var errOneInput = errors.New("one output file can contain one picture, or the levels of one input file; for more, give -o a folder")

// chooseRepairFormat leaves the format empty if only a report is wanted.
func (c *call) chooseRepairFormat(v *verb.Repair) (err error) {
	if c.output == "" && v.Format != "" {
		c.output = "-"
	}
	if c.json && c.output == "-" {
		return errors.New("--json and -o - cannot both write to standard output; the JSON already contains the world")
	}
	switch {
	case v.Format != "" || c.output == "":
	case verb.IsPicture(batch.ExtensionOf(c.output)) && !batch.IsFolder(c.output):
		v.Format, err = c.formatOfOutput(&v.Format)
	default:
		v.Format = verb.Tiles
	}
	return err
}

// A repairSaver writes the repaired levels where -o says.
type repairSaver struct {
	intoFolder func(*batch.Item) error
	// parts gathers the levels of one input, which are saved together.
	parts strings.Builder
}

func (s *repairSaver) save(p *printer, result *verb.Repaired) error {
	part, hasPart := verb.PartOfFile(result)
	switch {
	case p.output == "" || result.Plan == nil && (p.Number == 0 || batch.IsFolder(p.output)):
		return nil
	case batch.IsFolder(p.output):
		return s.intoFolder(p.Item)
	case hasPart && batch.ExtensionOf(p.output) == "json" && !looksLikeJSON(p, result):
		return errors.New("the repaired level keeps the form of its input, which is not JSON; give -o another extension, or use --json for the report")
	case hasPart && p.Number > 0:
		return part.Write(&s.parts)
	case p.Number > 0:
		return errOneInput
	case p.output == "-":
		return p.WriteData(p.Out, result.Write)
	}
	return p.writeResult(p.output, result)
}

// looksLikeJSON trusts an input that is named so, or has many levels, since that may have comments.
func looksLikeJSON(p *printer, result *verb.Repaired) bool {
	if p.Number > 0 || strings.HasPrefix(batch.ExtensionOf(p.File), "json") {
		return true
	}
	var text bytes.Buffer
	result.Write(&text)
	return json.Valid(text.Bytes())
}

// saveParts writes nothing if a level had an error, since the file would lack it.
func (s *repairSaver) saveParts(c *call, total batch.Tally) error {
	switch {
	case s.parts.Len() == 0:
		return nil
	case total.Failed > 0:
		c.Notef(c.output, "not written, because a level has an error; to save the other levels, give -o a folder")
		return nil
	}
	return c.writeResult(c.output, verb.Text{Text: s.parts.String()})
}

func (s *repairSaver) show(p *printer) error {
	result := p.Result.(*verb.Repaired)
	switch err := s.save(p, result); {
	case err != nil:
		return err
	case p.output == "-" && (result.Plan != nil || p.Number > 0): // Standard output has the level in place of the report.
	case p.json:
		return result.WriteReport(p.Out)
	case result.Plan == nil:
		p.headline(result.WhyNoPlan)
	case len(result.Plan.Edits) == 0:
		p.headline("No edits are needed: the world has a route")
	default:
		p.printPlan(result.Plan)
	}
	return nil
}

func (p *printer) printPlan(plan *repair.Plan) {
	drawing := grid{plan.World.Rows(), map[graph.Cell]glyph{}, "S start   G goal   ++ add a brick   ×× remove a brick"}
	var added, removed []string
	for _, edit := range plan.Edits {
		cell := graph.Cell{X: edit.Field.X - 1, Y: edit.Field.Y - 1}
		if edit.Brick {
			added = append(added, edit.Field.String())
			drawing.marks[cell] = glyph{"++", console.Green}
		} else {
			removed = append(removed, edit.Field.String())
			drawing.marks[cell] = glyph{"××", console.Red}
		}
	}
	p.headline(plan.Summary())
	p.details(
		detail{"add", words.Join(added, words.AsIs, "  ", words.LongestList)},
		detail{"remove", words.Join(removed, words.AsIs, "  ", words.LongestList)})
	// A real level would take pages, and so would a file of many. A picture in -o shows those.
	const widest = 100
	isSmall := p.Number == 0 && plan.World.Width() <= widest
	if isSmall && !verb.IsPicture(p.request.Format()) && p.canDraw(plan.World.Width(), plan.World.Height()) {
		p.drawGrid(drawing)
	}
}
