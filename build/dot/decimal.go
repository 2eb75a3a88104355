package dot

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A decimal is the number digits · 10^exponent. Its digits have no 0 at the end of a fraction.
type decimal struct {
	digits   uint64
	exponent int32
	cut      bool // the text had more digits than fit
}

var one = decimal{digits: 1}

// These errors end a sentence that begins with the cost.
var (
	errNotANumber = errors.New("is not a number such as 3, 2.5 or 1e-3")
	errNegative   = errors.New("is negative; a cost must be 0 or more")
	errTooLarge   = errors.New("is larger than the limit of 2^63-1")
)

// maxDigits is the most that always fit a uint64.
const maxDigits = 19

func parseDecimal(text string) (decimal, error) {
	if whole, isShort := shortWhole(text); isShort {
		return decimal{digits: whole}, nil
	}
	text = strings.TrimPrefix(text, "+")
	length := numeralLength(text)
	if length == 0 || length+exponentLength(text[length:]) < len(text) {
		return decimal{}, errNotANumber
	}
	unsigned, negative := strings.CutPrefix(text[:length], "-")
	whole, fraction, _ := strings.Cut(unsigned, ".")
	written := strings.TrimLeft(whole+fraction, "0")
	digits := strings.TrimRight(written, "0")
	switch {
	case digits == "":
		return decimal{}, nil
	case negative:
		return decimal{}, errNegative
	}

	var d decimal
	if len(digits) > maxDigits {
		digits = strings.TrimRight(digits[:maxDigits], "0")
		d.cut = true
	}
	d.digits, _ = strconv.ParseUint(digits, 10, 64)
	d.exponent = int32(len(written) - len(digits) - len(fraction))
	if length < len(text) {
		// ParseInt gives the nearest that fits, and that is far beyond any cost too.
		exponent, _ := strconv.ParseInt(text[length+1:], 10, 30)
		d.exponent += int32(exponent)
	}
	if _, fits := d.units(0); !fits {
		return decimal{}, errTooLarge
	}
	return d, nil
}

// shortWhole reads what most costs are, in a fraction of the time.
func shortWhole(text string) (whole uint64, ok bool) {
	if text == "" || len(text) >= maxDigits || skipDigits(text, 0) < len(text) {
		return 0, false
	}
	whole, _ = strconv.ParseUint(text, 10, 64)
	return whole, true
}

// places returns the number of decimal places that d needs.
func (d decimal) places() int { return max(-int(d.exponent), 0) }

// units returns d · 10^places, rounded half up, and whether that fits an int64.
func (d decimal) units(places int) (units int64, fits bool) {
	digits := d.digits
	shift := int(d.exponent) + places
	for ; shift > 0 && digits > 0; shift-- {
		if digits > math.MaxInt64/10 {
			return 0, false
		}
		digits *= 10
	}
	for ; shift < 0 && digits > 0; shift++ {
		if shift == -1 {
			digits += 5
		}
		digits /= 10
	}
	return int64(digits), digits <= math.MaxInt64
}

// placesThatFit returns the most decimal places, up to those needed, with which a route
// can pay each of these costs and still have a total that fits an int64.
func placesThatFit(needed int, costs []decimal) int {
	for places := min(needed, graph.MaxDecimals); places > 0; places-- {
		if sumFits(costs, places) {
			return places
		}
	}
	return 0
}

func sumFits(costs []decimal, places int) bool {
	left := int64(math.MaxInt64)
	for _, cost := range costs {
		units, fits := cost.units(places)
		if !fits || units > left {
			return false
		}
		left -= units
	}
	return true
}

// approximate is good enough to tell the more expensive of two costs.
func (d decimal) approximate() float64 { return float64(d.digits) * math.Pow10(int(d.exponent)) }
