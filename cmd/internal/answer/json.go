package answer

import (
	"encoding/json"
	"io"

	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These are the groups of JSON fields that several results have.

// A header begins every object that answers a puzzle.
type header struct {
	Puzzle string `json:"puzzle"`
	Input  string `json:"input"`
}

func (t *task) header() header { return header{t.kind.Name, t.origin.String()} }

type routeFields struct {
	Cost  *json.Number `json:"cost"`
	Moves []string     `json:"moves"`
	Route []string     `json:"route"`
}

// costField keeps a cost with decimals exact, which a float64 would not.
func costField(g *graph.Graph, cost int64) *json.Number { return new(json.Number(g.FormatCost(cost))) }

func fieldsOfRoute(g *graph.Graph, route *graph.Route) routeFields {
	if route == nil {
		return routeFields{nil, []string{}, []string{}}
	}
	return routeFields{costField(g, route.Cost), words.Map(route.Moves, g.MoveName), words.Map(route.Vertices, g.Name)}
}

type levelFields struct {
	InputFormat    string `json:"input_format"`
	Rules          string `json:"rules"`
	FarthestColumn int    `json:"farthest_column,omitzero"`
}

// fieldsOfLevel returns nil if there is no level, and JSON then leaves the fields out.
func fieldsOfLevel(level *Level, g *graph.Graph) *levelFields {
	if level == nil {
		return nil
	}
	return &levelFields{level.Format, level.Rules, FarthestColumn(g)}
}

// FarthestColumn returns the last column that is reached in the graph of a [Level], counted from 1.
// It is 0 if there is no start.
func FarthestColumn(g *graph.Graph) int {
	if !g.HasStart() {
		return 0
	}
	x, _ := explain.Farthest(g)
	return x + 1
}

func writeJSONLine[Object any](w io.Writer, object Object) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}
