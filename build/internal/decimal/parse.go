package decimal

import (
	"errors"
	"strconv"
	"strings"
)

// These errors end a sentence that begins with the cost.
var (
	ErrNotANumber = errors.New("is not a number such as 3, -2.5 or 1e-3")
	errTooLarge   = errors.New("is larger than the limit of 2^63-1")
	errTooSmall   = errors.New("is less than the limit of -(2^63-1)")
)

// Parse reads a number with an optional sign, decimal point and exponent.
func Parse(text string) (Number, error) {
	unsigned, negative := cutSign(text)
	n, isPlain := parsePlain(unsigned)
	if isPlain {
		n.negative = negative && !n.IsZero()
		return n, nil
	}
	n, isNumber := parseAny(unsigned)
	n.negative = negative && !n.IsZero()
	switch _, fits := n.Units(0); {
	case !isNumber:
		return Number{}, ErrNotANumber
	case !fits && negative:
		return Number{}, errTooSmall
	case !fits:
		return Number{}, errTooLarge
	}
	return n, nil
}

func cutSign(text string) (unsigned string, negative bool) {
	if text != "" && (text[0] == '-' || text[0] == '+') {
		return text[1:], text[0] == '-'
	}
	return text, false
}

// parsePlain reads what most costs are, such as 12 or 0.25, without allocating memory.
func parsePlain(text string) (n Number, ok bool) {
	if text == "" || text == "." || len(text) >= maxDigits {
		return n, false
	}
	hasPoint := false
	for i, c := range []byte(text) {
		switch {
		case '0' <= c && c <= '9':
			n.digits = 10*n.digits + uint64(c-'0')
		case c == '.' && !hasPoint:
			hasPoint = true
			n.exponent = int32(i + 1 - len(text))
		default:
			return n, false
		}
	}
	for n.exponent < 0 && n.digits%10 == 0 {
		n.digits /= 10
		n.exponent++
	}
	return n, true
}

func parseAny(text string) (n Number, ok bool) {
	exponentText := "0"
	if i := strings.IndexAny(text, "eE"); i >= 0 {
		text, exponentText = text[:i], text[i+1:]
	}
	whole, fraction, _ := strings.Cut(text, ".")
	written := whole + fraction
	exponentDigits, _ := cutSign(exponentText)
	if !areDigits(written) || !areDigits(exponentDigits) {
		return n, false
	}
	written = strings.TrimLeft(written, "0")
	digits := strings.TrimRight(written, "0")
	if digits == "" {
		return n, true
	}
	if len(digits) > maxDigits {
		digits = strings.TrimRight(digits[:maxDigits], "0")
		n.cut = true
	}
	n.digits, _ = strconv.ParseUint(digits, 10, 64)
	// ParseInt gives the nearest that fits, and that is far beyond any cost too.
	exponent, _ := strconv.ParseInt(exponentText, 10, 30)
	n.exponent = int32(len(written)-len(digits)-len(fraction)) + int32(exponent)
	return n, true
}

func areDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// IsNumber reports whether a text is written as a number, however large.
func IsNumber(text string) bool {
	_, err := Parse(text)
	return err != ErrNotANumber
}

// IsInfinity knows how Python, R, Java, JavaScript and C print it. It is false for minus infinity.
func IsInfinity(text string) bool {
	if text == "" || '0' <= text[0] && text[0] <= '9' {
		return false
	}
	text = strings.TrimPrefix(text, "+")
	return strings.EqualFold(text, "inf") || strings.EqualFold(text, "infinity") || text == "∞"
}
