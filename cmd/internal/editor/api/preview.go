package api

import (
	"context"
	"errors"

	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// preview is the verb that tells what an edit would do.
type preview struct {
	Route []string `key:"route" help:"the route before the edit"`

	draft *draft
}

func (*preview) About() verb.About { return verb.About{Name: "preview"} }

type previewed struct {
	// Outcome is nil if the puzzle Lacks a "start" or a "goal". Without a start there are no N and M either.
	Outcome *outcome `json:"outcome"`
	Lacks   string   `json:"lacks"`
	N       int      `json:"n"`
	M       int      `json:"m"`
	// Broken is the rule that would forbid the old route, if any would.
	Broken string `json:"broken"`
}

func (v *preview) Answer(ctx context.Context, t *verb.Task) (verb.Result, error) {
	g, err := t.Build(ctx)
	if errors.Is(err, graph.ErrNoStart) {
		return staged[previewed]{answer: previewed{Lacks: "start"}}, nil
	}
	if err != nil {
		return nil, err
	}
	result := previewed{N: g.Order(), M: g.Size()}
	if !g.HasGoal() {
		result.Lacks = "goal"
		return staged[previewed]{answer: result}, nil
	}
	result.Outcome, err = v.draft.explain(ctx, t, g, new(export.Options))
	if err != nil {
		return nil, err
	}
	if walk, err := verify.Route(t.Puzzle, g, v.Route); err == nil && len(v.Route) > 0 { // A place of it may be gone.
		result.Broken = walk.Rule
	}
	return staged[previewed]{answer: result}, nil
}
