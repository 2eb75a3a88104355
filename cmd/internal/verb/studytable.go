package verb

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func decimal[T int | int64](number T) string { return strconv.FormatInt(int64(number), 10) }

func ratio(p study.Point) string { return fmt.Sprintf("%.2f", float64(p.M)/float64(p.N)) }

// writeTable writes the study for people.
func (s *Studied) writeTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(cells []string) { fmt.Fprintln(table, strings.Join(cells, "\t")+"\t") }
	anyFromRecurrence := false
	for i, family := range s.ByFamily() {
		if i > 0 {
			fmt.Fprintln(table)
		}
		fmt.Fprintln(table, s.familyHeading(family[0]))
		header := append([]string{"size", "n", "m", "m/n"}, s.Moves...)
		if s.Bounds != nil {
			header = append(header, "bound on n", "bound on m")
		}
		for _, m := range s.Methods {
			header = append(header, strings.ReplaceAll(m.Name, "_", " "))
		}
		if family[0].Seeds > 1 {
			header = append(header, "spread of n")
		}
		row(header)

		for _, p := range family {
			cells := s.sizeCells(p)
			for _, m := range s.Methods {
				mark := ""
				if m.IsPredicted(p) {
					mark = "*"
					anyFromRecurrence = true
				}
				cells = append(cells, mark+words.Abbreviate(m.Count(p)))
			}
			if p.Seeds > 1 {
				cells = append(cells, fmt.Sprintf("%d..%d", p.NMin, p.NMax))
			}
			row(cells)
		}
	}
	if anyFromRecurrence {
		fmt.Fprintln(table, "\n* from the recurrence; the other counts are from running the method")
	}
	return table.Flush()
}

func (s *Studied) familyHeading(p study.Point) string {
	heading := p.Family
	if p.Seeds > 1 {
		heading += fmt.Sprintf(" (the median of %d seeds)", p.Seeds)
	}
	if p.ExponentN != nil && p.ExponentM != nil {
		heading += fmt.Sprintf(": n grows as size^%.2f, m as size^%.2f", *p.ExponentN, *p.ExponentM)
	}
	return heading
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
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
