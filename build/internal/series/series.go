// Package series makes puzzles of the numbers in a file.
package series

import (
	"iter"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// Notes converts the notes of a file.
func Notes(texts []string) (notes []build.Note) {
	for _, text := range texts {
		notes = append(notes, build.Note{Text: text})
	}
	return notes
}

// Each returns an input for each series. An error from puzzleOf is that input's alone.
func Each[P any](file *scan.NumberFile, puzzleOf func(scan.Series) (P, error)) iter.Seq[build.Input[P]] {
	return func(yield func(build.Input[P]) bool) {
		notes := Notes(file.Notes)
		for i := range file.Len() {
			s := file.Series(i)
			puzzle, err := puzzleOf(s)
			if !yield(build.Input[P]{Puzzle: puzzle, Line: s.Line, Judge: file.Judge, Notes: notes, Err: err, Source: file.Source(i)}) {
				return
			}
			notes = nil
		}
	}
}
