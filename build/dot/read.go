package dot

import (
	"cmp"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/digraph"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// maxInput is lower than for the puzzles, since every three bytes can be another named node.
const maxInput = 64 << 20

// Options say how to read a file. The zero value is ready to use.
type Options digraph.Options

// Read returns the graphs of a file.
func Read(r io.Reader) ([]build.Input[*Digraph], error) { return Options{}.Read(r) }

// Read is like the function [Read], with options.
func (o Options) Read(r io.Reader) ([]build.Input[*Digraph], error) {
	text, err := scan.DecodeUnchecked(r, maxInput)
	if err != nil {
		return nil, input.Error(err)
	}
	file := &draft.File{Text: scan.UnifyLineEnds(text), Options: draft.Options(o)}
	err = readAll(file)
	return digraph.Inputs(file.Tables(err))
}

func readAll(file *draft.File) error {
	c := &cursor{text: file.Text}
	c.advance()
	if c.next.kind == endOfFile {
		return file.ErrorAt(0, "the input contains no graph")
	}
	left := newBudget()
	for c.next.kind != endOfFile {
		if err := readGraph(file, c, left); err != nil {
			return err
		}
	}
	return nil
}

func readGraph(file *draft.File, c *cursor, left *budget) error {
	offset := c.next.start
	p := parser{cursor: c, parsed: newParsed(), edgeKeys: slices.Clone(edgeKeys), budget: left}
	p.edgeKeys[costAttribute] = cmp.Or(file.Options.CostAttribute, edgeKeys[costAttribute])
	p.graph()
	c.accept(';')
	if c.err != nil {
		return c.err
	}
	f := finisher{parsed: p.parsed, text: file.Text, options: file.Options, offset: offset, draft: file.NewDraft(offset)}
	f.isUTF8 = utf8.ValidString(c.text[offset:c.next.start])
	return f.finish()
}
