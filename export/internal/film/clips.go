package film

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A look is a vertex or an edge as it is at some steps. It has all that is needed to draw it.
type look struct {
	vertex   graph.Vertex
	status   Status
	distance string
	edge     graph.Edge
}

// A track collects the clips of one layer of the figure.
type track struct {
	draw  func(look) []shape.Shape
	clips []Clip
	index map[look]int // of the last clip with each look
}

func newTrack(draw func(look) []shape.Shape) *track { return &track{draw: draw, index: map[look]int{}} }

// show makes a clip longer if the look was there at the step before, and otherwise starts a new clip.
func (t *track) show(step int, l look) {
	if i, seen := t.index[l]; seen && t.clips[i].Last == step-1 {
		t.clips[i].Last = step
		return
	}
	t.index[l] = len(t.clips)
	t.clips = append(t.clips, Clip{step, step, t.draw(l)})
}

// clips returns all that changes on the slide, from the back to the front.
func (s *slide) clips() []Clip {
	f := s.figure
	plainEdges := newTrack(func(l look) []shape.Shape { return plainEdge(f, l.edge) })
	treeEdges := newTrack(func(l look) []shape.Shape { return treeEdge(f, l.edge) })
	nodes := newTrack(func(l look) []shape.Shape { return node(f, l) })
	tags := newTrack(func(l look) []shape.Shape { return tag(f, l) })
	glows := newTrack(func(l look) []shape.Shape { return glow(f, l.vertex) })
	var texts []Clip
	Replay(s.view, func(step int, progress []Progress) {
		isInTree := func(e graph.Edge, end graph.Vertex) bool {
			return progress[end].Edge != nil && *progress[end].Edge == e
		}
		for e := range f.Edges() {
			if isInTree(e, e.To) || isInTree(e, e.From) {
				treeEdges.show(step, look{edge: e})
			} else if !f.Strip.HidesEdges {
				plainEdges.show(step, look{edge: e})
			}
		}
		for v := range f.Vertices() {
			l := look{vertex: v, status: progress[v].Status, distance: progress[v].Distance}
			nodes.show(step, l)
			tags.show(step, l)
			if l.status == Current {
				glows.show(step, look{vertex: v})
			}
		}
		texts = append(texts, Clip{step, step, s.stepText(step, progress)})
	})

	first, last := stepRange(s.view)
	route := Clip{last, last, f.Highlight(f.EdgesOf(FoundRoute(s.view))...)}
	costs := Clip{First: first, Last: last}
	for e := range f.Edges() {
		if _, isWritten := f.Costs[e]; isWritten {
			costs.Shapes = append(costs.Shapes, f.Arrow(e, f.Styles.Edge(e)).LabelShapes()...)
		}
	}
	clips := slices.Concat([]Clip{route}, glows.clips, plainEdges.clips, treeEdges.clips, []Clip{costs}, nodes.clips, tags.clips)
	for i, clip := range clips {
		clips[i].Shapes = s.place(clip.Shapes)
	}
	return append(clips, texts...)
}
