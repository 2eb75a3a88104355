package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// These write results that are files, for export, trace and repair.

// runIntoFiles writes results that are files: to -o, or to a file for each puzzle if that is a folder.
func (b *batch) runIntoFiles() error {
	b.oneAtATime = true
	b.allOrNothing = true
	format := b.question.Format()
	if isFolder(b.output) {
		b.show = b.newExportFolder().write
		return b.run("")
	}
	errSeveral := fmt.Errorf("one %s file holds one puzzle; for several, give -o a folder", format)
	if b.many && !answer.HoldsSeveral(format) {
		return errSeveral
	}
	b.show = func(p *printer) error {
		if part, hasPart := answer.PartOfFile(p.Result); hasPart {
			return p.writeData(p.out, part.Write)
		}
		if p.Number > 0 && !answer.HoldsSeveral(format) {
			return errSeveral
		}
		return p.writeData(p.out, p.Result.Write)
	}
	return b.run(b.output)
}

// runIntoBook gives each puzzle a page. One that is alone keeps its usual title.
func (b *batch) runIntoBook() error {
	b.oneAtATime = true
	b.allOrNothing = true
	book := withPictures.NewBook()
	hasPages := false
	b.show = func(p *printer) error {
		if !p.labelled {
			return p.Result.Write(p.out)
		}
		hasPages = true
		return p.Result.(*answer.Figure).AddTo(book)
	}
	b.footer = func(w io.Writer, total tally) error {
		if !hasPages || total.failed > 0 {
			return nil
		}
		return book.Write(w)
	}
	return b.run(b.output)
}

// An exportFolder gets a file for each puzzle.
type exportFolder struct {
	format  string
	inputs  []source
	written map[string]answer.Origin // by path
}

func (b *batch) newExportFolder() exportFolder {
	return exportFolder{format: b.question.Format(), inputs: b.sources, written: map[string]answer.Origin{}}
}

// write names the file after the input, with a number if the input has several puzzles.
func (f exportFolder) write(p *printer) error {
	path := filepath.Join(p.output, p.Name()+"."+answer.Extension(f.format))
	if earlier, taken := f.written[path]; taken {
		return fmt.Errorf("%s was already written for %s; rename one of the inputs", path, earlier)
	}
	if exists(path) && slices.ContainsFunc(f.inputs, func(s source) bool { return s.is(path) }) {
		return fmt.Errorf("%s is an input; choose another folder", path)
	}
	f.written[path] = p.Origin
	return p.writeResult(path, p.Result)
}
