package edges

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A title can look like an edge: "Week 3" is both. So titles are checked again when all the nodes are known.

// skipTitles moves to the first line of data.
func (r *reader) skipTitles() error {
	for r.atTitle() {
		r.titles = append(r.titles, r.scanner)
		if !r.next() || len(r.titles) == sampleSize {
			first := r.titles[0]
			return first.whyNoData()
		}
	}
	return nil
}

func (r *reader) atTitle() bool {
	switch {
	case r.start == r.head || r.wholeNumbers() != nil:
		return false
	case r.head != noHead:
		return true
	case !scan.MayBeTitle(r.line()):
		return false
	}
	below := r.scanner
	below.next()
	isAboveCounts := len(below.wholeNumbers()) == 1 || r.header == Counts
	return isAboveCounts || !r.atEdge()
}

// whyNoData returns the error for a line that is needed as an edge.
func (s *scanner) whyNoData() error {
	cells, err := s.split(nil)
	switch {
	case err != nil:
		return s.explain(err)
	case isEdge(cells):
		return s.errorAt(s.start, "expected the numbers of vertices and edges here")
	}
	return s.whyNoEdge(cells)
}

// checkTitles rejects a title that has a node where an edge would have one, since that is more likely an edge with a mistake.
func (r *reader) checkTitles() error {
	isNode := func(c cell) bool { return r.isNode(c.text) && !areCoordinates(c.text) }
	for _, title := range r.titles {
		cells := title.cells()
		if !isEdge(cells) && slices.ContainsFunc(cells[:min(len(cells), 2)], isNode) {
			return title.whyNoData()
		}
		if !isEdge(cells) && r.endsLikeEdges(cells, isNode) {
			return title.whyNoData()
		}
		if title.hasOneEndColumn(len(r.row)) {
			return title.errorAt(title.start, "this header names only one end of the edges; it needs the columns source and target, or from and to")
		}
	}
	return nil
}

// endsLikeEdges reports whether a line ends in a node and a cost, or could be several pairs of which the last ends in a node.
func (r *reader) endsLikeEdges(cells []cell, isNode func(cell) bool) bool {
	if len(cells) < 4 {
		return false
	}
	last := cells[len(cells)-1]
	if looksLikeCost(last.text) {
		return slices.ContainsFunc(cells, isNode)
	}
	return len(cells)%2 == 0 && len(r.row) == 2 && isNode(last)
}

// hasOneEndColumn reports whether a title is a header of this width that has source or target, but not both.
func (s *scanner) hasOneEndColumn(width int) bool {
	cells := s.cells()
	_, _, hasBoth := endColumns(cells)
	hasEither := func(names [2]string) bool { return columnOf(cells, names[0]) >= 0 || columnOf(cells, names[1]) >= 0 }
	return s.separator != ' ' && len(cells) == width && !hasBoth && slices.ContainsFunc(endNames, hasEither)
}

// checkFirstEdge looks whether the first line of a list, which was read as an edge, could be a title or a header.
func (r *reader) checkFirstEdge(first scanner) error {
	cells := first.cells()
	const shortestTitle = 6
	mayBeTitle := len(first.line()) >= shortestTitle && scan.MayBeTitle(first.line())
	if r.rows < 2 || len(cells) != 2 || cells[0].isQuoted || !mayBeTitle && cells[0].text+cells[1].text != "uv" {
		return nil
	}
	var uses [2]int // of the first two nodes
	for e := range r.draft.Edges() {
		for _, v := range []graph.Vertex{e.From, e.To} {
			if v < 2 {
				uses[v]++
			}
		}
	}
	if uses[0] > 1 {
		return nil
	}
	if areUnlike(first.sample()[1:]) {
		const cause = "this line could be a title or an edge, because it differs from the lines below it; if it is a title, put # before it"
		return scan.ErrorAt(r.text, first.start, cause).Wrapping(ErrMayBeEdge)
	}
	if uses[1] == 1 {
		const text = "line %d is read as an edge, but no other edge touches it; if %s is a title, put # before it"
		r.draft.Note(build.Other, text, r.lineNumber(first.start), first.quotedLine())
	}
	return nil
}

// areUnlike reports whether some edges differ from a line of two words: all have costs, or all their names are numbers.
func areUnlike(edges []scanner) bool {
	haveCosts, haveNumbers := true, true
	for _, line := range edges {
		cells := line.cells()
		haveCosts = haveCosts && len(cells) == 3
		haveNumbers = haveNumbers && len(cells) >= 2 && areCoordinates(cells[0].text) && areCoordinates(cells[1].text)
	}
	return haveCosts || haveNumbers
}

func (r *reader) noteTitles() {
	if r.titles == nil {
		return
	}
	first := r.lineNumber(r.titles[0].start)
	last := r.lineNumber(r.titles[len(r.titles)-1].start)
	r.draft.NoteTitle(r.titles[0].quotedLine(), first, last)
}
