package scan

import (
	"strconv"
	"strings"
	"unicode"
)

// spell returns the text for a cell whose value changes from old to value, or stays the same.
func (w *rewriter) spell(c cell, old, value string) string {
	isIndex := w.order != "" && c.holdsNumber()
	switch {
	case isIndex && w.writesTiles:
		return w.literal(c, value)
	case value == old:
		return c.text
	case isIndex:
		index := strings.Index(w.order, value)
		w.lacksNumber = w.lacksNumber || index < 0 || index >= 10 && w.touchesDigit(c)
		return numberLike(c.text, index)
	case value == "." && !c.isBare:
		return w.blank
	case c.text != old && bitOf(c.text) != 0 && (value == "0" || value == "1"):
		return bitLike(c.text, value == "1")
	}
	if number, err := strconv.Atoi(value); err == nil && w.followsStyle && c.text != old && c.holdsNumber() {
		return numberLike(c.text, number)
	}
	return w.literal(c, value)
}

// literal writes a value as it is, with the escapes and the quotes that its place needs.
func (w *rewriter) literal(c cell, value string) string {
	needsQuotes := c.isBare && (w.order != "" || !isNumber(value))
	if w.isJSON {
		quoted := strconv.Quote(value)
		value = quoted[1 : len(quoted)-1]
	}
	if needsQuotes {
		return `"` + value + `"`
	}
	return value
}

// usualBlank returns "" if the table has an empty spreadsheet cell, " " if it has a space for a cell, and otherwise ".".
func (t *table) usualBlank() string {
	for _, row := range t.cells {
		for _, c := range row {
			if !c.isPadding && (c.text == "" || c.text == " ") {
				return c.text
			}
		}
	}
	return "."
}

// touchesDigit reports whether a cell is one of several digits side by side, and so cannot grow.
func (t *table) touchesDigit(c cell) bool {
	return c.offset > 0 && isDigit(t.text[c.offset-1]) || c.end() < len(t.text) && isDigit(t.text[c.end()])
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
