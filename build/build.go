// Package build turns the rules of a puzzle into a graph.
//
// The packages below it read and build the puzzles that come with jumpgraph:
// river, slide, mario, and dot for a graph that is already written down.
// [Explore] builds any other from a start, a move function and a goal test.
package build

import (
	"context"
	"errors"
	"io"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Puzzle is one instance, such as a board or a world, with its rules.
type Puzzle interface {
	// Build returns the states that the start reaches, and the moves between them.
	// With [Options.All] it returns the other states too.
	Build(context.Context, Options) (*graph.Graph, error)

	// WhyNoMove names the rule that forbids a kind of move from a vertex.
	// It returns "" if the move is legal.
	WhyNoMove(from, move string) string
	// WhyNoEdge names the rule that forbids a step from a vertex to a place.
	// Call it only where the graph has no such edge.
	WhyNoEdge(from, to string) string
}

// An Input is one puzzle of a file.
type Input[P any] struct {
	Puzzle P
	// Line is where the puzzle begins, from 1.
	Line int
	// Judge reports that the file is in the judge format, which gives counts before the data.
	Judge bool
	// Notes tell what was skipped or assumed. Notes about the whole file come with its first puzzle.
	Notes []Note
	// Err is a [*SyntaxError] if this puzzle breaks its rules, as stones out of order
	// do. Its Build then fails too, while the file's other puzzles are good.
	Err error
	// Source is the puzzle's place in its file. It is nil for a DOT graph, for a rule file
	// that takes no input, and for a Mario level that has an Err.
	Source Source
}

// A Source can write changes to a puzzle back into the text that it was read from.
type Source interface {
	// Rewrite returns the whole file, in UTF-8, with these rows in place of the puzzle's cells. The top
	// row comes first, and a river or a board is one row. All other text stays: titles, comments,
	// brackets, quotes, line ends and other puzzles. The rows may be of another size. New cells and rows
	// then copy the separators of their neighbours, and a count in the judge format is updated.
	//
	// It reports false if the file's form cannot hold the rows, so that the text would not read
	// back as them. It does not check the rules of the puzzle, such as the order of
	// the stones or which characters are tiles.
	Rewrite(rows [][]string) (text string, ok bool)
}

// ReadLines reads a list with an entry on each line, by the conventions of the
// puzzle readers: it decodes the text, and skips blank lines, comments and titles.
// A title is a line above the entries that is mostly letters and fails isEntry.
// An error from use comes back as a [*SyntaxError] at that line.
func ReadLines(r io.Reader, isEntry func(text string) bool, use func(line int, text string) error) (notes []Note, err error) {
	skipped, err := scan.Lines(r, isEntry, use)
	if inText, ok := errors.AsType[*scan.Error](err); ok {
		return nil, (*SyntaxError)(inText)
	}
	for _, note := range skipped {
		notes = append(notes, Note{Text: note.Text, Line: note.Line})
	}
	return notes, err
}
