package layout

import (
	"github.com/jumpgraph/jumpgraph/graph"
)

func (f *Figure) sceneCurve(e graph.Edge) []graph.Point {
	if f.Scene.Curve == nil {
		return nil
	}
	return f.Scene.Curve(e)
}

// curve returns an edge's curve in the strip, from centre to centre: the scene's, if it
// has one, and otherwise the most direct that keeps clear of the rest.
func (f *Figure) curve(e graph.Edge) bezier {
	if given := f.sceneCurve(e); given != nil {
		curve := make(bezier, len(given))
		for i, p := range given {
			curve[i] = f.at(p)
		}
		return curve
	}
	if f.router == nil || !f.Shows(e.From) || !f.Shows(e.To) {
		return straight(f.centre(e.From), f.centre(e.To))
	}
	return f.router.curve(e)
}
