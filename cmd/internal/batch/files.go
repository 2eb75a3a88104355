package batch

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// These write results that are files, for export, trace and repair.

// RunIntoFiles is like [Batch.Run] for such results. If path is a folder, each puzzle gets a file in it.
func (b *Batch) RunIntoFiles(ctx context.Context, path string, newBook func() verb.Book) (Tally, error) {
	b.OneAtATime = true
	b.allOrNothing = true
	format := b.Question.Format()
	errSeveral := fmt.Errorf("a %s file can contain only one puzzle; for several, give -o a folder", format)
	switch {
	case IsFolder(path):
		b.Show = b.IntoFolder(ctx, path)
		return b.Run(ctx, "")
	case b.Question.MakesBook():
		b.showAsPages(newBook())
	case b.Many && !verb.HoldsSeveral(format):
		return Tally{}, errSeveral
	default:
		b.Show = func(item *Item) error {
			if part, hasPart := verb.PartOfFile(item.Result); hasPart {
				return b.WriteData(item.Out, part.Write)
			}
			if item.Number > 0 && !verb.HoldsSeveral(format) {
				return errSeveral
			}
			return b.WriteData(item.Out, item.Result.Write)
		}
	}
	return b.Run(ctx, path)
}

// showAsPages gives each puzzle a page. One that is alone keeps its usual title.
func (b *Batch) showAsPages(book verb.Book) {
	hasPages := false
	b.Show = func(item *Item) error {
		if !item.Labelled {
			return item.Result.Write(item.Out)
		}
		hasPages = true
		return item.Result.(*verb.Figure).AddTo(book)
	}
	b.Footer = func(w io.Writer, total Tally) error {
		if !hasPages || total.Failed > 0 {
			return nil
		}
		return book.Write(w)
	}
}

// IntoFolder returns a function that writes a puzzle to a file. The file is named after
// the input, with a number if the input has several puzzles.
func (b *Batch) IntoFolder(ctx context.Context, folder string) func(*Item) error {
	written := map[string]verb.Origin{} // by path
	return func(item *Item) error {
		path := filepath.Join(folder, item.Name()+"."+verb.Extension(b.Question.Format()))
		if earlier, taken := written[path]; taken {
			return fmt.Errorf("%s was already written for %s; rename one of the inputs", path, earlier)
		}
		if Exists(path) && slices.ContainsFunc(b.Sources, func(s Source) bool { return s.Is(path) }) {
			return fmt.Errorf("%s is an input; choose another folder", path)
		}
		written[path] = item.Origin
		return WriteResult(ctx, b.Console, path, item.Result)
	}
}
