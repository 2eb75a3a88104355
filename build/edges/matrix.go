package edges

import (
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// atMatrix reports whether the line has the names of a matrix's columns.
func (s scanner) atMatrix() bool {
	s.isTable = true
	header, _ := s.split(nil)
	if s.separator == ' ' || len(header) < 2 {
		return false
	}
	columns := map[string]bool{}
	for _, c := range header[1:] {
		columns[c.text] = c.text != ""
	}
	isColumn := func(name string) bool { return columns[name] }
	nextName := func() string {
		s.nextRow(isColumn)
		if row, _ := s.split(nil); len(row) > 0 {
			return row[0].text
		}
		return ""
	}
	_, _, isTable := endColumns(header)
	if header[0].text == "" {
		// A wide header is enough, so that a row with a wrong name gets the error that fits.
		isWide := len(header) > 3 && !isTable && !isEdge(header[1:])
		name := nextName()
		return isColumn(name) || name != "" && isWide
	}
	// With a text in the corner, the first rows must have the names of the first columns.
	if isTable || len(header) < 3 || isEdge(header) || !isColumn(header[1].text) {
		return false
	}
	return nextName() == header[1].text && nextName() == header[2].text
}

// readMatrix reads a row for each node. The nodes are numbered in the order of the columns.
func (r *reader) readMatrix() error {
	r.isTable = true
	columns, err := r.readColumns()
	if err != nil {
		return err
	}
	zeroIsNoEdge := r.decideOnZeros(len(columns))
	hasRow := make([]bool, len(columns))
	for r.nextRow(r.isNode) {
		from, err := r.splitMatrixRow(hasRow)
		if err != nil {
			return err
		}
		if err := r.addMatrixRow(from, zeroIsNoEdge); err != nil {
			return err
		}
	}
	if i := slices.Index(hasRow, false); i >= 0 {
		return r.errorAt(columns[i].offset, "the matrix has a column for %s, but no row", scan.Quote(columns[i].text))
	}
	return nil
}

func (r *reader) readColumns() ([]cell, error) {
	if err := r.splitRow(); err != nil {
		return nil, err
	}
	columns := slices.Clone(r.row[1:])
	for _, c := range columns {
		if r.isNode(c.text) {
			return nil, r.errorAt(c.offset, "the matrix has two columns for %s", scan.Quote(c.text))
		}
		if _, err := r.node(c); err != nil {
			return nil, err
		}
	}
	return columns, nil
}

// decideOnZeros reports whether 0 stands for a missing edge. It does in a matrix that has no other way to write one.
func (r *reader) decideOnZeros(order int) (zeroIsNoEdge bool) {
	zeros, gaps := 0, 0
	for ahead := r.scanner; gaps <= order && ahead.nextRow(r.isNode); {
		r.row, _ = ahead.split(r.row)
		if len(r.row) == 0 {
			return false // Reading this row will fail.
		}
		from, _ := r.draft.Names.Find(r.row[0].text)
		gaps += max(1+order-len(r.row), 0)
		for to, c := range r.row[1:] {
			if c.text == "" || decimal.IsInfinity(c.text) {
				gaps++
			} else if isZero(c.text) && graph.Vertex(to) != from {
				zeros++
			}
		}
	}
	if zeros > 0 && gaps == 0 {
		r.draft.Note(build.Other, "the matrix has no empty cells, so 0 is read as no edge")
	} else if zeros > 0 && gaps <= order {
		r.draft.Note(build.Other, "0 is read as an edge that costs nothing; for no edge, leave the cell empty")
	}
	return gaps == 0
}

func isZero(text string) bool {
	number, err := decimal.Parse(strings.Replace(text, ",", ".", 1))
	return err == nil && number.IsZero()
}

// splitMatrixRow fills r.row, and returns the node to which it belongs.
func (r *reader) splitMatrixRow(hasRow []bool) (graph.Vertex, error) {
	if err := r.splitRow(); err != nil {
		return 0, err
	}
	if len(r.row) == 0 {
		return 0, r.errorAt(r.start, "the name of a node is missing here")
	}
	name := r.row[0]
	from, found := r.draft.Names.Find(name.text)
	switch {
	case !found:
		return 0, r.errorAt(name.offset, "the matrix has a row for %s, but no column", scan.Quote(name.text))
	case hasRow[from]:
		return 0, r.errorAt(name.offset, "the matrix has two rows for %s", scan.Quote(name.text))
	case len(r.row) > 1+len(hasRow):
		return 0, r.errorAt(r.row[1+len(hasRow)].offset, "this row has more values than the matrix has columns")
	}
	hasRow[from] = true
	return from, nil
}

func (r *reader) addMatrixRow(from graph.Vertex, zeroIsNoEdge bool) error {
	for i, c := range r.row[1:] {
		to := graph.Vertex(i)
		if c.text == "" || decimal.IsInfinity(c.text) || (zeroIsNoEdge || to == from) && isZero(c.text) {
			continue
		}
		if !looksLikeCost(c.text) {
			return r.errorAt(c.offset, "the cost %s is not a number; for no edge, leave the cell empty", scan.Quote(c.text))
		}
		if err := r.draft.AddEdgeOfKind(draft.Edge{From: from, To: to}, "", r.costIn(c), c.offset); err != nil {
			return err
		}
	}
	return nil
}
