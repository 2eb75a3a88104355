package api

import (
	"context"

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
	Outcome *outcome `json:"outcome"`
	N       int      `json:"n"`
	M       int      `json:"m"`
	// Broken is the rule that would forbid the old route, if any would.
	Broken string `json:"broken"`
}

func (v *preview) Answer(ctx context.Context, t *verb.Task) (verb.Result, error) {
	g, err := t.Build(ctx)
	if err != nil {
		return nil, err
	}
	e, err := new(verb.Explain).Explain(ctx, t, g)
	if err != nil {
		return nil, err
	}
	result := previewed{Outcome: v.draft.outcomeOf(e), N: g.Order(), M: g.Size()}
	if walk, err := verify.Route(t.Puzzle, g, v.Route); err == nil && len(v.Route) > 0 { // A place of it may be gone.
		result.Broken = walk.Rule
	}
	return staged[previewed]{answer: result}, nil
}
