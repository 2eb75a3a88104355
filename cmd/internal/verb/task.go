package verb

import (
	"context"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Setting is what all puzzles of one request share.
type Setting struct {
	Kind kind.Kind
	Limits
	FrontEnd FrontEnd
}

// A Task is one puzzle to answer. Its methods are the steps that several verbs share.
type Task struct {
	*Setting
	Origin Origin
	// Puzzle is nil for a verb that reads no input.
	Puzzle build.Places
	// Prices are the costs that the user has given to kinds of move.
	Prices option.Prices
	// WhatIf takes effect with [Task.ApplyWhatIf].
	WhatIf  WhatIf
	changed *whatif.Puzzle
	Notes   message.List
	// Problems become those of the [Outcome].
	Problems []message.Message
}

// BuildOptions returns the limits and the prices.
func (t *Task) BuildOptions() build.Options {
	options := t.BuildLimits()
	options.Costs = t.Prices
	return options
}

// Build returns the graph of all that the start reaches.
func (t *Task) Build(ctx context.Context) (*graph.Graph, error) {
	return t.BuildWith(ctx, t.BuildOptions())
}

// BuildWith is like [Task.Build], with other options.
func (t *Task) BuildWith(ctx context.Context, options build.Options) (*graph.Graph, error) {
	g, err := t.Places().Build(ctx, options)
	if err != nil {
		return nil, err
	}
	t.review(g)
	return g, nil
}

// buildWithGoal is for the verbs that need a goal.
func (t *Task) buildWithGoal(ctx context.Context) (*graph.Graph, error) {
	g, err := t.Build(ctx)
	if err == nil && !g.HasGoal() {
		return nil, analyze.ErrNoGoal
	}
	return g, err
}

func (t *Task) review(g *graph.Graph) {
	if reviewer, ok := t.Kind.(kind.Reviewer); ok && g.HasStart() {
		reviewer.Review(t.Puzzle, g, &t.Notes)
	}
}

// Level returns nil for a kind that has no levels.
func (t *Task) Level() *kind.Level {
	if leveled, ok := t.Kind.(kind.Leveled); ok {
		return leveled.Level(t.Puzzle)
	}
	return nil
}

// AllPlaces is the option of the verbs that can do without a start.
type AllPlaces struct {
	All bool `key:"all" help:"include every place, even if the start does not reach it"`
}

func (a AllPlaces) build(ctx context.Context, t *Task) (*graph.Graph, error) {
	options := t.BuildOptions()
	options.All = a.All
	if k, ok := t.Kind.(kind.StartOptional); ok && !a.All && k.LacksStart(t.Puzzle) {
		options.All = true
		t.Notes.Addf("there is no start, so this is the whole graph, as with --all")
	}
	return t.BuildWith(ctx, options)
}
