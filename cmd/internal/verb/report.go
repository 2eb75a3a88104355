package verb

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// Reporting has the options of the verbs whose result is a table or a chart.
type Reporting struct {
	Format string       `key:"format" choices:"txt,jsonl,csv,svg,png,pdf" help:"the <format> to write (default from the extension of -o)"`
	Width  *option.Text `key:"width" help:"the <width> of the chart, as in 8cm, 3in or 200pt"`
}

// OutputFormat implements [Formatter].
func (r *Reporting) OutputFormat() string { return cmp.Or(r.Format, JSONLines) }

// A report has what a result needs to write itself.
type report struct {
	puzzle, format string
	// width is in points, or 0.
	width float64
	draw  func(w io.Writer, format string, width float64, result Result) error
}

func (r *Reporting) newReport(t *Task) (report, error) {
	made := report{puzzle: t.Kind.About().Name, format: r.OutputFormat(), draw: t.FrontEnd.DrawChart}
	if r.Width == nil {
		return made, nil
	}
	if !IsPicture(made.format) {
		return made, errors.New("--width is only for a chart; give -o a file that ends in .svg, .png or .pdf")
	}
	const narrowest, widest = 170, 2835 // 6 cm and 1 m
	width, err := option.ParseLength(string(*r.Width), false)
	if err == nil && (width < narrowest || width > widest) {
		err = errors.New("a chart can be from 6 cm to 100 cm wide")
	}
	if err != nil {
		return made, message.InOption("width", err)
	}
	made.width = width
	return made, nil
}

// A tabular result can be written in each format of [Reporting].
type tabular interface {
	Result
	writeText(io.Writer) error
	writeCSV(io.Writer) error
	WriteJSONLines(io.Writer) error
}

func (r report) write(w io.Writer, result tabular) error {
	switch r.format {
	case PlainText:
		return result.writeText(w)
	case "csv":
		return result.writeCSV(w)
	case JSONLines:
		return result.WriteJSONLines(w)
	}
	return r.draw(w, r.format, r.width, result)
}

// IsNo implements [Result].
func (report) IsNo() bool { return false }

// progressOfParts turns the progress of each part of a job into that of the whole, in percent.
func (t *Task) progressOfParts(parts int) func(part, done, total int) {
	return func(part, done, total int) {
		if t.FrontEnd.Progress != nil {
			t.FrontEnd.Progress(100*(part*total+done)/(parts*total), 100)
		}
	}
}

// parseSizes reads sizes and ranges with commas between them, and returns the sizes in order.
func parseSizes(text string, largest, most int) ([]int, error) {
	sizes := map[int]bool{}
	for part := range strings.SplitSeq(text, ",") {
		first, last, err := option.ParseRange(part)
		if err != nil {
			return nil, err
		}
		if first < 1 || last > int64(largest) {
			return nil, fmt.Errorf("%s is out of range; give sizes from 1 to %d", part, largest)
		}
		for size := first; size <= last && len(sizes) <= most; size++ {
			sizes[int(size)] = true
		}
		if len(sizes) > most {
			return nil, fmt.Errorf("give at most %d sizes", most)
		}
	}
	return slices.Sorted(maps.Keys(sizes)), nil
}

// parseDensities reads numbers with commas between them, and returns them in order.
func parseDensities(text string) (densities []float64, err error) {
	const most = 101
	for part := range strings.SplitSeq(text, ",") {
		part = strings.TrimSpace(part)
		density, err := strconv.ParseFloat(part, 64)
		if err != nil || !(0 <= density && density <= 1) {
			return nil, message.InOption("density", fmt.Errorf("%q must be a number from 0 to 1, with a decimal point, as in 0.3", part))
		}
		densities = append(densities, density)
	}
	if len(densities) > most {
		return nil, message.InOption("density", fmt.Errorf("give at most %d densities", most))
	}
	slices.Sort(densities)
	return slices.Compact(densities), nil
}

func decimal[T int | int64](number T) string { return strconv.FormatInt(int64(number), 10) }

// unrounded is for CSV. It is empty for nil.
func unrounded(number *float64) string {
	if number == nil {
		return ""
	}
	return strconv.FormatFloat(*number, 'g', -1, 64)
}

// A table is text for people, with its columns aligned to the right.
type table struct{ *tabwriter.Writer }

func newTable(w io.Writer) table {
	return table{tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)}
}

func (t table) row(cells ...string) { fmt.Fprintln(t, strings.Join(cells, "\t")+"\t") }
