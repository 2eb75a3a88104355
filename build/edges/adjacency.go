package edges

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/graph"
)

// findAdjacency reports whether the lines have the form "A: B C". If they do, it sets the head to the first of them.
func (r *reader) findAdjacency() bool {
	lines := r.sample()
	var rows []scanner
	for _, line := range lines {
		if _, _, isRow := line.tail(); isRow {
			rows = append(rows, line)
		}
	}
	// One such line above others is a title, such as "Edges:".
	_, _, endsWithRow := lines[len(lines)-1].tail()
	if 2*len(rows) > len(lines) || 2*len(rows) == len(lines) && endsWithRow {
		r.head = rows[0].start
	}
	return r.head != noHead
}

// tail reads the name before the colon, and returns the offset after the colon.
func (s *scanner) tail() (name cell, end int, found bool) {
	name, end = s.wordAt(s.skipBlanks(s.start))
	if text, hasColon := strings.CutSuffix(name.text, ":"); hasColon && !name.isQuoted {
		name.text = text
		return name, end, text != "" && !strings.Contains(text, "{'") // as in a,b,{'weight': 3}
	}
	end = s.skipBlanks(end)
	isColon := end < s.end && s.text[end] == ':' && (end+1 == s.end || isBlank(s.text[end+1]))
	return name, end + 1, isColon
}

// wordAt reads a name, which may be in quotes, and returns the offset after it.
func (s *scanner) wordAt(i int) (word cell, end int) {
	if i < s.end && s.text[i] == '"' {
		if text, length := unquoteWord(s.text[i:s.end]); length > 0 {
			return cell{text, i, true}, i + length
		}
	}
	end = i
	for end < s.end && !isBlank(s.text[end]) {
		end++
	}
	return cell{s.text[i:end], i, false}, end
}

// readAdjacency goes through the lines twice, so that the nodes are numbered in the order of their own lines.
func (r *reader) readAdjacency() error {
	namesHaveCommas := false
	for ahead := r.scanner; !ahead.atEnd(); ahead.next() {
		name, _, isRow := ahead.tail()
		if !isRow {
			return r.errorAt(name.offset, "in an adjacency list, each line begins with a name, a colon and a space, as in A: B C")
		}
		if _, err := r.node(name); err != nil {
			return err
		}
		namesHaveCommas = namesHaveCommas || strings.Contains(name.text, ",")
	}
	for ; !r.atEnd(); r.next() {
		if err := r.addNeighbours(namesHaveCommas); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addNeighbours(namesHaveCommas bool) error {
	name, end, _ := r.tail()
	from, _ := r.draft.Names.Find(name.text)
	for i := r.skipBlanks(end); i < r.end && r.text[i] != '#' && !isClearComment(r.text[i:r.end]); i = r.skipBlanks(end) {
		var word cell
		word, end = r.wordAt(i)
		var err error
		switch {
		case word.isQuoted || r.isNode(word.text):
			err = r.addNeighbour(from, word)
		case word.text[0] == '"':
			err = r.errorAt(i, unclosedQuote)
		default:
			err = r.addTypedNeighbours(from, word, namesHaveCommas)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addTypedNeighbours is for a word that has no line of its own. It may be part of a list such as [B, C] or B,C.
func (r *reader) addTypedNeighbours(from graph.Vertex, word cell, namesHaveCommas bool) error {
	text := strings.TrimLeft(strings.TrimRight(word.text, ",;"), "[")
	if !strings.Contains(text, "[") {
		text = strings.TrimRight(text, "]")
	}
	partsNames := func(c rune) bool { return c == ',' && !namesHaveCommas }
	for name := range strings.FieldsFuncSeq(text, partsNames) {
		neighbour := cell{text: name, offset: word.offset}
		if err := r.checkIsNoCost(neighbour, r.draft.Names.Of(from)); err != nil {
			return err
		}
		if err := r.addNeighbour(from, neighbour); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addNeighbour(from graph.Vertex, name cell) error {
	to, err := r.node(name)
	if err != nil {
		return err
	}
	return r.draft.AddEdgeOfKind(draft.Edge{From: from, To: to}, "", draft.Attribute{}, name.offset)
}
