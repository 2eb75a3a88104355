package answer

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
)

var previewVerb = &Verb{Name: "preview", ReadsInput: true, keys: []string{"route"}, prepare: always(previewEdit)}

// A preview tells what an edit would do. The text is the edited puzzle, and [Request.Route] is the route before the edit.
type preview struct {
	Sheet   *sheet   `json:"sheet"`
	Outcome *outcome `json:"outcome"`
	N       int      `json:"n"`
	M       int      `json:"m"`
	// Broken is the rule that would forbid that route, if any would.
	Broken string `json:"broken"`
}

func previewEdit(ctx context.Context, t *task) (Result, error) {
	g, err := t.build(ctx)
	if err != nil {
		return nil, err
	}
	e, err := t.explanationOf(ctx, g)
	if err != nil {
		return nil, err
	}
	p := &preview{Sheet: t.sheet(), Outcome: t.outcomeOf(e), N: g.Order(), M: g.Size()}
	if t.Route != nil && len(t.Route.List) > 0 {
		if walk, err := verify.Route(t.puzzle, g, t.Route.List); err == nil { // A place of it may be gone.
			p.Broken = walk.Rule
		}
	}
	return p, nil
}

// IsNo implements [Result].
func (p *preview) IsNo() bool { return !p.Outcome.Reachable }

// Write implements [Result].
func (p *preview) Write(w io.Writer) error { return writeJSONLine(w, p) }
