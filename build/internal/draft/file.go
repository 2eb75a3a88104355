// Package draft has what the readers of DOT, edge lists and GraphML share.
//
// A reader makes a [File], and fills a [Draft] for each graph in it. Finishing a draft gives a [Table], in
// which the edges are sorted into rows and all costs have the same unit. Package digraph builds graphs from that.
package draft

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// These are the limits of one file. MaxInput is in bytes.
const (
	MaxInput  = 256 << 20
	MaxNodes  = 20_000_000
	MaxEdges  = 20_000_000
	maxGraphs = 1_000_000
)

// Options are those that all the readers have. The Options of package digraph describe them.
type Options struct {
	CostAttribute   string
	IgnoreCosts     bool
	CostsOnlyChoose bool
	AllowBadCosts   bool
	KeepInvisible   bool
	Undirected      bool
}

// A File collects the graphs of one text.
type File struct {
	Text    string
	Options Options

	tables []*Table
	// nodes and edges count those of the graphs that are finished.
	nodes, edges int
	// costErr is the first error in a cost.
	costErr error
	// lineEnds counts those before the offset counted.
	lineEnds, counted int
}

// Tables returns the finished graphs. readErr is the error that stopped the reader, or nil.
func (f *File) Tables(readErr error) ([]*Table, error) {
	if readErr != nil {
		return nil, input.Error(cmp.Or(f.costErr, readErr)) // The error that was found first is reported.
	}
	toldOfLayout := map[build.Note]bool{}
	for _, t := range f.tables {
		if f.costErr != nil {
			t.dropCosts()
			t.CostErr = input.Error(f.costErr)
		}
		// The graphs of one file have one author, so a note on layout is made only once.
		t.Notes = slices.DeleteFunc(t.Notes, func(note build.Note) bool { return toldOfLayout[note] })
		for _, note := range t.Notes {
			toldOfLayout[note] = note.Topic == build.Layout
		}
	}
	return f.tables, nil
}

// ErrorAt returns an error at a byte offset of the text.
func (f *File) ErrorAt(offset int, format string, args ...any) error {
	return scan.ErrorAt(f.Text, offset, format, args...)
}

// lineAt counts on from its last call, so the offsets must not decrease.
func (f *File) lineAt(offset int) int {
	f.lineEnds += strings.Count(f.Text[f.counted:offset], "\n")
	f.counted = offset
	return f.lineEnds + 1
}
