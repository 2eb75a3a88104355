package verb

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Study measures how n and m grow with the size of a puzzle.
type Study struct {
	Families  option.Names `key:"family" help:"study only these <families>, separated by commas (default all except exercise)"`
	Sizes     *option.Text `key:"sizes" help:"the <sizes> to measure, as in 10,100 or 2..30"`
	Seeds     *int         `key:"seeds" min:"1" max:"10000" help:"the <number> of puzzles for each size of a random family (default 200 up to size 200, and then fewer)"`
	Seed      uint64       `key:"seed" default:"1" help:"the <seed> of the first random puzzle; the others use the numbers after it"`
	Densities option.Text  `key:"density" default:"0.3" help:"the <shares> of the fields that are bricks in Mario's family random, as in 0.3 or 0.2,0.3,0.5"`
	Reporting
}

func (*Study) About() About {
	return About{Name: "study", Job: kind.Study, Needs: kind.Is[kind.Generator]}
}

// Adapt implements [Adapter].
func (v *Study) Adapt(options option.List, k kind.Kind) option.List {
	families := familiesOf(k)
	if families == nil {
		return options
	}
	options.For(&v.Families).Suggestions = families.FamilyNames()
	options.For(&v.Sizes).Default = strings.Join(words.Map(families.Sizes, strconv.Itoa), ",")
	if families.DensityFamily == "" {
		return options.Without(&v.Densities)
	}
	return options
}

// Answer returns a [*Studied].
func (v *Study) Answer(ctx context.Context, t *Task) (Result, error) {
	report, err := v.newReport(t)
	if err != nil {
		return nil, err
	}
	plan := study.Plan{Families: words.Map(v.Families, strings.ToLower), Recipe: build.Recipe{Seed: v.Seed}}
	plan.Progress = t.FrontEnd.Progress
	if v.Seeds != nil {
		plan.Seeds = *v.Seeds
	}
	plan.Densities, err = parseDensities(string(v.Densities))
	if err != nil {
		return nil, err
	}
	families := familiesOf(t.Kind)
	if v.Sizes != nil {
		const most = 1000
		plan.Sizes, err = parseSizes(string(*v.Sizes), families.MaxSize, most)
	}
	if err != nil {
		return nil, message.InOption("sizes", err)
	}
	measured, err := families.Run(ctx, plan, t.BuildOptions())
	return &Studied{measured, report}, err
}

// Studied is a finished study, ready to be written.
type Studied struct {
	*study.Study
	report
}

func (s *Studied) Write(w io.Writer) error { return s.write(w, s) }

func (s *Studied) WriteJSONLines(w io.Writer) error {
	type pointFields struct {
		Puzzle string `json:"puzzle"`
		study.Point
	}
	for _, point := range s.Points {
		if err := WriteJSONLine(w, pointFields{s.puzzle, point}); err != nil {
			return err
		}
	}
	return nil
}
