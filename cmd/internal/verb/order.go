package verb

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Order finds a topological order, or else a cycle.
type Order struct{ AllPlaces }

func (*Order) About() About { return About{Name: "order"} }

// Use implements [Reader].
func (*Order) Use(use *kind.Use) {
	use.Costs = kind.CostsIgnored
	use.IsAboutWholeGraph = true
}

// Answer returns an [*Ordering].
func (v *Order) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := v.build(ctx, t)
	if err != nil {
		return nil, err
	}
	order, cycle := analyze.TopologicalOrder(g)
	return &Ordering{t.header(), g, order, cycle}, nil
}

// An Ordering has either an Order or a Cycle.
type Ordering struct {
	Header
	Graph        *graph.Graph
	Order, Cycle []graph.Vertex
}

func (o *Ordering) IsNo() bool { return o.Cycle != nil }

func (o *Ordering) Write(w io.Writer) error {
	fields := struct {
		Header
		Acyclic bool     `json:"acyclic"`
		Order   []string `json:"order"`
		Cycle   []string `json:"cycle"`
	}{Header: o.Header, Acyclic: !o.IsNo()}
	if fields.Acyclic {
		fields.Order = words.Map(o.Order, o.Graph.Name)
	} else {
		fields.Cycle = words.Map(o.Cycle, o.Graph.Name)
	}
	return WriteJSONLine(w, fields)
}
