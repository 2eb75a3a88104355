package scan

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// This file reads one cell as a number. In a series that is strict, since a misread number gives a wrong answer.

// A cellError completes a sentence that begins with the cell.
type cellError string

func (f cellError) Error() string { return string(f) }

const (
	notANumber cellError = "is not a whole number"
	leftOut    cellError = "stands for cells that were not printed; save all of them, for example with numpy's savetxt"
)

var (
	negative = regexp.MustCompile(`^[-−]\d+$`)
	grouped  = regexp.MustCompile(`^\d{1,3}([.,' _]\d{3})+$`)
)

func (s *scanner) parseCell(cell string) (int64, error) {
	for _, minus := range []string{"-", "−"} {
		if digits, isNegative := strings.CutPrefix(cell, minus); isNegative && s.signed {
			number, err := parseNumber(digits, s.inList)
			return -number, err
		}
	}
	return parseNumber(cell, s.inList)
}

func parseNumber(cell string, inList bool) (int64, error) {
	digits, err := digitsOfFloat(cell, inList)
	switch {
	case err != nil:
		return 0, err
	case cell == "...":
		return 0, leftOut
	case digits != "" && strings.Trim(digits, "0123456789") == "":
	case negative.MatchString(digits):
		return 0, cellError("is negative; numbers must be 0 or more")
	case grouped.MatchString(cell):
		return 0, cellError("could be one number, a fraction or several; write whole numbers without thousands separators")
	default:
		return 0, notANumber
	}
	if len(digits) > 1 && digits[0] == '0' {
		return 0, cellError("has a leading zero; remove it, or the thousands separator before it")
	}
	number, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return 0, cellError("is larger than the limit of 2^63-1")
	}
	return number, nil
}

var scientific = regexp.MustCompile(`^(\d)(?:\.(\d*))?([eE])\+(\d\d)$`)

// digitsOfFloat returns the digits of a whole number that a program wrote as a float, or
// else the cell as it is. A list may have 5. in it. Elsewhere that could number a line.
func digitsOfFloat(cell string, inList bool) (string, error) {
	if whole, zeros, found := strings.Cut(cell, "."); found && strings.Trim(zeros, "0") == "" {
		// 1.000 could be a thousand.
		if len(zeros) != 3 && (zeros != "" || inList) {
			return whole, nil
		}
		return cell, nil
	}
	match := scientific.FindStringSubmatch(cell)
	if match == nil {
		return cell, nil
	}
	digits, letter := match[1]+match[2], match[3]
	length := 1 + 10*int(match[4][0]-'0') + int(match[4][1]-'0')
	if len(digits) >= length {
		if strings.Trim(digits[length:], "0") != "" {
			return "", notANumber
		}
		return digits[:length], nil
	}
	// In its lists numpy prints up to nine digits, and leaves out only zeros. Spreadsheets and printf round.
	if !inList || letter == "E" || length > 9 {
		return "", cellError("may have lost its last digits; save the numbers in full")
	}
	return digits + strings.Repeat("0", length-len(digits)), nil
}

// The rest is for grids, where a cell may be any text and so nothing is an error.

func isNumber(word string) bool {
	_, err := strconv.ParseFloat(word, 64)
	return err == nil && isDigit(word[len(word)-1]) && word[0] != '.'
}

// withoutPoint writes a whole number as that, even if a program has saved it as 2.0 or 2E+00.
func withoutPoint(cell string) string {
	if !strings.ContainsAny(cell, ".+") {
		return cell
	}
	if number, err := strconv.ParseFloat(cell, 64); err == nil && number == math.Trunc(number) && math.Abs(number) < 1<<53 {
		return strconv.FormatInt(int64(number), 10)
	}
	return cell
}

var bitAsFloat = regexp.MustCompile(`^[01]\.0*(e\+00)?$`)

// bitOf returns '0' or '1' for a cell that a program wrote as a float or a truth value, and otherwise 0.
func bitOf(cell string) byte {
	switch {
	case cell == "0.0" || cell == "1.0" || bitAsFloat.MatchString(cell): // The usual two are quicker so.
		return cell[0]
	case strings.EqualFold(cell, "false"):
		return '0'
	case strings.EqualFold(cell, "true"):
		return '1'
	}
	return 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
