package answer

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
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var studyVerb = &Verb{
	Name:    "study",
	keys:    []string{"family", "sizes", "seeds", "seed", "format", "max_nodes", "max_operations"},
	needs:   (*Kind).hasFamilies,
	prepare: prepareStudy,
}

const maxSizes, maxSeeds = 1000, 1000

func prepareStudy(q *Question) (solver, error) {
	r, subject := &q.request, q.kind.Subject
	q.format = cmp.Or(r.Format, JSONLines)
	if err := choose("--format", &q.format, StudyFormats); err != nil {
		return nil, err
	}
	plan, err := r.studyPlan(subject)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, t *task) (Result, error) {
		plan.Progress = q.frontEnd.Progress
		measured, err := subject.Run(ctx, plan, t.buildOptions())
		return &StudyResult{measured, t.kind.Name, q.format, q.frontEnd}, err
	}, nil
}

func (r *Request) studyPlan(subject *study.Subject) (study.Plan, error) {
	sizesText := strings.Join(words.Map(subject.Sizes, strconv.Itoa), ",")
	if r.Sizes != nil {
		sizesText = string(*r.Sizes)
	}
	sizes, err := parseSizes(sizesText, subject.MaxSize)
	if err != nil {
		return study.Plan{}, fmt.Errorf("--sizes: %w", err)
	}
	if r.Seeds < 1 || r.Seeds > maxSeeds {
		return study.Plan{}, fmt.Errorf("--seeds is %d, but must be from 1 to %d", r.Seeds, maxSeeds)
	}
	plan := study.Plan{Sizes: sizes, Seeds: r.Seeds, Recipe: r.recipe()}
	if r.Family != "" {
		for name := range strings.SplitSeq(string(r.Family), ",") {
			plan.Families = append(plan.Families, strings.ToLower(strings.TrimSpace(name)))
		}
	}
	return plan, nil
}

// parseSizes reads sizes and ranges with commas between them, and returns the sizes in order.
func parseSizes(text string, largest int) ([]int, error) {
	sizes := map[int]bool{}
	for part := range strings.SplitSeq(text, ",") {
		first, last, err := parseRange(part)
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

// A StudyResult is a finished study, ready to be written in one of [StudyFormats].
type StudyResult struct {
	*study.Study

	puzzle   string
	format   string
	frontEnd FrontEnd
}

// IsNo implements [Result].
func (r *StudyResult) IsNo() bool { return false }

// Write implements [Result].
func (r *StudyResult) Write(w io.Writer) error {
	switch r.format {
	case PlainText:
		return r.writeTable(w)
	case "csv":
		return r.writeCSV(w)
	case JSONLines:
		return r.writeJSONLines(w)
	}
	return r.frontEnd.DrawChart(w, r.format, r.Study)
}

func (r *StudyResult) writeJSONLines(w io.Writer) error {
	type pointFields struct {
		Puzzle string `json:"puzzle"`
		study.Point
	}
	for _, point := range r.Study.Points {
		if err := writeJSONLine(w, pointFields{r.puzzle, point}); err != nil {
			return err
		}
	}
	return nil
}
