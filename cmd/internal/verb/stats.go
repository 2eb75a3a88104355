package verb

import (
	"context"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Stats counts the vertices and the edges.
type Stats struct {
	ByColumn bool `key:"by_column" not:"brief" help:"also count each column, stone or cell (for a DOT graph, each depth)"`
	AllPlaces
	Brief bool `key:"brief" only:"flag" help:"print only n and m"`
}

func (*Stats) About() About { return About{Name: "stats"} }

// Use implements [Reader].
func (*Stats) Use(use *kind.Use) { use.Costs = kind.CostsIgnored }

// Answer returns [*Measures], or a [Text] if it is to be brief.
func (v *Stats) Answer(ctx context.Context, t *Task) (Result, error) {
	g, err := v.build(ctx, t)
	if err != nil {
		return nil, err
	}
	if v.Brief {
		return Text{Text: fmt.Sprintln(g.Order(), g.Size())}, nil
	}
	return v.Measure(t, g)
}

// Measures are the size and the shape of a graph, beside the bounds for a puzzle of its size.
type Measures struct {
	Header
	N          int            `json:"n"`
	M          int            `json:"m"`
	Kinds      map[string]int `json:"kinds"`
	OutDegrees []int          `json:"out_degrees"`
	InDegrees  []int          `json:"in_degrees"`
	// Depth and Unreached are nil in a graph without a start.
	Depth     *int `json:"depth"`
	Unreached *int `json:"unreached"`
	// The bounds are nil if none are known.
	BoundN  *int64   `json:"bound_n"`
	BoundM  *int64   `json:"bound_m"`
	Columns []Column `json:"columns,omitzero"`

	Graph *graph.Graph `json:"-"`
	Level *kind.Level  `json:"-"`
}

// A Column is an [analyze.Column] with its JSON keys.
type Column struct {
	Number int64 `json:"column"`
	N      int   `json:"n"`
	M      int   `json:"m"`
}

// Measure answers for a graph that is already built.
func (v *Stats) Measure(t *Task, g *graph.Graph) (*Measures, error) {
	measured := analyze.Measure(g)
	s := &Measures{
		Header:     t.header(),
		N:          measured.N,
		M:          measured.M,
		Kinds:      map[string]int{},
		OutDegrees: measured.OutDegrees,
		InDegrees:  measured.InDegrees,
		Graph:      g,
		Level:      t.Level(),
	}
	if g.HasStart() {
		s.Depth, s.Unreached = &measured.Depth, &measured.Unreached
	} else if v.ByColumn && g.Scene() == nil {
		return nil, fmt.Errorf("--by-column counts by depth, but %w", graph.ErrNoStart)
	}
	for move, name := range g.Moves() {
		s.Kinds[name] = measured.Kinds[move]
	}
	if bounder, ok := t.Kind.(kind.Bounder); ok {
		if n, m, known := bounder.Bounds(t.Puzzle, v.All); known {
			s.BoundN, s.BoundM = &n, &m
		}
	}
	if v.ByColumn {
		for _, column := range measured.Columns {
			s.Columns = append(s.Columns, Column(column))
		}
	}
	return s, nil
}

func (s *Measures) IsNo() bool { return false }

func (s *Measures) Write(w io.Writer) error {
	return WriteJSONLine(w, struct {
		*Measures
		*levelFields
	}{s, fieldsOfLevel(s.Level, s.Graph)})
}
