package edges

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// readList reads lines of the form A B or A B COST. It allocates no memory for such a line.
func (r *reader) readList() error {
	for ; !r.atEnd(); r.next() {
		if err := r.splitRow(); err != nil {
			return err
		}
		if !isEdge(r.row) {
			return r.whyNoEdge(r.row)
		}
		if err := r.addListedEdge(r.row); err != nil {
			return err
		}
		r.rows++
		r.readPlainLines()
	}
	return nil
}

func (r *reader) addListedEdge(cells []cell) error {
	e, err := r.edgeBetween(cells[0], cells[1])
	switch {
	case err != nil:
		return err
	case len(cells) == 2:
		return r.draft.AddEdgeOfKind(e, "", draft.Attribute{}, r.start)
	case !isDictionary(cells[2].text):
		return r.draft.AddEdgeOfKind(e, "", r.costIn(cells[2]), r.start)
	}
	if err := r.readDictionary(cells[2]); err != nil {
		return err
	}
	return r.draft.AddDescribedEdge(e, r.attributes, r.start)
}

func isEdge(cells []cell) bool {
	if len(cells) < 2 || len(cells) > 3 || cells[0].text == "" || cells[1].text == "" || isArrow(cells[1]) {
		return false
	}
	return len(cells) == 2 || looksLikeCost(cells[2].text) || isDictionary(cells[2].text)
}

func (s *scanner) atEdge() bool { return isEdge(s.cells()) }

// isArrow keeps "1 -> 2" from being read as an edge that costs 2.
func isArrow(c cell) bool {
	switch c.text {
	case "->", "-->", "<-", "<->", "=>", "--", "-", "→", "|", ":":
		return !c.isQuoted
	}
	return false
}

// whyNoEdge returns the error for a line that fails isEdge.
func (s *scanner) whyNoEdge(cells []cell) error {
	separator := separatorNames[s.separator]
	switch {
	case len(cells) < 2 && !strings.Contains(s.text, string(s.separator)):
		return s.errorAt(s.start, "an edge needs two names with a space, a tab, a comma or a semicolon between them, and no brackets around them")
	case len(cells) < 2:
		return s.errorAt(s.start, "an edge needs two names, but this line has only one; in this file they are separated by %s", separator)
	case cells[0].text == "":
		return s.errorAt(cells[0].offset, "the name of a node is missing here")
	case cells[1].text == "":
		return s.errorAt(cells[1].offset, "the name of a node is missing here")
	case isArrow(cells[1]):
		return s.errorAt(cells[1].offset, "remove this %s; an edge is only two names, as in A B", scan.Quote(cells[1].text))
	case len(cells) > 3:
		const cause = "an edge is A B or A B COST, but this line has %d values; put quotes around a name that contains %s, or add a header that names the columns source and target"
		return s.errorAt(cells[3].offset, cause, len(cells), separator)
	case strings.ContainsAny(cells[2].text, "0123456789"):
		return s.errorAt(cells[2].offset, "the cost %s is not a plain number such as 3, -2.5 or 1e-3; write it without a unit", scan.Quote(cells[2].text))
	}
	return s.errorAt(cells[2].offset, "the cost %s is not a number such as 3, -2.5 or 1e-3; put quotes around a name that contains %s", scan.Quote(cells[2].text), separator)
}
