package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/study"
	"github.com/jumpgraph/jumpgraph/export/picture"
)

const mostSizes, mostSeeds = 1000, 1000

type studyFlags struct {
	families      []string
	sizes, format string
	seeds         int
	recipe        build.Recipe
}

var studyFormats = []string{"txt", "jsonl", "csv", "svg", "png", "pdf"}

func studyCommand(c *call) *cobra.Command {
	subject := c.kind.subject
	if subject == nil {
		return nil
	}
	last := "-o chart.svg"
	if c.kind == slideKind {
		last = "-o sj.pdf"
	}
	command := c.newCommand("study", "Measure how n, m and the methods grow with the size",
		"With no flags it compares all families, beside the proved bounds.\n\n"+describeFamilies(subject.Families),
		"", "--family "+subject.Families[0].Name+" --sizes 2..30 -o growth.csv", last)
	var f studyFlags
	names := wordEach(subject.Families, familyName)
	command.Flags().StringSliceVar(&f.families, "family", nil, "study only these `families`, with commas (default all)")
	command.RegisterFlagCompletionFunc("family", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
	command.Flags().StringVar(&f.sizes, "sizes", subject.DefaultSizes, "the `sizes`, as in 10,100 or 2..30")
	command.Flags().IntVar(&f.seeds, "seeds", 5, "the `number` of seeds for each size of a random family")
	c.addRecipeFlags(&f.recipe, "the first of those seeds, a `number`")
	c.addJSONFlag()
	c.addOutputFlag("write to this `file`, in the format of its extension")
	addChoice(command, &f.format, "format", "the `format`, whatever the extension", studyFormats...)
	command.MarkFlagsMutuallyExclusive("json", "format")
	c.addLimitFlags()

	command.Args = noInput("--sizes")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := f.settleFormat(c); err != nil {
			return err
		}
		points, err := f.plan(subject)
		if err != nil {
			return err
		}
		s, err := measure(command.Context(), c, points)
		if err != nil {
			return fmt.Errorf("%w%s", err, flagToRaise(err))
		}
		return c.writeTo(command.Context(), c.output, func(w *bufio.Writer) error { return writeStudy(w, c.kind, s, f.format) })
	}
	return command
}

func (f *studyFlags) settleFormat(c *call) error {
	if c.json || f.format == "" && extensionOf(c.output) == "json" {
		f.format = "jsonl"
	}
	if f.format = cmp.Or(f.format, extensionOf(c.output), "txt"); !slices.Contains(studyFormats, f.format) {
		return fmt.Errorf("there is no format %q; end the file in one of %s", f.format, strings.Join(studyFormats, ", "))
	}
	return c.refuseOnTerminal(f.format)
}

// A plannedPoint is a point before it is measured.
type plannedPoint struct {
	recipe build.Recipe
	seeds  int
}

// plan lists the points. When no family is named, each takes the sizes that it has.
func (f *studyFlags) plan(subject *study.Subject) (points []plannedPoint, err error) {
	sizes, err := parseSizes(f.sizes, subject.MaxSize)
	if err != nil {
		return nil, fmt.Errorf("--sizes: %w", err)
	}
	if f.seeds < 1 || f.seeds > mostSeeds {
		return nil, fmt.Errorf("--seeds is %d, but must be from 1 to %d", f.seeds, mostSeeds)
	}
	all, names := wordEach(subject.Families, familyName), wordEach(f.families, func(name string) string { return strings.ToLower(strings.TrimSpace(name)) })
	if len(names) == 0 {
		names = all
	}
	for i, name := range names {
		index := slices.Index(all, name)
		if index < 0 {
			return nil, fmt.Errorf("there is no family %q; they are %s", name, strings.Join(all, ", "))
		}
		family, point := subject.Families[index], plannedPoint{f.recipe, 1}
		if point.recipe.Family = family.Name; family.Random {
			point.seeds = f.seeds
		}
		for _, size := range sizes {
			if point.recipe.Size = size; !slices.Contains(names[:i], name) && (size >= family.MinSize || len(f.families) > 0) {
				points = append(points, point)
			}
		}
	}
	if len(points) == 0 {
		return nil, fmt.Errorf("--sizes: no family is so small; the least size is %d", subject.Families[0].MinSize)
	}
	return points, nil
}

func parseSizes(text string, largest int) (sizes []int, err error) {
	for part := range strings.SplitSeq(text, ",") {
		first, last, err := parseRange(part)
		if err != nil {
			return nil, err
		}
		if first < 1 || last > int64(largest) {
			return nil, fmt.Errorf("%s is out of range; a study has sizes from 1 to %d", part, largest)
		}
		for size := first; size <= last; size++ {
			sizes = append(sizes, int(size))
		}
	}
	slices.Sort(sizes)
	if sizes = slices.Compact(sizes); len(sizes) > mostSizes {
		return nil, fmt.Errorf("a study has at most %d sizes", mostSizes)
	}
	return sizes, nil
}

func measure(ctx context.Context, c *call, planned []plannedPoint) (*study.Study, error) {
	ctx, stopOthers := context.WithCancel(ctx)
	defer stopOthers()
	type result struct {
		point study.Point
		err   error
	}
	bar := c.newProgress(len(planned))
	defer bar.Clear()
	var points []study.Point
	for r := range inOrder(ctx, planned, func(p plannedPoint) (r result) {
		r.point, r.err = c.kind.subject.Measure(ctx, p.recipe, p.seeds, c.options)
		return r
	}) {
		if r.err != nil {
			return nil, r.err
		}
		points = append(points, r.point)
		bar.Add(1)
	}
	return study.New(c.kind.subject, points), ctx.Err()
}

func writeStudy(w *bufio.Writer, k *kind, s *study.Study, format string) error {
	switch format {
	case "txt":
		return s.WriteTable(w)
	case "csv":
		return s.WriteCSV(w)
	case "jsonl":
		for _, point := range s.Points {
			if err := writeJSONLine(w, struct {
				Puzzle string `json:"puzzle"`
				study.Point
			}{k.name, point}); err != nil {
				return err
			}
		}
		return nil
	}
	return s.WriteChart(w, picture.Format(format))
}
