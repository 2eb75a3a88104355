package verb

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These are the results of [Distances].

// A DistanceList has the distances from one place, or to it, the cheapest first.
type DistanceList struct {
	Header
	Graph *graph.Graph
	Place string
	// IsBackward reports that they are the distances to the place.
	IsBackward bool
	Distances  []analyze.Distance

	format string
}

func (*DistanceList) IsNo() bool { return false }

// NeighborTitle says which neighbour of a vertex is given.
func (l *DistanceList) NeighborTitle() string {
	if l.IsBackward {
		return "next"
	}
	return "previous"
}

type distanceFields struct {
	Header
	Vertex string       `json:"vertex"`
	Cost   *json.Number `json:"cost"`
}

func (l *DistanceList) Write(w io.Writer) error {
	if l.format != JSONLines {
		return l.writeCSV(w)
	}
	for _, d := range l.Distances {
		if err := l.writeLine(w, d); err != nil {
			return err
		}
	}
	return nil
}

func (l *DistanceList) writeLine(w io.Writer, d analyze.Distance) error {
	fields := distanceFields{l.Header, l.Graph.Name(d.Vertex), costField(l.Graph, d.Cost)}
	var neighbor *string
	if d.Neighbor != graph.NoVertex {
		neighbor = new(l.Graph.Name(d.Neighbor))
	}
	if l.IsBackward {
		return WriteJSONLine(w, struct {
			distanceFields
			Next *string `json:"next"`
		}{fields, neighbor})
	}
	return WriteJSONLine(w, struct {
		distanceFields
		Previous *string `json:"previous"`
	}{fields, neighbor})
}

func (l *DistanceList) writeCSV(w io.Writer) error {
	table := csv.NewWriter(w)
	table.Write([]string{"vertex", "cost", l.NeighborTitle()})
	for _, d := range l.Distances {
		if err := table.Write([]string{nameInCSV(l.Graph, d.Vertex), l.Graph.FormatCost(d.Cost), nameInCSV(l.Graph, d.Neighbor)}); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

func nameInCSV(g *graph.Graph, v graph.Vertex) string {
	if v == graph.NoVertex {
		return ""
	}
	return export.SpreadsheetText(g.Name(v))
}

// A PairList has the distance of each pair of vertices that a path joins, the cheapest first.
type PairList struct {
	Header
	Graph *graph.Graph
	Pairs []analyze.Pair

	format string
}

func (*PairList) IsNo() bool { return false }

func (l *PairList) Write(w io.Writer) error {
	if l.format != JSONLines {
		return l.writeMatrix(w)
	}
	for _, p := range l.Pairs {
		err := WriteJSONLine(w, struct {
			Header
			From string       `json:"from"`
			To   string       `json:"to"`
			Cost *json.Number `json:"cost"`
		}{l.Header, l.Graph.Name(p.From), l.Graph.Name(p.To), costField(l.Graph, p.Cost)})
		if err != nil {
			return err
		}
	}
	return nil
}

// writeMatrix writes CSV with a row for each vertex. A cell is empty if there is no path.
func (l *PairList) writeMatrix(w io.Writer) error {
	const noPath = math.MinInt64
	g, n := l.Graph, l.Graph.Order()
	costs := slices.Repeat([]int64{noPath}, n*n)
	for _, p := range l.Pairs {
		costs[int(p.From)*n+int(p.To)] = p.Cost
	}
	row := []string{""}
	for v := range g.Vertices() {
		row = append(row, nameInCSV(g, v))
	}
	table := csv.NewWriter(w)
	table.Write(row)
	for from := range g.Vertices() {
		clear(row)
		row[0] = nameInCSV(g, from)
		for to, cost := range costs[int(from)*n:][:n] {
			if cost != noPath {
				row[1+to] = g.FormatCost(cost)
			}
		}
		if err := table.Write(row); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}
