package answer

import (
	"context"
	"fmt"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/graph"
)

var statsVerb = &Verb{Name: "stats", ReadsInput: true, keys: []string{"by_column"}, prepare: always(stats)}

// Stats are the size and the shape of a graph, beside the bounds for a puzzle of its size.
type Stats struct {
	header
	N          int            `json:"n"`
	M          int            `json:"m"`
	Kinds      map[string]int `json:"kinds"`
	OutDegrees []int          `json:"out_degrees"`
	InDegrees  []int          `json:"in_degrees"`
	Depth      int            `json:"depth"`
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
	g, err := t.build(ctx)
	if err != nil {
		return nil, err
	}
	if t.Brief {
		return &Line{Text: fmt.Sprint(g.Order(), g.Size())}, nil
	}
	measured := analyze.Measure(g)
	s := &Stats{
		header:     t.header(),
		N:          measured.N,
		M:          measured.M,
		Kinds:      map[string]int{},
		OutDegrees: measured.OutDegrees,
		InDegrees:  measured.InDegrees,
		Depth:      measured.Depth,
		Graph:      g,
		Level:      t.level(),
	}
	for move, name := range g.Moves() {
		s.Kinds[name] = measured.Kinds[move]
	}
	if t.kind.bounds != nil {
		if n, m, known := t.kind.bounds(t.puzzle); known {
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
