package option

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// ParseRange reads "A..B", or "A" for A..A.
func ParseRange(text string) (first, last int64, err error) {
	low, high, isRange := strings.Cut(text, "..")
	if !isRange {
		high = low
	}
	first, errFirst := strconv.ParseInt(strings.TrimSpace(low), 10, 64)
	last, errLast := strconv.ParseInt(strings.TrimSpace(high), 10, 64)
	if errFirst != nil || errLast != nil || first > last {
		return 0, 0, fmt.Errorf("%q is not a whole number, or a range from low to high such as 2..30", text)
	}
	return first, last, nil
}

// ParseOpenRange reads a range of counts, in which "A.." and "..B" leave an end open.
func ParseOpenRange(text string) (first, last int64, err error) {
	closed := strings.TrimSpace(text)
	if strings.HasPrefix(closed, "..") {
		closed = "0" + closed
	}
	if strings.HasSuffix(closed, "..") {
		closed += strconv.FormatInt(math.MaxInt64, 10)
	}
	first, last, err = ParseRange(closed)
	if err != nil || first < 0 {
		return 0, 0, fmt.Errorf("%q is not a count, or a range from low to high such as 3.. or 2..5", text)
	}
	return first, last, nil
}

var (
	lengthWithUnit = regexp.MustCompile(`^(\d+\.?\d*|\.\d+) *([a-z]+)$`)
	pointsPer      = map[string]float64{"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1}
)

// ParseLength returns a length such as "7cm" in points of 1/72 inch. TeX's own points are a
// little smaller, and a figure for it must not be wider than a \linewidth that was given in them.
func ParseLength(text string, forTeX bool) (float64, error) {
	match := lengthWithUnit.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil || pointsPer[match[2]] == 0 {
		return 0, fmt.Errorf("%q must be a number followed by cm, mm, in or pt, as in 7.5cm", text)
	}
	number, _ := strconv.ParseFloat(match[1], 64)
	if number == 0 {
		return 0, errors.New("it must be more than 0")
	}
	if forTeX && match[2] == "pt" {
		number *= 72 / 72.27
	}
	return number * pointsPer[match[2]], nil
}
