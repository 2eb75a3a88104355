package verb

import (
	"encoding/csv"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/census"
)

// A CensusList has a census for each size.
type CensusList struct {
	Censuses []*census.Census
	report
}

func (l *CensusList) Write(w io.Writer) error { return l.write(w, l) }

type censusFields struct {
	Puzzle   string        `json:"puzzle"`
	Width    int           `json:"width"`
	Height   int           `json:"height"`
	StartRow int           `json:"start_row"`
	Density  float64       `json:"density"`
	Worlds   string        `json:"worlds"`
	MeanN    float64       `json:"mean_n"`
	MeanM    float64       `json:"mean_m"`
	Crosses  float64       `json:"crosses"`
	MaxN     int           `json:"max_n"`
	MaxM     int           `json:"max_m"`
	Table    []entryFields `json:"table,omitempty"`
}

type entryFields struct {
	N      int    `json:"n"`
	M      int    `json:"m"`
	Worlds string `json:"worlds"`
}

// lines returns one for each size and density.
func (l *CensusList) lines() (lines []censusFields) {
	for _, c := range l.Censuses {
		var table []entryFields
		for _, entry := range c.Table {
			table = append(table, entryFields{entry.N, entry.M, entry.Worlds.String()})
		}
		for _, means := range c.Means {
			lines = append(lines, censusFields{
				Puzzle: l.puzzle, Width: c.Width, Height: c.Height, StartRow: c.StartRow, Density: means.Density, Worlds: c.Worlds.String(),
				MeanN: means.N, MeanM: means.M, Crosses: means.Crosses, MaxN: c.MaxN, MaxM: c.MaxM, Table: table,
			})
		}
	}
	return lines
}

func (l *CensusList) WriteJSONLines(w io.Writer) error {
	for _, line := range l.lines() {
		if err := WriteJSONLine(w, line); err != nil {
			return err
		}
	}
	return nil
}

// writeCSV writes the tables if there are any, and otherwise the means.
func (l *CensusList) writeCSV(w io.Writer) error {
	if l.Censuses[0].Table != nil {
		return l.writeTablesAsCSV(w)
	}
	rows := [][]string{{"width", "height", "density", "worlds", "mean_n", "mean_m", "crosses", "max_n", "max_m"}}
	for _, line := range l.lines() {
		rows = append(rows, []string{
			decimal(line.Width), decimal(line.Height), unrounded(&line.Density), line.Worlds,
			unrounded(&line.MeanN), unrounded(&line.MeanM), unrounded(&line.Crosses), decimal(line.MaxN), decimal(line.MaxM),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (l *CensusList) writeTablesAsCSV(w io.Writer) error {
	rows := [][]string{{"width", "height", "n", "m", "worlds"}}
	for _, c := range l.Censuses {
		for _, entry := range c.Table {
			rows = append(rows, []string{decimal(c.Width), decimal(c.Height), decimal(entry.N), decimal(entry.M), entry.Worlds.String()})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (l *CensusList) writeText(w io.Writer) error {
	table := newTable(w)
	fmt.Fprintf(table, "All worlds with the start on 1,%d\n", l.Censuses[0].StartRow)
	table.row("size", "worlds", "density", "mean n", "mean m", "crosses", "largest n", "largest m")
	for _, line := range l.lines() {
		size, worlds := fmt.Sprintf("%d×%d", line.Width, line.Height), fmt.Sprintf("2^%d", line.Width*line.Height-2)
		meanN, meanM, crosses := fmt.Sprintf("%.5f", line.MeanN), fmt.Sprintf("%.5f", line.MeanM), fmt.Sprintf("%#.3g", line.Crosses)
		if line.Crosses == 0 && 0 < line.Density && line.Density < 1 {
			crosses = "< 1e-300"
		}
		table.row(size, worlds, unrounded(&line.Density), meanN, meanM, crosses, decimal(line.MaxN), decimal(line.MaxM))
	}
	for _, c := range l.Censuses {
		if c.Table == nil {
			continue
		}
		fmt.Fprintf(table, "\nThe worlds of %d×%d, by n and m\n", c.Width, c.Height)
		table.row("n", "m", "worlds")
		for _, entry := range c.Table {
			table.row(decimal(entry.N), decimal(entry.M), entry.Worlds.String())
		}
	}
	return table.Flush()
}
