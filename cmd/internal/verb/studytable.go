package verb

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func ratio(p study.Point) string { return fmt.Sprintf("%.2f", float64(p.M)/float64(p.N)) }

// writeText writes a table for each family, and then explains the marks in them.
func (s *Studied) writeText(w io.Writer) error {
	table := newTable(w)
	for i, family := range s.ByFamily() {
		if i > 0 {
			fmt.Fprintln(table)
		}
		fmt.Fprintln(table, s.familyHeading(family))
		header, cellsOf := s.sizeHeader(), s.sizeCells
		if family[0].IsRandom {
			header, cellsOf = []string{"size", "seeds", "mean n", "mean m", "range of n", "solvable"}, sampleCells
		}
		for _, m := range s.Methods {
			header = append(header, strings.ReplaceAll(m.Name, "_", " "))
		}
		table.row(header...)
		for _, p := range family {
			table.row(slices.Concat(cellsOf(p), s.methodCells(p))...)
		}
	}
	if notes := s.footnotes(); notes != nil {
		fmt.Fprintln(table, "\n"+strings.Join(notes, "\n"))
	}
	return table.Flush()
}

func (s *Studied) footnotes() (notes []string) {
	if slices.ContainsFunc(s.Points, func(p study.Point) bool { return p.Seeds > 1 }) {
		notes = append(notes, "± gives the 95% confidence interval of a mean")
	}
	if notes != nil && s.Methods != nil {
		notes = append(notes, "For a random family, the operations are those of the puzzle with the median n")
	}
	if slices.ContainsFunc(s.Points, study.Point.FromRecurrence) {
		notes = append(notes, "* from the recurrence; the other counts are from running the method")
	}
	return notes
}

func (s *Studied) familyHeading(family []study.Point) string {
	p := family[0]
	name := p.Family
	if p.Density != nil {
		name += fmt.Sprintf(" at density %g", *p.Density)
	}
	switch {
	case len(family) == 1:
		return name
	case len(family) == 2 && family[1].Size < 2*p.Size && p.GrowthN == study.Power && p.GrowthM == study.Power:
		return fmt.Sprintf("%s: n has the slope %.2f and m %.2f, but two sizes so close together show no law", name, *p.ExponentN, *p.ExponentM)
	case p.GrowthN == study.Power && p.GrowthM == study.Power:
		return fmt.Sprintf("%s: n grows as size^%.2f, m as size^%.2f", name, *p.ExponentN, *p.ExponentM)
	case p.GrowthN == study.Bounded && p.Family == s.BoundedFamily:
		return name + ": the means of n and m are proved to stay below a constant"
	case p.GrowthN == study.Unclear && p.GrowthM == study.Unclear:
		return name + ": these sizes show no clear law of growth"
	}
	return fmt.Sprintf("%s: n %s, and m %s", name, describeGrowth(p.GrowthN, p.ExponentN), describeGrowth(p.GrowthM, p.ExponentM))
}

func describeGrowth(growth study.Growth, exponent *float64) string {
	switch growth {
	case study.Power:
		return fmt.Sprintf("grows as size^%.2f", *exponent)
	case study.Bounded:
		return "levels off"
	}
	return "follows no clear law"
}

func sampleCells(p study.Point) []string {
	solvable := "no goal"
	if p.Solvable != nil {
		solvable = fmt.Sprintf("%.1f%%", 100**p.Solvable)
	}
	spread := fmt.Sprintf("%d..%d", p.NMin, p.NMax)
	return []string{decimal(p.Size), decimal(p.Seeds), withMargin(p.NMean, p.NInterval), withMargin(p.MMean, p.MInterval), spread, solvable}
}

func withMargin(mean float64, interval *study.Interval) string {
	if interval == nil {
		return fmt.Sprintf("%.1f", mean)
	}
	margin, digits := interval[1]-mean, 1
	for digits < 4 && 0 < margin && margin < math.Pow10(-digits) {
		digits++
	}
	return fmt.Sprintf("%.*f ± %.*f", digits, mean, digits, margin)
}

func (s *Studied) methodCells(p study.Point) (cells []string) {
	for _, m := range s.Methods {
		mark := ""
		if m.IsPredicted(p) {
			mark = "*"
		}
		cells = append(cells, mark+words.Abbreviate(m.Count(p)))
	}
	return cells
}

func (s *Studied) sizeHeader() []string {
	header := append([]string{"size", "n", "m", "m/n"}, s.Moves...)
	if s.Bounds == nil {
		return header
	}
	return append(header, "bound on n", "bound on m")
}

func (s *Studied) sizeCells(p study.Point) []string {
	cells := []string{decimal(p.Size), decimal(p.N), decimal(p.M), ratio(p)}
	for _, move := range s.Moves {
		cells = append(cells, decimal(p.Kinds[move]))
	}
	if s.Bounds == nil {
		return cells
	}
	return append(cells, decimal(*p.BoundN), decimal(*p.BoundM))
}

// writeCSV writes a header and a row for each point, with every count in full.
func (s *Studied) writeCSV(w io.Writer) error {
	header := append([]string{"family", "size", "n", "m", "m_per_n"}, words.Map(s.Moves, export.SpreadsheetText)...)
	if s.Bounds != nil {
		header = append(header, "bound_n", "bound_m")
	}
	header = append(header, "seeds", "n_min", "n_max", "m_min", "m_max", "exponent_n", "exponent_m")
	for _, m := range s.Methods {
		header = append(header, m.Name)
	}
	if s.Methods != nil {
		header = append(header, "calls_counted")
	}
	header = append(header, "density", "n_mean", "n_ci_low", "n_ci_high", "m_mean", "m_ci_low", "m_ci_high", "solvable", "growth_n", "growth_m")

	rows := [][]string{header}
	for _, p := range s.Points {
		row := append([]string{p.Family}, s.sizeCells(p)...)
		row = append(row, decimal(p.Seeds), decimal(p.NMin), decimal(p.NMax), decimal(p.MMin), decimal(p.MMax))
		for _, exponent := range []*float64{p.ExponentN, p.ExponentM} {
			row = append(row, "")
			if exponent != nil {
				row[len(row)-1] = fmt.Sprintf("%.2f", *exponent)
			}
		}
		for _, m := range s.Methods {
			row = append(row, m.Count(p))
		}
		if s.Methods != nil {
			row = append(row, strconv.FormatBool(!p.FromRecurrence()))
		}
		row = slices.Concat(row, []string{unrounded(p.Density)}, meanCells(p.NMean, p.NInterval), meanCells(p.MMean, p.MInterval))
		row = append(row, unrounded(p.Solvable), string(p.GrowthN), string(p.GrowthM))
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func meanCells(mean float64, interval *study.Interval) []string {
	if interval == nil {
		return []string{unrounded(&mean), "", ""}
	}
	return []string{unrounded(&mean), unrounded(&interval[0]), unrounded(&interval[1])}
}
