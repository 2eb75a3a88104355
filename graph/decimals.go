package graph

import (
	"strconv"
	"strings"
)

// MaxDecimals is the most decimal places that costs may have.
const MaxDecimals = 300

// Decimals returns the number of decimal places of every cost in the graph and its
// routes. With 2, a cost of 250 stands for 2.5. Costs stay whole so that sums are exact.
func (g *Graph) Decimals() int { return g.decimals }

// FormatCost writes a cost as the number that it stands for, with no exponent and no
// zeros after the last decimal.
func (g *Graph) FormatCost(cost int64) string {
	text := strconv.FormatInt(cost, 10)
	if g.decimals == 0 {
		return text
	}
	digits := strings.TrimPrefix(text, "-")
	sign := strings.TrimSuffix(text, digits)
	digits = strings.Repeat("0", max(g.decimals+1-len(digits), 0)) + digits
	point := len(digits) - g.decimals
	fraction := strings.TrimRight(digits[point:], "0")
	return sign + strings.TrimSuffix(digits[:point]+"."+fraction, ".")
}
