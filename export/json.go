package export

import (
	"bufio"
	"bytes"
	"encoding/json"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

type jsonGraph struct {
	Format    json.Number `json:"jumpgraph_format"`
	Title     string      `json:"title"`
	Start     *string     `json:"start"`
	StartCost json.Number `json:"start_cost"`
	HasGoal   bool        `json:"has_goal"`
	Goals     []string    `json:"goals"`
}

type jsonNode struct {
	ID      string        `json:"id"`
	Start   bool          `json:"start"`
	Goal    bool          `json:"goal"`
	X       json.Number   `json:"x"`
	Y       json.Number   `json:"y"`
	Label   string        `json:"label,omitempty"`
	Name    string        `json:"name,omitempty"`
	Pos     []json.Number `json:"pos,omitempty"`
	Route   bool          `json:"route,omitempty"`
	DeadEnd bool          `json:"dead_end,omitempty"`
}

type jsonEdge struct {
	Source string      `json:"source"`
	Target string      `json:"target"`
	Kind   string      `json:"kind"`
	Cost   json.Number `json:"cost"`
	Weight json.Number `json:"weight"` // the cost again, under the name that networkx and Gephi look for
	Label  string      `json:"label,omitempty"`
	Route  bool        `json:"route,omitempty"`
}

func writeJSON(out *bufio.Writer, view *layout.View) error {
	g := view.Graph
	about := jsonGraph{
		Format:    formatVersion,
		Title:     view.Heading(),
		StartCost: json.Number(g.FormatCost(g.StartCost())),
		HasGoal:   g.HasGoal(),
		Goals:     []string{},
	}
	if g.HasStart() {
		about.Start = new(g.Name(graph.Start))
	}
	for v := range view.Vertices() {
		if g.IsGoal(v) {
			about.Goals = append(about.Goals, g.Name(v))
		}
	}
	// Reusing one buffer, one node and one edge saves two allocations for each record.
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	write := func(prefix string, record any) error {
		text.Reset()
		text.WriteString(prefix)
		if err := encoder.Encode(record); err != nil {
			return err
		}
		_, err := out.Write(text.Bytes()[:text.Len()-1]) // Encode ends with a newline.
		return err
	}
	if err := write(`{"directed":true,"multigraph":false,"graph":`, about); err != nil {
		return err
	}

	out.WriteString(",\n\"nodes\":[")
	data, separator := newNodeData(view), "\n"
	var node jsonNode
	for v := range view.Vertices() {
		x, y := data.coordinates(v)
		node = jsonNode{
			ID: g.Name(v), Start: view.IsStart(v), Goal: g.IsGoal(v), X: json.Number(x), Y: json.Number(y),
			Label: data.label(v), Name: g.Alias(v), Route: view.OnRoute(v), DeadEnd: view.DeadEnd(v),
		}
		for _, number := range data.position(v) {
			node.Pos = append(node.Pos, json.Number(number))
		}
		if err := write(separator, &node); err != nil {
			return err
		}
		separator = ",\n"
	}

	out.WriteString("\n],\n\"edges\":[")
	separator = "\n"
	var edge jsonEdge
	for e := range view.Edges() {
		cost := json.Number(g.FormatCost(e.Cost))
		edge = jsonEdge{g.Name(e.From), g.Name(e.To), g.MoveName(e.Move), cost, cost, g.EdgeLabel(e), view.Taken(e)}
		if err := write(separator, &edge); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := out.WriteString("\n]}\n")
	return err
}
