package chart

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

// An axis has a label and a scale. On a logarithmic one we plot the logarithms
// themselves, because gonum's log scale cannot take counts that pass 10^308.
type axis struct {
	label string
	isLog bool
	// isWhole keeps the ticks of a linear axis at whole numbers.
	isWhole bool
	// from and to are placed values that it must show, even if the data do not go so far. They may be nil.
	from, to *float64
}

// countAxis is logarithmic, and begins at 1.
func countAxis(label string) axis { return axis{label: label, isLog: true, from: new(0.0)} }

func (a axis) place(value float64) float64 {
	if a.isLog {
		return math.Log10(value)
	}
	return value
}

func (a axis) setUp(drawn *plot.Axis, em vg.Length) {
	drawn.Label.Text = a.label
	drawn.Label.TextStyle.Font = sans(em)
	drawn.Tick.Label.Font = sans(0.95 * em)
	drawn.Tick.Length = 0.5 * em
	drawn.Padding = 0.3 * em
	drawn.Tick.Marker = plot.TickerFunc(a.roundNumbers)
	if a.isLog {
		drawn.Tick.Marker = plot.TickerFunc(powersOfTen)
	}
}

// fit sets the range, once all data have been added. It gives an axis with a single value some length.
func (a axis) fit(drawn *plot.Axis) {
	if drawn.Min > drawn.Max {
		drawn.Min, drawn.Max = 0, 0
	}
	low, high := drawn.Min, drawn.Max
	margin := 0.02 * (high - low)
	if a.isLog && high-low < 0.4 || high == low {
		margin = 0.25
	}
	drawn.Min, drawn.Max = low-margin, high+margin
	if a.from != nil {
		drawn.Min = min(low, *a.from)
	}
	if a.to != nil {
		drawn.Max = max(high, *a.to)
	}
}

// mostTicks still fit on a chart of 6 cm.
const mostTicks = 8

// roundStep returns the smallest of 1, 2 or 5 times a power of ten that needs no more than mostTicks for a length.
func roundStep(length float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(length / mostTicks))))
	for _, digit := range []float64{1, 2, 5} {
		if length/(digit*power) <= mostTicks {
			return digit * power
		}
	}
	return 10 * power
}

func (a axis) roundNumbers(low, high float64) (ticks []plot.Tick) {
	step := roundStep(high - low)
	if a.isWhole {
		step = max(step, 1)
	}
	for i := math.Ceil(low / step); i*step <= high+step/1e6; i++ {
		ticks = append(ticks, plot.Tick{Value: min(i*step, high), Label: fmt.Sprintf("%.6g", i*step+0)})
	}
	return ticks
}

// powersOfTen labels an axis of logarithms: by 1, 2, 5 if it is short, and else by some of the powers.
func powersOfTen(low, high float64) (ticks []plot.Tick) {
	step, digits := max(roundStep(high-low), 1), []float64{1}
	if high-low <= 2.6 {
		digits = []float64{1, 2, 5}
	}
	for power := int(step * math.Floor(low/step)); float64(power) <= high; power += int(step) {
		for _, digit := range digits {
			tick := plot.Tick{Value: float64(power) + math.Log10(digit), Label: fmt.Sprintf("%ge%d", digit, power)}
			if power == 0 || -4.5 < low && high < 6 {
				tick.Label = fmt.Sprintf("%.6g", digit*math.Pow10(power))
			}
			if low <= tick.Value && tick.Value <= high {
				ticks = append(ticks, tick)
			}
		}
	}
	return ticks
}
