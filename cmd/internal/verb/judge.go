package verb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// Judge makes the tests for students' programs. It is not in [All], since only the command line may run those.
type Judge struct {
	Java        string      `key:"java" help:"compile and judge the class SlideOrJump in this <file>, instead of a command"`
	Submissions string      `key:"submissions" help:"judge each file or subfolder in this <folder>; {} in the command stands for its path"`
	TimeLimit   option.Text `key:"time_limit" default:"5s" help:"the longest <time> that one run may take, as in 2s or 500ms"`
	MaxSize     *int        `key:"max_size" help:"use only puzzles with up to this <number> of stones, cells, or fields on a side"`
	Seed        uint64      `key:"seed" default:"1" help:"change this <number> to get other random tests"`
	WriteTests  string      `key:"write_tests" not:"java,submissions,format,gradebook_text" help:"run nothing, and write the tests to this <folder> as 01.in, 01.out and so on"`
	Format      string      `key:"format" choices:"txt,jsonl,csv,gradescope" not:"gradebook_text" help:"the <format> to write (default from the extension of -o)"`
	Scoring
}

func (*Judge) About() About {
	return About{Name: "judge", Job: kind.Study, Needs: kind.Is[kind.Judged]}
}

// Adapt implements [Adapter].
func (v *Judge) Adapt(options option.List, k kind.Kind) option.List {
	if problem := k.(kind.Judged).Problem(); problem != nil && !problem.AsksForCost() {
		return options.Without(&v.Java)
	}
	return options
}

// Answer returns a [*Trial].
func (v *Judge) Answer(ctx context.Context, t *Task) (_ Result, err error) {
	problem := t.Kind.(kind.Judged).Problem()
	problem.Limits = t.BuildLimits()
	switch {
	case v.Java != "" && !problem.AsksForCost():
		return nil, errors.New("--java is only for rules like those of Slide or Jump")
	case v.Gradebook != nil && v.Submissions == "":
		return nil, errors.New("--gradebook needs --submissions, which gives the students' ids")
	case v.Gradebook == nil && v.IDColumn != "":
		return nil, errors.New("--id-column names a column of a gradebook, so give --gradebook too")
	}
	trial := &Trial{}
	trial.TimeLimit, err = parseTimeLimit(string(v.TimeLimit))
	if err != nil {
		return nil, message.InOption("time_limit", err)
	}
	trial.Gradebook, err = v.readGradebook(v.IDColumn, &t.Notes)
	if err != nil {
		return nil, err
	}
	maxSize := problem.MaxSize
	if v.MaxSize != nil {
		maxSize = *v.MaxSize
	}
	trial.Suite, err = problem.NewSuite(ctx, v.Seed, maxSize)
	return trial, err
}

// parseTimeLimit takes a bare number for seconds.
func parseTimeLimit(text string) (time.Duration, error) {
	limit, err := time.ParseDuration(text)
	if err != nil {
		limit, err = time.ParseDuration(text + "s")
	}
	if err != nil || limit < time.Millisecond || limit > 10*time.Minute {
		return 0, fmt.Errorf("%q is not a time from 1ms to 10m; write it as 2s or 500ms", text)
	}
	return limit, nil
}

// A Trial is all that is needed to judge programs.
type Trial struct {
	*judge.Suite
	TimeLimit time.Duration
	// Gradebook may be nil.
	Gradebook *class.Gradebook
}

func (*Trial) IsNo() bool { return false }

// Write has nothing to write before the programs have run.
func (*Trial) Write(io.Writer) error { return nil }
