package answer

import (
	"context"

	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// filmAlgorithm is what the editor calls a play. It steps through one as it does through a search.
const filmAlgorithm = "game"

// A film is a [Play], frame by frame.
type film struct {
	Sentence string `json:"sentence"`
	// Trail has one entry more than Actions, since it begins before the first frame.
	Trail   [][2]float32 `json:"trail"`
	Actions []string     `json:"actions"`
}

// watch draws the play in place of the route.
func (v *view) watch(ctx context.Context, t *task, options *export.Options) {
	p, err := t.play(ctx)
	if err != nil {
		v.WhyNoSearch = err.Error()
		return
	}
	options.Route, options.DeadEnds = nil, nil
	options.Trail = p.trail()
	v.Film = &film{Sentence: p.summary(), Actions: words.Map(p.Buttons, actionOf)}
	for _, point := range options.Trail {
		v.Film.Trail = append(v.Film.Trail, [2]float32{float32(point.X), float32(point.Y)})
	}
}
