package verb

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Study measures how n and m grow with the size of a puzzle.
type Study struct {
	Families option.Names `key:"family" help:"study only these <families>, separated by commas (default all except exercise)"`
	Sizes    *option.Text `key:"sizes" help:"the <sizes> to measure, as in 10,100 or 2..30"`
	Seeds    int          `key:"seeds" default:"5" min:"1" max:"1000" help:"the <number> of puzzles to generate for each size of a random family"`
	Randomness
	Format string `key:"format" choices:"txt,jsonl,csv,svg,png,pdf" help:"the <format> to write (default from the extension of -o)"`
}

func (*Study) About() About {
	return About{Name: "study", Job: kind.Study, Needs: kind.Is[kind.Generator]}
}

// Adapt implements [Adapter].
func (v *Study) Adapt(options option.List, k kind.Kind) option.List {
	options.For(&v.Seed).Help = "the <seed> of the first random puzzle; the others use the numbers after it"
	families := familiesOf(k)
	if families == nil {
		return options
	}
	options.For(&v.Families).Suggestions = families.FamilyNames()
	options.For(&v.Sizes).Default = strings.Join(words.Map(families.Sizes, strconv.Itoa), ",")
	if families.DensityFamily == "" {
		return options.Without(&v.Density)
	}
	return options
}

// OutputFormat implements [Formatter].
func (v *Study) OutputFormat() string { return cmp.Or(v.Format, JSONLines) }

// Answer returns a [*Studied].
func (v *Study) Answer(ctx context.Context, t *Task) (_ Result, err error) {
	families := familiesOf(t.Kind)
	plan := study.Plan{Families: words.Map(v.Families, strings.ToLower), Seeds: v.Seeds, Recipe: v.recipe(), Progress: t.FrontEnd.Progress}
	if v.Sizes != nil {
		plan.Sizes, err = parseSizes(string(*v.Sizes), families.MaxSize)
	}
	if err != nil {
		return nil, message.InOption("sizes", err)
	}
	measured, err := families.Run(ctx, plan, t.BuildOptions())
	return &Studied{measured, t.Kind.About().Name, v.OutputFormat(), t.FrontEnd.DrawChart}, err
}

// parseSizes reads sizes and ranges with commas between them, and returns the sizes in order.
func parseSizes(text string, largest int) ([]int, error) {
	const maxSizes = 1000
	sizes := map[int]bool{}
	for part := range strings.SplitSeq(text, ",") {
		first, last, err := option.ParseRange(part)
		if err != nil {
			return nil, err
		}
		if first < 1 || last > int64(largest) {
			return nil, fmt.Errorf("%s is out of range; a study has sizes from 1 to %d", part, largest)
		}
		for size := first; size <= last; size++ {
			sizes[int(size)] = true
		}
		if len(sizes) > maxSizes {
			return nil, fmt.Errorf("a study has at most %d sizes", maxSizes)
		}
	}
	return slices.Sorted(maps.Keys(sizes)), nil
}

// Studied is a finished study, ready to be written.
type Studied struct {
	*study.Study

	puzzle string
	format string
	draw   func(io.Writer, string, *study.Study) error
}

func (r *Studied) IsNo() bool { return false }

func (r *Studied) Write(w io.Writer) error {
	switch r.format {
	case PlainText:
		return r.writeTable(w)
	case "csv":
		return r.writeCSV(w)
	case JSONLines:
		return r.WriteJSONLines(w)
	}
	return r.draw(w, r.format, r.Study)
}

func (r *Studied) WriteJSONLines(w io.Writer) error {
	type pointFields struct {
		Puzzle string `json:"puzzle"`
		study.Point
	}
	for _, point := range r.Study.Points {
		if err := WriteJSONLine(w, pointFields{r.puzzle, point}); err != nil {
			return err
		}
	}
	return nil
}
