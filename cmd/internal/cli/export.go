package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/words"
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
	c.addChoiceFlag(&r.Format, "format", "the `format`, by default that of -o's extension, or else dot", answer.ExportFormats)
	c.addChoiceFlag(&r.Show, "show", "`what` to show", answer.Shows)
	c.addChoiceFlag(&r.Theme, "theme", "the `theme`; print is black and white", answer.Themes)
	addOptionalFlag(c, flags.String, &r.Title, "title", "", "put this `text` above the figure; {name} stands for the input's name")
	addOptionalFlag(c, c.defineText, &r.Width, "width", "", "give the figure this `width`, as in 7cm, 70mm, 3in or 200pt, with no text under 6 pt")
	addOptionalFlag(c, flags.Int, &r.Wrap, "wrap", 0, "cut the figure into rows of this many `columns`")
	flags.Func("hide", "leave out these `parts`, with commas: "+strings.Join(answer.Parts, ", "), func(parts string) error {
		r.Hide += answer.Text("," + parts)
		return nil
	})
	c.complete("hide", answer.Parts)
	addOptionalFlag(c, c.defineText, &r.Columns, "columns", "", "show only the columns `A..B`, as the axis numbers them")
	flags.BoolVar(&r.Plain, "plain", false, "write DOT without positions or scenery, for Graphviz to lay out")
	if c.takes("all_edges") {
		flags.BoolVar(&r.AllEdges, "all-edges", false, "platformer: draw every edge, and not just the route's")
	}
	c.addAllFlag()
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
	if !toFolder && c.request.Format == "" && extension != "" {
		format, known := answer.FormatOf(extension)
		if !known {
			return fmt.Errorf("there is no format %q; end the file in one of %s, or give --format",
				extension, strings.Join(words.Map(answer.ExportFormats, answer.Extension), ", "))
		}
		c.request.Format = format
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
	if answer.HasPages(format) {
		return b.runIntoBook()
	}
	errSeveral := fmt.Errorf("one %s file holds one puzzle; for several, give -o a folder or a PDF", format)
	if b.many && !answer.HoldsSeveral(format) {
		return errSeveral
	}
	b.show = func(p *printer) error {
		if p.Number > 0 && !answer.HoldsSeveral(format) {
			return errSeveral
		}
		return p.writeData(p.out, p.Result.Write)
	}
	return b.run(c.output)
}

// runIntoBook gives each puzzle a page. One that is alone keeps its usual title.
func (b *batch) runIntoBook() error {
	book := withPictures.NewBook()
	hasPages := false
	b.show = func(p *printer) error {
		if !p.labelled {
			return p.Result.Write(p.out)
		}
		hasPages = true
		return p.Result.(*answer.Figure).AddTo(book)
	}
	b.footer = func(w io.Writer, total tally) error {
		if !hasPages || total.failed > 0 {
			return nil
		}
		return book.Write(w)
	}
	return b.run(b.output)
}

// An exportFolder gets a file for each puzzle.
type exportFolder struct {
	format  string
	inputs  []source
	written map[string]answer.Origin // by path
}

// write names the file after the input, with a number if the input has several puzzles.
func (f exportFolder) write(p *printer) error {
	path := filepath.Join(p.output, p.Name()+"."+answer.Extension(f.format))
	if earlier, taken := f.written[path]; taken {
		return fmt.Errorf("%s was already written for %s; rename one of the inputs", path, earlier)
	}
	if exists(path) && slices.ContainsFunc(f.inputs, func(s source) bool { return s.is(path) }) {
		return fmt.Errorf("%s is an input; choose another folder", path)
	}
	f.written[path] = p.Origin
	return p.writeResult(path, p.Result)
}
