package verb

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Look has the options of the verbs that draw a figure.
type Look struct {
	Theme   string       `key:"theme" default:"color" choices:"color,print" help:"the color <theme>, where print is black and white"`
	Title   *string      `key:"title" help:"put this <text> above the figure; {name} stands for the input's name"`
	Width   *option.Text `key:"width" help:"the <width> of the figure, as in 7cm, 70mm, 3in or 200pt; text stays at least 6 pt high"`
	Wrap    *int         `key:"wrap" min:"1" help:"cut the figure into rows of this many <columns>"`
	Hide    option.Names `key:"hide" choices:"title,legend,scenery,axes,names" help:"leave out these <parts>, separated by commas"`
	Columns *option.Text `key:"columns" help:"show only the columns <A..B>, by the numbers on the axis"`
}

// isGiven reports whether any of the options is.
func (l *Look) isGiven() bool {
	return l.Theme == "print" || l.Title != nil || l.Columns != nil || l.Width != nil || l.Wrap != nil || l.Hide != nil
}

// options converts the look for the library. isPlain is for DOT that Graphviz lays out.
func (l *Look) options(format string, isPlain bool) (options export.Options, err error) {
	switch {
	case isPlain && format != dotFormat:
		return options, errors.New("--plain is only for DOT")
	case l.Hide != nil && IsData(format):
		return options, fmt.Errorf("--hide is for figures, but %s contains only data", format)
	case (l.Width != nil || l.Wrap != nil) && (IsData(format) || isPlain || format == mermaidFormat):
		return options, errors.New("--width and --wrap work only for pictures, TikZ, and DOT without --plain")
	}
	hides := func(part string) bool { return slices.Contains(l.Hide, part) }
	options = export.Options{
		Print:       l.Theme == "print",
		Plain:       isPlain,
		HideTitle:   hides("title") || l.Title != nil && *l.Title == "",
		HideLegend:  hides("legend"),
		HideScenery: hides("scenery"),
		HideAxes:    hides("axes"),
		HideNames:   hides("names"),
	}
	if l.Title != nil {
		options.Title = *l.Title
	}
	if l.Wrap != nil {
		options.Wrap = *l.Wrap
	}
	if l.Columns != nil {
		first, last, err := option.ParseRange(string(*l.Columns))
		if err != nil {
			return options, message.InOption("columns", err)
		}
		options.Columns = &[2]int64{first, last}
	}
	if l.Width != nil {
		options.Width, err = option.ParseLength(string(*l.Width), format == tikzFormat)
	}
	if err != nil {
		return options, message.InOption("width", err)
	}
	return options, nil
}

// A Figure is a graph with what to show of it, ready to be written.
type Figure struct {
	Graph   *graph.Graph
	Options export.Options

	// name is that of its puzzle.
	name string
	// hasTitle reports that the user has given one.
	hasTitle bool
	// finding is what any other title must still say.
	finding string
	format  string
	draw    func(io.Writer, string, *graph.Graph, export.Options) error
	no      bool
}

// newFigure returns one that has no graph yet.
func (t *Task) newFigure(format string, options export.Options) *Figure {
	f := &Figure{Options: options, name: t.Origin.Name(), format: format, draw: t.FrontEnd.DrawFigure}
	f.Options.Title = strings.ReplaceAll(options.Title, "{name}", f.name)
	return f
}

// setFinding makes a finding the title, unless the user has given one.
func (f *Figure) setFinding(finding string) {
	f.finding = finding
	if !f.hasTitle {
		f.Options.Title = finding
	}
}

// IsNo implements [Result]. A figure that shows no solution is never a "no".
func (f *Figure) IsNo() bool { return f.no }

// AddTo makes the figure a page of a book. Unless it was given a title, its puzzle's name tells it from the others.
func (f *Figure) AddTo(book Book) error {
	options := f.Options
	if !f.hasTitle {
		options.Title = fmt.Sprintf("%.100s", f.name)
	}
	if !f.hasTitle && f.finding != "" {
		options.Title = words.Shorten(options.Title+". "+f.finding, 199)
	} else if !f.hasTitle && f.no {
		options.Title += ": no route"
	}
	return book.Add(f.Graph, options)
}

func (f *Figure) Write(w io.Writer) error {
	if IsBinary(f.format) && f.draw != nil {
		return f.draw(w, f.format, f.Graph, f.Options)
	}
	return export.Write(w, export.Format(f.format), f.Graph, f.Options)
}
