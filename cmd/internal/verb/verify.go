package verb

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Verify grades an answer: moves, a route, a whole graph, buttons, or the answers of a class.
type Verify struct {
	Moves        *option.Steps `key:"moves" not:"route,buttons,graph_text,answers_text" help:"the answer to grade, as <moves> separated by commas"`
	Route        *option.Steps `key:"route" not:"buttons,graph_text,answers_text" help:"the answer to grade, as <vertices> separated by spaces, beginning with the start"`
	Buttons      *option.Steps `key:"buttons" not:"graph_text,answers_text" help:"replay these <buttons> (L, R, J for jump and B for run), with commas between frames, as in RB,RJB,,R or RBx12,RJBx7"`
	Graph        *option.File  `key:"graph_text" not:"answers_text" help:"the answer to grade, as a whole graph in this DOT <file>"`
	Answers      *option.File  `key:"answers_text" help:"grade a class from this CSV <file>, which has the columns id and answer"`
	Ask          verify.Ask    `key:"ask" choices:"route,cost,verdict" help:"<what> the students were asked for"`
	AnyRoute     bool          `key:"any_route" help:"count any legal route to a goal as correct"`
	AnswerColumn string        `key:"answer_column" help:"the <name> of the column that has the answers, if the header leaves a doubt"`
	Scoring
}

func (*Verify) About() About { return About{Name: "verify"} }

// Adapt implements [Adapter].
func (v *Verify) Adapt(options option.List, k kind.Kind) option.List {
	if k.About().Initials {
		options.For(&v.Moves).Help += ", or as letters such as SJJ"
	}
	if !kind.Is[kind.Leveled](k) {
		return options.Without(&v.Buttons)
	}
	return options
}

// Use implements [Reader].
func (v *Verify) Use(use *kind.Use) {
	if v.Buttons != nil {
		use.Job = kind.Play
	}
}

// Prepare implements [Preparer].
func (v *Verify) Prepare(k kind.Kind, notes *message.List) (Answerer, error) {
	switch {
	case v.Ask != "" && (v.Graph != nil || v.Buttons != nil):
		return nil, errors.New("--ask works only with --moves, --route and --answers")
	case v.Answers == nil && (v.Scoring != Scoring{} || v.AnswerColumn != ""):
		return nil, errors.New("--points, --gradebook and the names of columns work only with --answers")
	case v.Graph != nil:
		return newGraphGrader(v.Graph, notes)
	case v.Answers != nil:
		return newClassGrader(v, k, notes)
	case v.Buttons != nil:
		return newReplayer(v.Buttons)
	case v.Moves == nil && v.Route == nil && kind.Is[kind.Leveled](k):
		return nil, errors.New("give --moves, --route or --graph, or --answers for a class, or --buttons for a play")
	case v.Moves == nil && v.Route == nil:
		return nil, errors.New("give --moves, --route or --graph, or --answers for a class")
	}
	return v, nil
}

// Answer returns a [*RouteGrade].
func (v *Verify) Answer(ctx context.Context, t *Task) (Result, error) {
	grader, g, err := v.newGrader(ctx, t)
	if err != nil {
		return nil, err
	}
	steps, form := v.Moves, verify.AsMoves
	if v.Route != nil {
		steps, form = v.Route, verify.AsPlaces
	}
	grade, err := grader.Grade(verify.Answer{Typed: steps.Typed, List: steps.List, Form: form})
	return &RouteGrade{t.header(), grade, g, grader.Cheapest()}, withFlags(err)
}

func (v *Verify) newGrader(ctx context.Context, t *Task) (*verify.Grader, *graph.Graph, error) {
	g, err := t.Build(ctx)
	if err != nil {
		return nil, nil, err
	}
	grader, err := verify.NewGrader(ctx, t.Places(), g, t.SearchOptions())
	if err != nil {
		return nil, nil, err
	}
	grader.Ask, grader.AnyRoute, grader.Initials = v.Ask, v.AnyRoute, t.Kind.About().Initials
	return grader, g, nil
}

// withFlags ends a grader's advice with the flags that it cannot know.
func withFlags(err error) error {
	switch {
	case errors.Is(err, verify.ErrNotAsked):
		return fmt.Errorf("%w, with --ask verdict, --ask cost or --ask route", err)
	case errors.Is(err, verify.ErrNeedsPlaces):
		return fmt.Errorf("%w with --route", err)
	}
	return err
}

// A RouteGrade is the grade of one answer of moves or places.
type RouteGrade struct {
	Header
	verify.Grade

	graph *graph.Graph
	// cheapest is nil if there is no route.
	cheapest *graph.Route
}

func (r *RouteGrade) IsNo() bool { return !r.Correct }

func (r *RouteGrade) Write(w io.Writer) error {
	fields := struct {
		Header
		Legal       bool         `json:"legal"`
		ReachesGoal bool         `json:"reaches_goal"`
		Cost        *json.Number `json:"cost"`
		Optimal     bool         `json:"optimal"`
		Cheapest    *json.Number `json:"cheapest"`
		Step        *int         `json:"step"`
		Rule        *string      `json:"rule"`
		NoPath      bool         `json:"no_path"`
		Correct     bool         `json:"correct"`
	}{Header: r.Header, Legal: true, ReachesGoal: r.ReachesGoal, Optimal: r.Optimal, NoPath: r.NoPath, Correct: r.Correct}
	if r.cheapest != nil {
		fields.Cheapest = costField(r.graph, r.cheapest.Cost)
	}
	if r.Walk != nil && r.Walk.Step > 0 {
		fields.Legal, fields.Step, fields.Rule = false, &r.Walk.Step, &r.Walk.Rule
	} else if r.Walk != nil {
		fields.Cost = costField(r.graph, r.Walk.Cost)
	}
	return WriteJSONLine(w, fields)
}
