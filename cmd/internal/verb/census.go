package verb

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/census"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// Census counts exactly over all worlds of some sizes.
type Census struct {
	Sizes     option.Text `key:"sizes" default:"4..10" help:"the <sizes> to count, as in 8, 4..10 or 12x6, which has 12 columns and 6 rows"`
	Densities option.Text `key:"density" default:"0.5" help:"the <probabilities> that a field is a brick, as in 0.3 or 0.2,0.3,0.5"`
	StartRow  int         `key:"start_row" default:"2" min:"2" help:"the <row> of the start, which is in column 1, on a brick"`
	Table     bool        `key:"table" help:"also count how many worlds have each n and m"`
	Reporting
}

func (*Census) About() About {
	return About{Name: "census", Job: kind.Generate, Needs: kind.Is[kind.Leveled]}
}

// Answer returns a [*CensusList].
func (v *Census) Answer(ctx context.Context, t *Task) (Result, error) {
	report, err := v.newReport(t)
	if err != nil {
		return nil, err
	}
	plans, err := v.plans()
	if err != nil {
		return nil, err
	}
	if plans[0].Table && slices.ContainsFunc(plans[0].Densities, func(p float64) bool { return p != 0.5 }) {
		t.Notes.Addf("the distribution of n and m counts every world once, so it does not depend on the density")
	}
	list := &CensusList{report: report}
	progress := t.progressOfParts(len(plans))
	for i, plan := range plans {
		plan.Progress = func(done, total int) { progress(i, done, total) }
		plan.Progress(0, 1)
		counted, err := census.Take(ctx, plan)
		if err != nil {
			return nil, err
		}
		list.Censuses = append(list.Censuses, counted)
	}
	return list, nil
}

// plans checks all sizes before any is counted.
func (v *Census) plans() (plans []census.Plan, err error) {
	densities, err := parseDensities(string(v.Densities))
	if err != nil {
		return nil, err
	}
	sizes, err := parseRectangles(string(v.Sizes))
	if err != nil {
		return nil, message.InOption("sizes", err)
	}
	drawsTable := IsPicture(v.OutputFormat()) && len(sizes) == 1 && len(densities) == 1
	for _, size := range sizes {
		plan := census.Plan{Width: size[0], Height: size[1], StartRow: v.StartRow, Densities: densities, Table: v.Table || drawsTable}
		if err := plan.Check(); err != nil {
			return nil, err
		}
		plans = append(plans, plan)
	}
	return plans, nil
}

var rectangle = regexp.MustCompile(`^\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*$`)

// parseRectangles is like parseSizes, but also reads 12x6. It returns widths and heights, in the order given.
func parseRectangles(text string) (sizes [][2]int, err error) {
	const most = 100
	add := func(width, height int) {
		if !slices.Contains(sizes, [2]int{width, height}) {
			sizes = append(sizes, [2]int{width, height})
		}
	}
	for part := range strings.SplitSeq(text, ",") {
		if match := rectangle.FindStringSubmatch(part); match != nil {
			width, _ := strconv.Atoi(match[1])
			height, _ := strconv.Atoi(match[2])
			add(width, height)
		} else if first, last, err := option.ParseRange(part); err != nil {
			return nil, fmt.Errorf("%q is not a size such as 8 or 12x6, or a range such as 4..10", part)
		} else {
			for side := first; side <= min(last, first+most); side++ {
				add(int(side), int(side))
			}
		}
		if len(sizes) > most {
			return nil, fmt.Errorf("give at most %d sizes", most)
		}
	}
	return sizes, nil
}
