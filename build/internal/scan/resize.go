package scan

import "strings"

// A list is the rows of a table, or the cells of a row.
type list struct {
	items []bounds
	// separator goes between two items, if the list has only one and so shows no separator to copy.
	separator string
}

// listEdits gives a list a new length. isSame reports whether the old and the new item at an index are equal.
// editItem returns the edits that turn an old item into a new one. An added item is an edited copy of its neighbour.
func (w *rewriter) listEdits(l list, length int, isSame func(int) bool, editItem func(old, next int) []edit) (edits []edit) {
	at := 0 // where items are added or removed
	for ; at < min(length, len(l.items)) && (!w.followsStyle || isSame(at)); at++ {
		edits = append(edits, editItem(at, at)...)
	}
	added := length - len(l.items)
	if added > 0 {
		neighbour := min(at, len(l.items)-1)
		texts := make([]string, added)
		for i := range texts {
			texts[i] = w.apply(editItem(neighbour, at+i), l.items[neighbour])
		}
		edits = append(edits, w.insertion(l, at, texts))
	}
	if added < 0 {
		edits = append(edits, w.removal(l, at, at-added))
	}
	for old := max(at, at-added); old < len(l.items); old++ {
		edits = append(edits, editItem(old, old+added)...)
	}
	return edits
}

// insertion puts new items before the item at an index, or at the end of the list.
func (w *rewriter) insertion(l list, at int, texts []string) edit {
	separator := w.separatorNear(l, at)
	text := strings.Join(texts, separator)
	if at < len(l.items) {
		return edit{bounds{l.items[at].from, l.items[at].from}, text + separator}
	}
	last := l.items[at-1]
	if tail := w.tail(last); strings.HasPrefix(separator, tail+w.lineEnd()) {
		end := w.linesOf(last).to // A comment on the last line stays on that line.
		return edit{bounds{end, end}, separator[len(tail):] + text + tail}
	}
	return edit{bounds{last.to, last.to}, separator + text}
}

// removal removes the items from one index up to another. At least one item must remain.
func (w *rewriter) removal(l list, first, end int) edit {
	block := bounds{l.items[first].from, l.items[end-1].to}
	lines := w.linesOf(block)
	// If the items have lines of their own, removing just those lines keeps the comments on the others.
	hasOwnLines := w.separatorNear(l, first) == w.lineBreak(block, block)
	switch {
	case hasOwnLines && lines.from > 0:
		return edit{bounds: bounds{lines.from - 1, lines.to}}
	case hasOwnLines && lines.to < len(w.text):
		return edit{bounds: bounds{0, lines.to + 1}}
	case end < len(l.items):
		return edit{bounds: bounds{block.from, l.items[end].from}}
	}
	return edit{bounds: bounds{l.items[first-1].to, block.to}}
}

// punctuation is what may stand between two cells or two rows, apart from comments and a table's rules.
const punctuation = separators + openers + closers + bars + "\"'\n"

// separatorNear returns the text between two items close to an index, without any comments.
func (w *rewriter) separatorNear(l list, at int) string {
	if len(l.items) == 1 {
		return l.separator
	}
	at = min(max(at, 1), len(l.items)-1)
	left, right := l.items[at-1], l.items[at]
	if gap := w.text[left.to:right.from]; strings.Contains(gap, "\n") && strings.Trim(gap, punctuation) != "" {
		return w.lineBreak(left, right)
	}
	return w.between(left.to, right.from)
}

// rowSeparator returns what would stand between a table's only row and a second one.
func (w *rewriter) rowSeparator(row bounds) string {
	before := strings.TrimSpace(w.text[:row.from])
	after := strings.TrimSpace(w.text[row.to:])
	if w.inLists && before != "" && after != "" { // The row has brackets or quotes around it.
		return after[:1] + ", " + before[len(before)-1:]
	}
	return w.lineBreak(row, row)
}

// lineBreak ends a line as that of one item ends, and begins the next as that of another begins.
func (w *rewriter) lineBreak(left, right bounds) string {
	return w.tail(left) + w.lineEnd() + w.between(w.linesOf(right).from, right.from)
}

// tail returns the punctuation that follows an item on its line.
func (w *rewriter) tail(item bounds) string {
	rest := w.text[item.to:w.linesOf(item).to]
	comment := strings.TrimLeft(rest, punctuation)
	tail := strings.TrimRight(rest[:len(rest)-len(comment)], " ")
	return w.between(item.to, item.to+len(tail))
}

// linesOf widens bounds to whole lines, without the last line's end.
func (w *rewriter) linesOf(b bounds) bounds {
	rest, _, _ := strings.Cut(w.text[b.to:], "\n")
	return bounds{strings.LastIndexByte(w.text[:b.from], '\n') + 1, b.to + len(rest)}
}

// lineEnd returns the first line end of the original text.
func (w *rewriter) lineEnd() string {
	if i := strings.IndexByte(w.text, '\n'); i >= 0 {
		return w.between(i, i+1)
	}
	return "\n"
}
