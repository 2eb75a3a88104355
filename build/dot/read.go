package dot

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// maxInput is lower than for the puzzles, since every three bytes can be another named node.
const maxInput = 64 << 20

// Options say how to read a file. The zero value is ready to use.
type Options struct {
	// CostAttribute, unless it is "", is the one attribute that holds an edge's cost.
	// An edge without it costs 1.
	CostAttribute string
	// IgnoreCosts makes every edge cost 1, so that no cost in the file can be an error.
	// An edge that costs inf is still left out.
	IgnoreCosts bool
	// CostsOnlyChoose is for questions in which costs matter only to choose among parallel
	// edges. It acts as IgnoreCosts if there are none. Otherwise a cost that cannot be read is 1.
	CostsOnlyChoose bool
	// AllowBadCosts is for work that can do without costs, such as drawing. If any cost cannot be
	// read, the whole file is read as with IgnoreCosts, and [Digraph.CostError] returns that error.
	AllowBadCosts bool
	// KeepInvisible keeps the edges with style=invis. Without it they are left out, as they are in a drawing.
	KeepInvisible bool
}

// Read returns the graphs of a file.
func Read(r io.Reader) ([]build.Input[*Digraph], error) { return Options{}.Read(r) }

// Read is like the function [Read], with options.
func (o Options) Read(r io.Reader) ([]build.Input[*Digraph], error) {
	text, err := scan.DecodeUnchecked(r, maxInput)
	if err != nil {
		return nil, input.Error(err)
	}
	file := reader{text: scan.UnifyLineEnds(text), options: o, costNotes: map[build.Note]bool{}}
	inputs, err := file.readAll()
	return inputs, input.Error(err)
}

// CostError returns the first error in the costs of the digraph's file, or nil.
// Only [Options.AllowBadCosts] lets a file with such an error be read.
func (d *Digraph) CostError() error { return input.Error(d.costErr) }

// A reader holds what the graphs of one file share.
type reader struct {
	text    string
	options Options
	// inputs are the graphs that have been read so far.
	inputs []build.Input[*Digraph]
	// costNotes are those of their notes that are about costs.
	costNotes map[build.Note]bool
	// costErr is the error that [Options.AllowBadCosts] let pass.
	costErr error
}

func (r *reader) readAll() ([]build.Input[*Digraph], error) {
	c := &cursor{text: r.text}
	c.advance()
	if c.next.kind == endOfFile {
		return nil, scan.ErrorAt(c.text, 0, "the input contains no graph")
	}

	left := newBudget()
	told := map[build.Note]bool{}
	line, counted := 1, 0
	for c.next.kind != endOfFile {
		line += strings.Count(c.text[counted:c.next.start], "\n")
		counted = c.next.start
		d, notes, err := r.readGraph(c, left)
		if err != nil {
			return nil, cmp.Or(r.costErr, err) // The error that comes first in the file is reported.
		}
		d.costErr = r.costErr
		// The graphs of one file have one author, so a note on layout is made only once.
		notes = slices.DeleteFunc(notes, func(note build.Note) bool { return note.Topic == build.Layout && told[note] })
		for _, note := range notes {
			told[note] = true
		}
		r.inputs = append(r.inputs, build.Input[*Digraph]{Puzzle: d, Line: line, Notes: notes})
	}
	return r.inputs, nil
}

func (r *reader) readGraph(c *cursor, left *budget) (*Digraph, []build.Note, error) {
	offset := c.next.start
	p := parser{cursor: c, draft: newDraft(), edgeKeys: slices.Clone(edgeKeys), budget: left}
	p.edgeKeys[costAttribute] = cmp.Or(r.options.CostAttribute, edgeKeys[costAttribute])
	p.graph()
	c.accept(';')
	if c.err != nil {
		return nil, nil, c.err
	}
	f := finisher{draft: p.draft, reader: r, offset: offset}
	f.isUTF8 = utf8.ValidString(c.text[offset:c.next.start])
	d, err := f.finish()
	return d, f.notes, err
}

// dropCosts makes every edge of the file cost 1, also in the graphs that were read before the error.
func (r *reader) dropCosts(cause error) {
	r.options.IgnoreCosts = true
	r.costErr = cause
	for i, in := range r.inputs {
		d := in.Puzzle
		d.costErr = cause
		d.decimals, d.startCost = 0, 0
		for j := range d.arcs {
			d.arcs[j].Cost = 1
		}
		r.inputs[i].Notes = slices.DeleteFunc(in.Notes, func(note build.Note) bool { return r.costNotes[note] })
	}
}
