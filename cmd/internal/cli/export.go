package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func exportCommand(c *call) *cobra.Command {
	command := c.newCommand("Write the graph as a picture, an explorer, TikZ, Mermaid, DOT or data",
		`SVG, PNG, PDF and HTML need nothing else installed. DOT lies on its puzzle under
plain "dot -Tpng". A file holds no more than --show asks for, so hand out the
puzzle and keep the solution. For print, give the --width that it will have on the
page. Several puzzles go into a folder, or into one PDF with a page for each.`,
		"INPUT -o solution.png", "INPUT --show puzzle --theme print -o handout.pdf",
		"INPUT --show graph --width 7cm --hide title,legend -o figure.tex",
		"INPUT -o explorer.html", "INPUT | dot -Tpng > graph.png")
	flags, r := command.Flags(), &c.request
	c.addOutputFlag("write to this `file`, or for many puzzles into this folder")
	c.addChoiceFlag(&r.Format, "format", "the `format`, by default that of -o's extension, or else dot", c.kind.ExportFormats())
	c.addChoiceFlag(&r.Show, "show", "`what` to show", answer.Shows)
	c.addFigureFlags("give the figure this `width`, as in 7cm, 70mm, 3in or 200pt, with no text under 6 pt")
	flags.BoolVar(&r.Plain, "plain", false, "write DOT without positions or scenery, for Graphviz to lay out; or tiles as bare rows")
	if c.takes("all_edges") {
		flags.BoolVar(&r.AllEdges, "all-edges", false, "platformer: draw every edge, and not just the route's")
	}
	c.addPlayFlags("draw a play that gets across the terrain, without enemies, or else how far he gets", "level.txt --play -o play.png")
	c.addAllFlag()
	c.addViaFlag()
	c.addCheckFlag("if a solution is shown and has no route")
	c.addInputFlags()
	command.RunE = func(_ *cobra.Command, args []string) error { return c.exportEach(args) }
	return command
}

// addFigureFlags adds the flags for a figure's look.
func (c *call) addFigureFlags(widthUsage string) {
	flags, r := c.command.Flags(), &c.request
	c.addChoiceFlag(&r.Theme, "theme", "the `theme`; print is black and white", answer.Themes)
	addOptionalFlag(c, flags.String, &r.Title, "title", "", "put this `text` above the figure; {name} stands for the input's name")
	addOptionalFlag(c, c.defineText, &r.Width, "width", "", widthUsage)
	addOptionalFlag(c, flags.Int, &r.Wrap, "wrap", 0, "cut the figure into rows of this many `columns`")
	flags.Func("hide", "leave out these `parts`, with commas: "+strings.Join(answer.Parts, ", "), func(parts string) error {
		r.Hide += answer.Text("," + parts)
		return nil
	})
	c.complete("hide", answer.Parts)
	addOptionalFlag(c, c.defineText, &r.Columns, "columns", "", "show only the columns `A..B`, as the axis numbers them")
}

func (c *call) exportEach(args []string) error {
	if !isFolder(c.output) && c.request.Format == "" && extensionOf(c.output) != "" {
		if err := c.takeFormatOfOutput(c.kind.ExportFormats()); err != nil {
			return err
		}
	}
	b, err := c.newBatch(args, nil)
	if err != nil {
		return err
	}
	if b.question.MakesBook() && !isFolder(c.output) {
		return b.runIntoBook()
	}
	return b.runIntoFiles()
}

func (c *call) takeFormatOfOutput(formats []string) error {
	extension := extensionOf(c.output)
	format, known := answer.FormatOf(extension, formats)
	if !known {
		return fmt.Errorf("there is no format %q; end the file in one of %s, or give --format",
			extension, strings.Join(words.Map(formats, answer.Extension), ", "))
	}
	c.request.Format = format
	return nil
}
