package shape

import (
	"strings"
	"unicode"
)

// Baseline is how far a text's baseline lies below the middle of its capitals, as a share of its size.
const Baseline = 0.35

// LineSpacing is the distance between two lines of text, as a multiple of its size.
const LineSpacing = 1.25

// Label returns a text whose capitals are centred on the height of at.
func Label(at Point, text string, size float64, anchor Anchor, color Color) Shape {
	return Shape{Form: Text, Points: []Point{at.Offset(0, -Baseline*size)}, Text: text, Size: Round(size), Anchor: anchor, Fill: color}
}

// Paragraph writes lines one below the other.
func Paragraph(topLeft Point, lines []string, size float64, color Color, class string) (shapes []Shape) {
	for i, line := range lines {
		at := topLeft.Offset(0, -(float64(i)+0.5)*LineSpacing*size)
		shapes = append(shapes, Label(at, line, size, Left, color).As(class))
	}
	return shapes
}

// TextWidth estimates a text's width. It errs on the wide side, because Graphviz
// and browsers choose their own sans-serif font.
func TextWidth(text string, size float64) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ,.:;'|!ijlI", r):
			ems += 0.32
		case strings.ContainsRune("frt-()", r):
			ems += 0.41
		case strings.ContainsRune("mwMW@%", r) || r >= 0x2E80:
			ems += 1
		case unicode.IsUpper(r) || unicode.IsSymbol(r):
			ems += 0.78
		default:
			ems += 0.63
		}
	}
	return ems * size
}

// Shorten cuts a text that is wider than this, and ends it with an ellipsis.
func Shorten(width float64, text string, size float64) string {
	if TextWidth(text, size) <= width {
		return text
	}
	kept := ""
	for _, r := range text {
		if TextWidth(kept+string(r)+"…", size) > width {
			break
		}
		kept += string(r)
	}
	return kept + "…"
}

// OneLine replaces control characters with spaces. They have no glyph, XML forbids
// most of them, and some change the direction of all the text after them.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text)
}

// BreakLines fills lines of this width with the words of a text.
func BreakLines(width float64, text string, size float64) (lines []string) {
	for word := range strings.SplitSeq(text, " ") {
		if last := len(lines) - 1; last >= 0 && TextWidth(lines[last]+" "+word, size) <= width {
			lines[last] += " " + word
			continue
		}
		for letters := []rune(word); ; {
			fit := len(letters)
			for fit > 1 && TextWidth(string(letters[:fit]), size) > width {
				fit--
			}
			lines = append(lines, string(letters[:fit]))
			letters = letters[fit:]
			if len(letters) == 0 {
				break
			}
		}
	}
	return lines
}
