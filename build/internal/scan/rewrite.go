package scan

import (
	"strconv"
	"strings"
	"unicode"
)

// A place is where one cell stands in the text.
type place struct {
	span
	// isBare says that it is an item of a list and has no quotes, as a number has none.
	isBare bool
}

// holdsNumber also accepts 2., as numpy prints it.
func (p place) holdsNumber() bool { return isNumber(strings.TrimSuffix(p.text, ".")) }

// Rewrite returns the grid's text with these rows in it, and changes only the cells that differ.
// The rows must be of the grid's size.
//
// own is the whole file, unless that has many levels. Then it is this level, and before and
// after are the text round it that belongs to no other. So the three of all levels make up the file.
func (f *GridFile) Rewrite(rows []string) (before, own, after string) {
	old := make([]string, len(f.Rows))
	for i, row := range f.Rows {
		old[i] = row.Cells
	}
	source := f.file.source
	first, start, end, last := f.file.shareOf(f.number)
	var text strings.Builder
	copied := start
	for _, edit := range f.edits(strings.Join(old, ""), strings.Join(rows, "")) {
		text.WriteString(source.between(copied, edit.offset))
		text.WriteString(edit.replacement)
		copied = edit.offset + len(edit.text)
	}
	text.WriteString(source.between(copied, end))
	before, own, after = source.between(first, start), text.String(), source.between(end, last)
	switch {
	case f.file.Len() == 1:
		own = source.orderMark + own
	case f.number == 0:
		before = source.orderMark + before
	}
	return before, own, after
}

// shareOf returns where a level begins and ends, and the same with the text round it.
func (f *LevelFile) shareOf(number int) (first, start, end, last int) {
	if f.Len() == 1 {
		return 0, 0, len(f.text), len(f.text)
	}
	endOf := func(level extent) int { return int(level.offset + level.length) }
	start, end = int(f.levels[number].offset), endOf(f.levels[number])
	if number > 0 {
		first = endOf(f.levels[number-1])
	}
	if number == len(f.levels)-1 {
		return first, start, end, len(f.text)
	}
	return first, start, end, end
}

type edit struct {
	span
	replacement string
}

// edits keeps numbers as numbers. If a new cell has none, all cells become characters, since no reader takes a mixture.
func (f *GridFile) edits(old, cells string) (edits []edit) {
	places := f.places()
	isIndex := func(p place) bool { return f.order != "" && p.holdsNumber() }
	hasNumbers := true
	for i, p := range places {
		index := strings.IndexByte(f.order, cells[i])
		fits := index >= 0 && (index < 10 || f.isSeparate(p))
		hasNumbers = hasNumbers && (cells[i] == old[i] || !isIndex(p) || fits)
	}
	for i, p := range places {
		switch {
		case isIndex(p) && !hasNumbers:
			edits = append(edits, edit{p.span, f.asCharacter(p, cells[i])})
		case cells[i] == old[i]:
		case isIndex(p):
			edits = append(edits, edit{p.span, numberLike(p.text, strings.IndexByte(f.order, cells[i]))})
		case bitOf(p.text) != 0 && (cells[i] == '0' || cells[i] == '1'):
			edits = append(edits, edit{p.span, bitLike(p.text, cells[i] == '1')})
		default:
			edits = append(edits, edit{p.span, f.asCharacter(p, cells[i])})
		}
	}
	return edits
}

// isSeparate reports whether no other digit touches a cell, so that it may grow.
func (f *GridFile) isSeparate(p place) bool {
	before, after := f.text[:p.offset], f.text[p.offset+len(p.text):]
	return (before == "" || !isDigit(before[len(before)-1])) && (after == "" || !isDigit(after[0]))
}

// places returns those of all cells, row after row.
func (f *GridFile) places() (places []place) {
	if f.file.only == nil {
		return placesInJSON(f.file.levels[f.number].in(f.text), f.order != "")
	}
	for _, row := range f.Rows {
		for i := range len(row.Cells) {
			at := extent{offset: int32(row.offset + i), length: 1}
			if row.offsets != nil {
				at = extent{offset: row.offsets[i], length: row.lengths[i]}
			}
			p := place{span: at.in(f.text)}
			isLiteral := p.holdsNumber() || bitOf(p.text) != 0
			p.isBare = f.inLists && row.offsets != nil && isLiteral && !f.followsQuote(p)
			places = append(places, p)
		}
	}
	return places
}

func (f *GridFile) followsQuote(p place) bool {
	return strings.IndexByte(`"'`, f.text[p.offset-1]) >= 0
}

func (f *GridFile) asCharacter(p place, cell byte) string {
	text := string(rune(cell))
	if f.file.only == nil { // JSON needs some characters escaped.
		quoted := strconv.Quote(text)
		text = quoted[1 : len(quoted)-1]
	}
	if p.isBare && (f.order != "" || !isDigit(cell)) {
		return `"` + text + `"`
	}
	return text
}

// numberLike writes a whole number in the way of another, such as 2.0 or 2.00e+00.
func numberLike(old string, number int) string {
	mantissa, _, isScientific := strings.Cut(strings.ToLower(old), "e")
	_, fraction, hasPoint := strings.Cut(mantissa, ".")
	switch {
	case isScientific:
		return strconv.FormatFloat(float64(number), old[len(mantissa)], len(fraction), 64)
	case hasPoint:
		return strconv.Itoa(number) + "." + fraction
	}
	return strconv.Itoa(number)
}

// bitLike writes a bit in the way of another, such as 1.0 or True.
func bitLike(old string, bit bool) string {
	word := strconv.FormatBool(bit)
	switch {
	case isDigit(old[0]) && bit:
		return "1" + old[1:]
	case isDigit(old[0]):
		return "0" + old[1:]
	case old == strings.ToUpper(old):
		return strings.ToUpper(word)
	case unicode.IsUpper(rune(old[0])):
		return strings.ToUpper(word[:1]) + word[1:]
	}
	return word
}
