package edges

import (
	"regexp"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// A reader reads one graph from lines of text.
type reader struct {
	scanner
	file   *draft.File
	header Header
	draft  *draft.Draft

	// head is where the names of the columns begin, or noHead.
	head int
	// titles are the lines above the data.
	titles []scanner
	// hasCounts is set if the numbers of vertices and edges stand above the edges.
	hasCounts bool
	// rows counts the lines that are edges.
	rows int
	// decimalSign is the point or the comma that the costs have used so far, or 0.
	decimalSign byte

	// These are used again for each line.
	row        []cell
	plain      []draft.PlainEdge
	attributes draft.Attributes
}

// readLines finds out which form a file has, and reads it.
func readLines(file *draft.File, header Header) error {
	r := &reader{scanner: scanner{text: file.Text}, file: file, header: header, head: noHead}
	if err := r.rejectOtherFormats(); err != nil {
		return err
	}
	if !r.next() {
		return r.errorAt(0, "the input contains no edges; lines that begin with #, %% or // are comments")
	}
	if err := r.rejectOtherNotations(); err != nil {
		return err
	}
	read, err := r.chooseForm()
	if err != nil {
		return err
	}
	if err := r.skipTitles(); err != nil {
		return err
	}
	r.beginDraft()
	if err := read(); err != nil {
		return err
	}
	r.noteTitles()
	if r.skipped > 0 {
		const text = "line %d is skipped as a comment; if it is data, put its first name in quotes"
		r.draft.Note(build.Other, text, r.lineNumber(r.skipped-1))
	}
	return r.draft.Finish()
}

func (r *reader) beginDraft() {
	r.draft = r.file.NewDraft(r.start)
	r.draft.IndexNumbers()
}

// otherFormats would be misread as edges, or give errors that hide the cause.
var otherFormats = []struct {
	beginning *regexp.Regexp
	cause     string
}{
	{regexp.MustCompile(`^%%MatrixMarket`), "this is a Matrix Market file; keep only its lines of edges, without the line of sizes"},
	{regexp.MustCompile(`^\s*<(\?xml|graphml)\s*[ >]`), "this is XML, and not a list of edges; if it is GraphML, read it as graphml"},
	{regexp.MustCompile(`^\s*(strict )?(di)?graph( \S+)?\s*\{`), "this is DOT, and not a list of edges; read it as dot"},
}

func (r *reader) rejectOtherFormats() error {
	const enough = 200
	beginning := r.text[:min(len(r.text), enough)]
	for _, format := range otherFormats {
		if format.beginning.MatchString(beginning) {
			return r.errorAt(0, "%s", format.cause)
		}
	}
	return nil
}

// chooseForm sets the separator and the head, and returns the method that reads the data.
func (r *reader) chooseForm() (read func() error, err error) {
	if r.header != NoHeader {
		isMatrix, found := r.findHead()
		if isMatrix {
			return r.readMatrix, nil
		}
		if found {
			return r.readCountsAndEdges, nil
		}
	}
	if r.header == DetectHeader && r.findAdjacency() {
		return r.readAdjacency, nil
	}
	chosen, err := chooseSeparator(r.scanner)
	// Start again, so that the comments above the first line are looked at with the separator too.
	r.scanner = scanner{text: r.text, separator: chosen.separator, indent: chosen.indent}
	r.next()
	return r.readCountsAndEdges, err
}

// splitRow puts the cells of the line into r.row.
func (r *reader) splitRow() error {
	cells, err := r.split(r.row)
	if err != nil {
		return r.explain(err)
	}
	r.row = cells
	return nil
}

// quotedLine is for messages.
func (s *scanner) quotedLine() string { return scan.Quote(strings.Trim(s.line(), separators)) }
