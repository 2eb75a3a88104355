package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/graph"
)

var (
	textFormats    = []string{string(export.DOT), string(export.GraphML), string(export.JSON), string(export.CSV)}
	pictureFormats = []string{string(picture.SVG), string(picture.PNG), string(picture.PDF), string(picture.HTML)}
	exportFormats  = slices.Concat(textFormats, pictureFormats)
)

type exporter struct {
	format, show, theme, columns string
	options                      export.Options
	// written holds the input of each file made in a folder.
	written map[string]string
	inputs  []source
}

func exportCommand(c *call) *cobra.Command {
	command := c.newCommand("export [INPUT...]", "Write the graph as a picture, an explorer, DOT or data",
		`SVG, PNG, PDF and HTML need nothing else installed. DOT lies on its puzzle under
plain "dot -Tpng". A file holds no more than --show asks for, so hand out the
puzzle and keep the solution.`,
		"INPUT -o solution.png", "INPUT --show puzzle --theme print -o handout.pdf", "INPUT -o explorer.html", "INPUT | dot -Tpng > graph.png")
	e := exporter{show: "solution", theme: "color", written: map[string]string{}}
	c.addOutputFlag("write to this `file`, or for many puzzles into this folder")
	addChoice(command, &e.format, "format", "the `format`, by default that of -o's extension, or else dot", exportFormats...)
	addChoice(command, &e.show, "show", "`what` to show", "puzzle", "graph", "solution")
	addChoice(command, &e.theme, "theme", "the `theme`; print is black and white", "color", "print")
	command.Flags().StringVar(&e.options.Title, "title", "", "put this `text` above the figure")
	command.Flags().StringVar(&e.columns, "columns", "", "show only the columns `A..B`, as the axis numbers them")
	command.Flags().BoolVar(&e.options.Plain, "plain", false, "write DOT without positions or scenery, for Graphviz to lay out")
	if c.kind == marioKind {
		command.Flags().BoolVar(&e.options.AllEdges, "all-edges", false, "platformer: draw every edge, and not just the route's")
	}
	c.addViaFlag()
	c.addCheckFlag("if a solution is shown and has no route")
	c.addInputFlags()

	command.RunE = func(command *cobra.Command, args []string) error {
		if err := e.settle(c); err != nil {
			return err
		}
		b, err := c.newBatch(args, e.answer)
		if err != nil {
			return err
		}
		b.streams, b.allOrNothing, e.inputs = true, true, b.sources
		if isFolder(c.output) {
			return b.run(command.Context(), "")
		}
		return b.run(command.Context(), c.output)
	}
	return command
}

// extensionOf returns a file's extension as the name of a format.
func extensionOf(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// settle turns the flags into options, and refuses those that do not go together.
func (e *exporter) settle(c *call) error {
	if e.format == "" {
		e.format = "dot"
		switch extension := extensionOf(c.output); {
		case extension == "" || extension == "gv" || isFolder(c.output):
		case slices.Contains(exportFormats, extension):
			e.format = extension
		default:
			return fmt.Errorf("there is no format %q; end the file in one of %s, or give --format",
				extension, strings.Join(exportFormats, ", "))
		}
	}
	switch {
	case e.options.Plain && e.format != "dot":
		return errors.New("--plain is only for DOT")
	case strings.HasSuffix(c.output, "/") && !isFolder(c.output):
		return fmt.Errorf("the folder %s does not exist", c.output)
	}
	if c.given("columns") {
		first, last, err := parseRange(e.columns)
		if err != nil {
			return fmt.Errorf("--columns: %w", err)
		}
		e.options.Columns = &[2]int64{first, last}
	}
	e.options.PuzzleOnly, e.options.Print = e.show == "puzzle", e.theme == "print"
	return c.refuseOnTerminal(e.format)
}

func (e *exporter) answer(ctx context.Context, t *task) error {
	toFolder := isFolder(t.output)
	if t.labelled && !toFolder && e.format != "dot" {
		return fmt.Errorf("one %s file holds one puzzle; for several, give -o a folder", e.format)
	}
	g, options, err := e.prepare(ctx, t)
	if err != nil {
		return err
	}
	write := func(w io.Writer) error {
		if slices.Contains(pictureFormats, e.format) {
			return picture.Write(w, picture.Format(e.format), g, options)
		}
		return export.Write(w, export.Format(e.format), g, options)
	}
	if !toFolder {
		return write(t.out)
	}
	path, err := e.fileInFolder(t)
	if err != nil {
		return err
	}
	return t.writeTo(ctx, path, func(w *bufio.Writer) error { return write(w) })
}

func (e *exporter) prepare(ctx context.Context, t *task) (g *graph.Graph, options export.Options, err error) {
	options = e.options
	if g, err = t.build(ctx); err != nil || options.PuzzleOnly {
		return g, options, err
	}
	if t.given("via") {
		if !g.HasGoal() {
			return g, options, errNoGoal
		}
		var passable bool
		if g, passable, err = t.keepToVia(ctx, g); err == nil && !passable {
			t.note("no route passes %s, so only the start is left", t.via)
			options.Title, t.no = cmp.Or(options.Title, fmt.Sprintf("No route through %.100s", t.via)), true
			return g, options, nil
		}
		options.Title = cmp.Or(options.Title, fmt.Sprintf("The routes through %.100s: %s", t.via, sizeOf(g)))
	}
	if err != nil || e.show != "solution" || !g.HasGoal() {
		return g, options, err
	}
	options.Route, err = t.cheapest(ctx, g)
	options.DeadEnds, t.no = analyze.Traps(g), options.Route == nil
	return g, options, err
}

// fileInFolder names the output after the input, with a number if the input has several puzzles.
func (e *exporter) fileInFolder(t *task) (string, error) {
	name := strings.TrimSuffix(filepath.Base(t.file), filepath.Ext(t.file))
	if t.number > 0 {
		name += fmt.Sprint("-", t.number)
	}
	path := filepath.Join(t.output, name+"."+e.format)
	if earlier, taken := e.written[path]; taken {
		return "", fmt.Errorf("%s was already written for %s; rename one of the inputs", path, earlier)
	}
	if exists(path) && slices.ContainsFunc(e.inputs, func(s source) bool { return s.is(path) }) {
		return "", fmt.Errorf("%s is an input; choose another folder", path)
	}
	e.written[path] = t.input()
	return path, nil
}
