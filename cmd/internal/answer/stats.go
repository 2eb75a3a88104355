package answer

import (
	"context"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

var statsVerb = &Verb{
	Name:         "stats",
	ReadsInput:   true,
	keys:         []string{"all", "by_column"},
	ignoresCosts: true,
	prepare:      always(stats),
}

// Stats are the size and the shape of a graph, beside the bounds for a puzzle of its size.
type Stats struct {
	header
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
	Level *Level       `json:"-"`
}

// A Column is an [analyze.Column] with its JSON keys.
type Column struct {
	Number int64 `json:"column"`
	N      int   `json:"n"`
	M      int   `json:"m"`
}

func stats(ctx context.Context, t *task) (Result, error) {
	g, err := t.buildAllIfAsked(ctx)
	if err != nil {
		return nil, err
	}
	if t.Brief {
		return &Line{Text: fmt.Sprint(g.Order(), g.Size())}, nil
	}
	return t.measure(g)
}

func (t *task) measure(g *graph.Graph) (*Stats, error) {
	measured := analyze.Measure(g)
	s := &Stats{
		header:     t.header(),
		N:          measured.N,
		M:          measured.M,
		Kinds:      map[string]int{},
		OutDegrees: measured.OutDegrees,
		InDegrees:  measured.InDegrees,
		Graph:      g,
		Level:      t.level(),
	}
	if g.HasStart() {
		s.Depth, s.Unreached = &measured.Depth, &measured.Unreached
	} else if t.ByColumn && g.Scene() == nil {
		return nil, fmt.Errorf("--by-column counts by depth, but %w", graph.ErrNoStart)
	}
	for move, name := range g.Moves() {
		s.Kinds[name] = measured.Kinds[move]
	}
	if t.kind.bounds != nil {
		if n, m, known := t.kind.bounds(t.puzzle, t.All); known {
			s.BoundN, s.BoundM = &n, &m
		}
	}
	if t.ByColumn {
		for _, column := range measured.Columns {
			s.Columns = append(s.Columns, Column(column))
		}
	}
	return s, nil
}

// IsNo implements [Result].
func (s *Stats) IsNo() bool { return false }

// Write implements [Result].
func (s *Stats) Write(w io.Writer) error {
	return writeJSONLine(w, struct {
		*Stats
		*levelFields
	}{s, fieldsOfLevel(s.Level, s.Graph)})
}
