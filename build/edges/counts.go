package edges

import (
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// counts are the numbers above a list. Sedgewick's book gives each a line, and programming contests put both on one.
type counts struct {
	vertices, edges int
	offset          int
	isOneLine       bool
}

// wholeNumbers returns those of a line that has one or two and nothing else, and otherwise nil.
func (s *scanner) wholeNumbers() (numbers []int) {
	for word := range strings.FieldsFuncSeq(s.line(), isSeparator) {
		if commentSign(word) != "" {
			break
		}
		number, isWhole := draft.WholeNumber(strings.Trim(word, `"`))
		if !isWhole || len(numbers) == 2 {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// readCountsAndEdges reads a list or a table, with the counts above it if it has any.
func (r *reader) readCountsAndEdges() error {
	numbers := r.wholeNumbers()
	switch {
	case r.header == Counts && numbers == nil:
		return r.errorAt(r.start, "expected the numbers of vertices and edges here")
	case r.header == NoHeader || numbers == nil:
		return r.readEdges()
	case r.header == DetectHeader && len(numbers) == 2 && r.mayBeFirstEdge():
		return r.readEdgesOrCounts(numbers[1])
	}
	c, err := r.readCounts()
	if err != nil {
		return err
	}
	if err := r.readEdges(); err != nil {
		return err
	}
	switch problem := r.disagreement(c); {
	case problem == "":
		return r.addIsolated(c)
	case c.isOneLine && r.header == DetectHeader && r.head == noHead:
		return scan.ErrorAt(r.text, c.offset, "%s", problem).Wrapping(ErrMayBeEdge)
	default:
		return r.errorAt(c.offset, "%s", problem)
	}
}

func (r *reader) readEdges() error {
	if r.head != noHead && r.start != r.head {
		return r.errorAt(r.start, "this line stands between the counts and the header; remove it")
	}
	if r.head != noHead {
		return r.readTable()
	}
	first := r.scanner
	if err := r.readList(); err != nil {
		return err
	}
	if r.header == DetectHeader && !r.hasCounts {
		r.noteDashes(first)
		if err := r.checkFirstEdge(first); err != nil {
			return err
		}
	}
	return r.checkTitles()
}

// mayBeFirstEdge reports whether a line of two numbers is like the lines below it. It is not if most of them have costs.
func (r *reader) mayBeFirstEdge() bool {
	if r.head != noHead || !r.atEdge() {
		return false
	}
	below := r.sample()[1:]
	withCost := 0
	for _, line := range below {
		if len(line.cells()) >= 3 {
			withCost++
		}
	}
	return 2*withCost <= len(below)
}

// readEdgesOrCounts reads the first line as an edge, unless it agrees with the data as counts.
func (r *reader) readEdgesOrCounts(edges int) error {
	if !r.hasLinesBelow(edges) {
		return r.readEdges()
	}
	trial := *r
	trial.beginDraft()
	c, _ := trial.readCounts()
	if trial.readList() != nil || trial.disagreement(c) != "" {
		return r.readEdges()
	}
	const cause = "this line could be an edge, or the counts of %s and %s"
	return scan.ErrorAt(r.text, c.offset, cause, countVertices(c.vertices), words.Count(c.edges, "edge")).Wrapping(ErrCountsOrEdge)
}

func (s scanner) hasLinesBelow(count int) bool {
	for count >= 0 && s.next() {
		count--
	}
	return count == 0
}

// readCounts moves past the one or two lines that have them.
func (r *reader) readCounts() (counts, error) {
	r.hasCounts = true
	c := counts{offset: r.start}
	numbers := r.wholeNumbers()
	c.isOneLine = len(numbers) == 2
	r.next()
	if !c.isOneLine {
		second := r.wholeNumbers()
		if len(second) != 1 {
			return c, r.errorAt(c.offset, "this line has only one number; if it counts the vertices, the next line must count the edges")
		}
		numbers = append(numbers, second[0])
		r.next()
	}
	c.vertices, c.edges = numbers[0], numbers[1]
	return c, nil
}

func countVertices(count int) string {
	if count == 1 {
		return "1 vertex"
	}
	return strconv.Itoa(count) + " vertices"
}

// disagreement says how the counts differ from the edges that were read. It is "" if they agree.
func (r *reader) disagreement(c counts) string {
	highest, areNumbers := r.highestName()
	promised := "the counts say that the graph has "
	switch named := r.draft.Names.Len(); {
	case r.rows != c.edges:
		return promised + words.Count(c.edges, "edge") + ", but the list has " + strconv.Itoa(r.rows)
	case named == c.vertices && named > 0:
		return ""
	case !areNumbers || named > c.vertices || c.vertices == 0:
		return promised + countVertices(c.vertices) + ", but the edges name " + strconv.Itoa(named)
	case highest > c.vertices:
		return promised + countVertices(c.vertices) + ", but an edge has the vertex " + strconv.Itoa(highest)
	case highest == c.vertices && r.isNode("0"):
		return promised + countVertices(c.vertices) + ", but the edges have both 0 and " + strconv.Itoa(highest)
	}
	return ""
}

func (r *reader) highestName() (highest int, areNumbers bool) {
	for v := range graph.Vertex(r.draft.Names.Len()) {
		number, isWhole := draft.WholeNumber(r.draft.Names.Of(v))
		if !isWhole {
			return 0, false
		}
		highest = max(highest, number)
	}
	return highest, true
}

// addIsolated adds the vertices that are counted, but have no edge. They may be numbered from 0 or from 1.
func (r *reader) addIsolated(c counts) error {
	if c.vertices == r.draft.Names.Len() {
		return nil
	}
	if c.vertices > draft.MaxNodes {
		return r.errorAt(c.offset, "the file has more than the limit of %d nodes", draft.MaxNodes)
	}
	first := 0
	switch {
	case r.isNode("0"):
	case r.isNode(strconv.Itoa(c.vertices)):
		first = 1
	default:
		if c.isOneLine {
			first = 1
		}
		r.draft.Note(build.Other, "no edge has the vertex 0 or %d, so the vertices are taken to be %d to %d", c.vertices, first, first+c.vertices-1)
	}
	for number := first; number < first+c.vertices; number++ {
		if _, err := r.draft.Node(strconv.Itoa(number), c.offset); err != nil {
			return err
		}
	}
	return nil
}
