// Package input turns the results of package scan into the public types of package build.
// Package scan cannot return those itself, because package build imports it.
package input

import (
	"errors"
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// Error turns a [*scan.Error] into a [*build.SyntaxError], and returns any other error as it is.
// A reader must call it on every error that it hands out.
func Error(err error) error {
	if inText, ok := errors.AsType[*scan.Error](err); ok {
		return (*build.SyntaxError)(inText)
	}
	return err
}

// Notes converts the notes of a file.
func Notes(skipped []scan.Note) (notes []build.Note) {
	for _, note := range skipped {
		notes = append(notes, build.Note{Text: note.Text, Line: note.Line})
	}
	return notes
}

// EachSeries returns an input for each series of numbers. An error from puzzleOf is that input's alone.
func EachSeries[P any](file *scan.NumberFile, puzzleOf func(scan.Series) (P, error)) iter.Seq[build.Input[P]] {
	return func(yield func(build.Input[P]) bool) {
		notes := Notes(file.Notes)
		for i := range file.Len() {
			s := file.Series(i)
			puzzle, err := puzzleOf(s)
			if !yield(build.Input[P]{Puzzle: puzzle, Line: s.Line, Judge: file.Judge, Notes: notes, Err: Error(err), Source: file.Source(i)}) {
				return
			}
			notes = nil
		}
	}
}

// Collect turns the results of a reader's ReadEach into those of its Read.
func Collect[P any](_ int, each iter.Seq[build.Input[P]], err error) ([]build.Input[P], error) {
	if err != nil {
		return nil, err
	}
	return slices.Collect(each), nil
}
