package scan

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// A span is a piece of one line, with the place it came from.
type span struct {
	text   string
	offset int // in the whole input, in bytes
	line   int
}

func (s span) slice(from, to int) span { return span{s.text[from:to], s.offset + from, s.line} }
func (s span) from(i int) span         { return s.slice(i, len(s.text)) }

func (s span) end() int { return s.offset + len(s.text) }

func (s span) trim(cutset string) span {
	s.text = strings.TrimRight(s.text, cutset)
	return s.from(len(s.text) - len(strings.TrimLeft(s.text, cutset)))
}

// unquote strips padding, and then one pair of quotes and the padding inside them.
func (s span) unquote() span {
	s = s.trim(" \t")
	if n := len(s.text); n >= 2 && s.text[0] == s.text[n-1] && strings.IndexByte(`"'`, s.text[0]) >= 0 {
		return s.slice(1, n-1).trim(" ")
	}
	return s
}

// An extent is a span without its text. A column has millions, and these are small and hold no pointer.
type extent struct{ offset, length, line int32 }

func (s span) extent() extent { return extent{int32(s.offset), int32(len(s.text)), int32(s.line)} }

func (e extent) in(text string) span {
	return span{text[e.offset : e.offset+e.length], int(e.offset), int(e.line)}
}

// separators are in order of precedence: a line has only the first that it holds.
const separators = "\t;, "

func separatorOf(line string) byte {
	for _, separator := range []byte(separators) {
		if strings.IndexByte(line, separator) >= 0 {
			return separator
		}
	}
	return ' '
}

func holdsSeparator(text string) bool { return strings.IndexByte(text, separatorOf(text)) >= 0 }

// cells splits a line at a separator. A run of spaces counts as one.
func (s span) cells(separator byte) iter.Seq[span] {
	return func(yield func(span) bool) {
		for start := 0; start <= len(s.text); {
			end := start
			for end < len(s.text) && s.text[end] != separator {
				end++
			}
			if (end > start || separator != ' ') && !yield(s.slice(start, end)) {
				return
			}
			start = end + 1
		}
	}
}

// bareCells is like cells, but returns each without its padding and quotes.
func (s span) bareCells(separator byte) (cells []span) {
	for cell := range s.cells(separator) {
		cells = append(cells, cell.unquote())
	}
	return cells
}

func (s span) characters() (characters []span) {
	for i, r := range s.text {
		characters = append(characters, s.slice(i, i+utf8.RuneLen(r)))
	}
	return characters
}
