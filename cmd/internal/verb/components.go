package verb

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Components lists the strongly or the weakly connected components.
type Components struct {
	Weak bool `key:"weak" help:"ignore the directions of the edges"`
	AllPlaces
}

func (*Components) About() About { return About{Name: "components"} }

// Use implements [Reader].
func (*Components) Use(use *kind.Use) {
	use.Costs = kind.CostsIgnored
	use.IsAboutWholeGraph = true
}

// Answer returns a [*ComponentList].
func (v *Components) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := v.build(ctx, t)
	if err != nil {
		return nil, err
	}
	find := analyze.Components
	if v.Weak {
		find = analyze.WeakComponents
	}
	return &ComponentList{t.header(), g, v.Weak, find(g)}, nil
}

// A ComponentList has the vertices of each component.
type ComponentList struct {
	Header
	Graph      *graph.Graph
	IsWeak     bool
	Components [][]graph.Vertex
}

func (*ComponentList) IsNo() bool { return false }

func (l *ComponentList) Write(w io.Writer) error {
	for _, vertices := range l.Components {
		err := WriteJSONLine(w, struct {
			Header
			Size     int      `json:"size"`
			Vertices []string `json:"vertices"`
		}{l.Header, len(vertices), words.Map(vertices, l.Graph.Name)})
		if err != nil {
			return err
		}
	}
	return nil
}
