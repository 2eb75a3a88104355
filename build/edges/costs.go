package edges

import (
	"errors"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
)

// looksLikeCost is also true for some costs that are errors, such as nan.
func looksLikeCost(text string) bool {
	return decimal.IsNumber(text) || hasDecimalComma(text) || decimal.IsInfinity(strings.TrimPrefix(text, "-")) || strings.EqualFold(text, "nan")
}

func hasDecimalComma(text string) bool {
	return strings.Contains(text, ",") && decimal.IsNumber(strings.Replace(text, ",", ".", 1))
}

// These errors end a sentence that begins with the cost.
var (
	errCommaInDoubt = errors.New("could have a decimal comma or a comma between thousands; write it with a decimal point, or without the comma")
	errMixedSigns   = errors.New("does not have the same decimal sign as the costs above it; use only decimal points, and no sign between thousands")
)

func (r *reader) costIn(c cell) draft.Attribute {
	return r.withDecimalPoint(draft.Attribute{Key: "cost", Text: c.text, Offset: c.offset})
}

// withDecimalPoint turns 2,5 into 2.5. Spreadsheets write the comma in many countries.
func (r *reader) withDecimalPoint(cost draft.Attribute) draft.Attribute {
	var sign byte
	switch {
	case hasDecimalComma(cost.Text):
		sign = ','
	case strings.Contains(cost.Text, "."):
		sign = '.'
	default:
		return cost
	}
	switch {
	case r.decimalSign != 0 && r.decimalSign != sign:
		r.draft.RejectCost(cost.Key, cost.Text, cost.Offset, errMixedSigns)
	case r.decimalSign == 0 && sign == ',' && mayHaveThousands(cost.Text):
		r.draft.RejectCost(cost.Key, cost.Text, cost.Offset, errCommaInDoubt)
	}
	r.decimalSign = sign
	cost.Text = strings.Replace(cost.Text, ",", ".", 1)
	return cost
}

// mayHaveThousands is true for 1,250, but not for 0,125 or 1,25.
func mayHaveThousands(number string) bool {
	before, after, _ := strings.Cut(strings.TrimLeft(number, "+-"), ",")
	return len(after) == 3 && len(before) >= 1 && len(before) <= 3 && before[0] != '0'
}
