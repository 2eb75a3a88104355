package answer

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	lengthWithUnit = regexp.MustCompile(`^(\d+\.?\d*|\.\d+) *([a-z]+)$`)
	pointsPer      = map[string]float64{"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1}
)

// parseLength returns a length such as "7cm" in points of 1/72 inch. TeX's own points are a
// little smaller, and a figure for it must not be wider than a \linewidth that was given in them.
func parseLength(text string, forTeX bool) (float64, error) {
	match := lengthWithUnit.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil || pointsPer[match[2]] == 0 {
		return 0, fmt.Errorf("%q is not a number and one of the units cm, mm, in and pt, as in 7.5cm", text)
	}
	number, _ := strconv.ParseFloat(match[1], 64)
	if forTeX && match[2] == "pt" {
		number *= 72 / 72.27
	}
	return number * pointsPer[match[2]], nil
}
