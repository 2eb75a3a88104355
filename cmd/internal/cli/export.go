package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

func exportCommand(c *call) *cobra.Command {
	command := c.newCommand("Write the graph as a picture, an explorer, DOT or data",
		`SVG, PNG, PDF and HTML need nothing else installed. DOT lies on its puzzle under
plain "dot -Tpng". A file holds no more than --show asks for, so hand out the
puzzle and keep the solution.`,
		"INPUT -o solution.png", "INPUT --show puzzle --theme print -o handout.pdf",
		"INPUT -o explorer.html", "INPUT | dot -Tpng > graph.png")
	flags, r := command.Flags(), &c.request
	c.addOutputFlag("write to this `file`, or for many puzzles into this folder")
	c.addChoiceFlag(&r.Format, "format", "the `format`, by default that of -o's extension, or else dot", answer.ExportFormats)
	c.addChoiceFlag(&r.Show, "show", "`what` to show", answer.Shows)
	c.addChoiceFlag(&r.Theme, "theme", "the `theme`; print is black and white", answer.Themes)
	flags.StringVar(&r.Title, "title", "", "put this `text` above the figure")
	addOptionalFlag(c, c.defineText, &r.Columns, "columns", "", "show only the columns `A..B`, as the axis numbers them")
	flags.BoolVar(&r.Plain, "plain", false, "write DOT without positions or scenery, for Graphviz to lay out")
	if c.takes("all_edges") {
		flags.BoolVar(&r.AllEdges, "all-edges", false, "platformer: draw every edge, and not just the route's")
	}
	c.addViaFlag()
	c.addCheckFlag("if a solution is shown and has no route")
	c.addInputFlags()
	command.RunE = func(_ *cobra.Command, args []string) error { return c.exportEach(args) }
	return command
}

func (c *call) exportEach(args []string) error {
	toFolder := isFolder(c.output)
	if !toFolder && strings.HasSuffix(c.output, "/") {
		return fmt.Errorf("the folder %s does not exist", c.output)
	}
	extension := extensionOf(c.output)
	if !toFolder && c.request.Format == "" && extension != "" && extension != "gv" {
		if !slices.Contains(answer.ExportFormats, extension) {
			return fmt.Errorf("there is no format %q; end the file in one of %s, or give --format",
				extension, strings.Join(answer.ExportFormats, ", "))
		}
		c.request.Format = extension
	}

	b, err := c.newBatch(args, nil)
	if err != nil {
		return err
	}
	b.oneAtATime = true
	b.allOrNothing = true
	format := b.question.Format()
	if toFolder {
		folder := exportFolder{format: format, inputs: b.sources, written: map[string]answer.Origin{}}
		b.show = folder.write
		return b.run("")
	}
	errSeveral := fmt.Errorf("one %s file holds one puzzle; for several, give -o a folder", format)
	if b.many && !answer.HoldsSeveral(format) {
		return errSeveral
	}
	b.show = func(p *printer) error {
		if p.Number > 0 && !answer.HoldsSeveral(format) {
			return errSeveral
		}
		return p.Result.Write(p.out)
	}
	return b.run(c.output)
}

// An exportFolder gets a file for each puzzle.
type exportFolder struct {
	format  string
	inputs  []source
	written map[string]answer.Origin // by path
}

// write names the file after the input, with a number if the input has several puzzles.
func (f exportFolder) write(p *printer) error {
	name := strings.TrimSuffix(filepath.Base(p.File), filepath.Ext(p.File))
	if p.Number > 0 {
		name += fmt.Sprint("-", p.Number)
	}
	path := filepath.Join(p.output, name+"."+f.format)
	if earlier, taken := f.written[path]; taken {
		return fmt.Errorf("%s was already written for %s; rename one of the inputs", path, earlier)
	}
	if exists(path) && slices.ContainsFunc(f.inputs, func(s source) bool { return s.is(path) }) {
		return fmt.Errorf("%s is an input; choose another folder", path)
	}
	f.written[path] = p.Origin
	return p.writeResult(path, p.Result)
}
