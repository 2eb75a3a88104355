package dot

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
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
	// KeepInvisible keeps the edges with style=invis. Without it they are left out, as they are in a drawing.
	KeepInvisible bool
}

// Read returns the graphs of a file.
func Read(r io.Reader) ([]build.Input[*Digraph], error) { return ReadWith(r, Options{}) }

// ReadCosts is [ReadWith] with only [Options.CostAttribute] set.
func ReadCosts(r io.Reader, attribute string) ([]build.Input[*Digraph], error) {
	return ReadWith(r, Options{CostAttribute: attribute})
}

// ReadWith is like [Read], with options.
func ReadWith(r io.Reader, options Options) ([]build.Input[*Digraph], error) {
	text, err := scan.DecodeUnchecked(r, maxInput)
	if err != nil {
		return nil, err
	}
	c := &cursor{text: scan.UnifyLineEnds(text)}
	c.advance()
	if c.next.kind == endOfFile {
		return nil, scan.ErrorAt(c.text, 0, "the input holds no graph")
	}

	var inputs []build.Input[*Digraph]
	left := newBudget()
	told := map[Note]bool{}
	line, counted := 1, 0
	for c.next.kind != endOfFile {
		line += strings.Count(c.text[counted:c.next.start], "\n")
		counted = c.next.start
		d, err := readGraph(c, options, left)
		if err != nil {
			return nil, err
		}
		// The graphs of one file come from one hand, so a note on layout is made only once.
		d.notes = slices.DeleteFunc(d.notes, func(note Note) bool { return note.Topic == Layout && told[note] })
		in := build.Input[*Digraph]{Puzzle: d, Line: line}
		for _, note := range d.notes {
			told[note] = true
			in.Notes = append(in.Notes, note.Text)
		}
		inputs = append(inputs, in)
	}
	return inputs, nil
}

func readGraph(c *cursor, options Options, left *budget) (*Digraph, error) {
	offset := c.next.start
	p := parser{cursor: c, draft: newDraft(), edgeKeys: slices.Clone(edgeKeys), budget: left}
	p.edgeKeys[costAttribute] = cmp.Or(options.CostAttribute, edgeKeys[costAttribute])
	p.graph()
	c.accept(';')
	if c.err != nil {
		return nil, c.err
	}
	f := finisher{draft: p.draft, text: c.text, offset: offset, options: options}
	f.isUTF8 = utf8.ValidString(c.text[offset:c.next.start])
	return f.finish()
}
