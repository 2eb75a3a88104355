package verb

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// Largest finds the puzzle of some size that has the largest graph.
type Largest struct {
	Sizes   option.Text `key:"size" default:"10" help:"the <number> of stones or cells, or the side of a world; or several, as in 10,20 or 2..14"`
	Measure string      `key:"measure" default:"n" choices:"n,m" help:"the <count> to make large: vertices or edges"`
	Effort  int         `key:"effort" default:"1" min:"1" max:"100" help:"search this <number> of times as long"`
	Seed    uint64      `key:"seed" default:"1" help:"change this <number> to get a different search"`
	Reporting
}

func (*Largest) About() About {
	return About{Name: "largest", Job: kind.Study, Needs: kind.Is[kind.Maximizer]}
}

// Adapt implements [Adapter].
func (v *Largest) Adapt(options option.List, _ kind.Kind) option.List {
	options.For(&v.Format).Help = "the <format> to write, where txt is the puzzle itself (default from the extension of -o)"
	return options
}

// Answer returns a [*RecordList].
func (v *Largest) Answer(ctx context.Context, t *Task) (Result, error) {
	report, err := v.newReport(t)
	if err != nil {
		return nil, err
	}
	const most = 100
	sizes, err := parseSizes(string(v.Sizes), math.MaxInt32, most)
	if err != nil {
		return nil, message.InOption("size", err)
	}
	if len(sizes) > 1 && report.format == PlainText {
		return nil, errors.New("a .txt file holds one puzzle, so give one size; for several, use .csv or .jsonl")
	}
	list := &RecordList{Measure: largest.Measure(v.Measure), Subject: familiesOf(t.Kind).Subject, report: report}
	list.Records, err = v.search(ctx, t, sizes)
	if err != nil {
		return nil, err
	}
	if IsPicture(report.format) {
		list.Families = studyFixedFamilies(ctx, t, sizes)
	}
	return list, ctx.Err()
}

// search begins with the last size, so that one which is too large is rejected at once.
func (v *Largest) search(ctx context.Context, t *Task, sizes []int) (records []Record, err error) {
	progress := t.progressOfParts(len(sizes))
	for _, size := range slices.Backward(sizes) {
		options := largest.Options{Size: size, Measure: largest.Measure(v.Measure), Effort: v.Effort, Seed: v.Seed}
		options.Progress = func(done, total int) { progress(len(records), done, total) }
		found, err := t.Kind.(kind.Maximizer).Largest(ctx, options, t.BuildLimits())
		if err != nil {
			return nil, err
		}
		records = append(records, Record{found, familiesOf(t.Kind).Text(found.Puzzle)})
	}
	slices.Reverse(records)
	return records, nil
}

// studyFixedFamilies measures those that are not random, up to the last size. They are
// only the background of a chart, so one that the rules reject is left out.
func studyFixedFamilies(ctx context.Context, t *Task, sizes []int) (measured [][]study.Point) {
	subject := familiesOf(t.Kind).Subject
	for _, family := range subject.Families {
		plan := study.Plan{Families: []string{family.Name}}
		for size := sizes[len(sizes)-1]; size >= max(family.MinSize, min(sizes[0], 4)); size = size * 3 / 4 {
			plan.Sizes = append(plan.Sizes, size)
		}
		if family.Random || plan.Sizes == nil {
			continue
		}
		// Between its own sizes, the line of a family could seem to pass a record.
		first, _ := slices.BinarySearch(sizes, family.MinSize)
		plan.Sizes = append(plan.Sizes, sizes[first:]...)
		if s, err := subject.Run(ctx, plan, t.BuildLimits()); err == nil {
			measured = append(measured, s.Points)
		}
	}
	return measured
}

// A Record is the largest puzzle that was found for one size.
type Record struct {
	*largest.Result
	// Text is the puzzle as a file would hold it.
	Text string
}

// A RecordList has a record for each size, the smallest first.
type RecordList struct {
	Measure largest.Measure
	Records []Record
	Subject *study.Subject
	// Families is filled in only for a chart.
	Families [][]study.Point
	report
}

func (l *RecordList) Write(w io.Writer) error { return l.write(w, l) }

func (l *RecordList) writeText(w io.Writer) error {
	_, err := io.WriteString(w, l.Records[0].Text)
	return err
}

func (l *RecordList) WriteJSONLines(w io.Writer) error {
	type recordFields struct {
		Puzzle  string          `json:"puzzle"`
		Size    int             `json:"size"`
		Measure largest.Measure `json:"measure"`
		N       int64           `json:"n"`
		M       int64           `json:"m"`
		Text    string          `json:"text"`
		Bound   *int64          `json:"bound"`
		Proved  bool            `json:"proved"`
	}
	for _, r := range l.Records {
		if err := WriteJSONLine(w, recordFields{l.puzzle, r.Size, l.Measure, r.N, r.M, r.Text, r.Bound, r.Proved}); err != nil {
			return err
		}
	}
	return nil
}

func (l *RecordList) writeCSV(w io.Writer) error {
	rows := [][]string{{"size", "measure", "n", "m", "bound", "proved", "text"}}
	for _, r := range l.Records {
		bound := ""
		if r.Bound != nil {
			bound = decimal(*r.Bound)
		}
		text := strings.TrimSuffix(r.Text, "\n")
		rows = append(rows, []string{decimal(r.Size), string(l.Measure), decimal(r.N), decimal(r.M), bound, strconv.FormatBool(r.Proved), text})
	}
	return csv.NewWriter(w).WriteAll(rows)
}
