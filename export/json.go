package export

import (
	"bufio"
	"encoding/json"
	"iter"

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
	header, err := json.Marshal(about)
	if err != nil {
		return err
	}
	out.WriteString(`{"directed":true,"multigraph":false,"graph":` + string(header))

	nodes := newNodeData(view)
	err = writeArray(out, "nodes", view.Vertices(), func(v graph.Vertex) jsonNode {
		x, y := nodes.coordinates(v)
		node := jsonNode{ID: g.Name(v), Start: view.IsStart(v), Goal: g.IsGoal(v), X: json.Number(x), Y: json.Number(y)}
		node.Label, node.Name = nodes.label(v), g.Alias(v)
		for _, number := range nodes.position(v) {
			node.Pos = append(node.Pos, json.Number(number))
		}
		node.Route, node.DeadEnd = view.OnRoute(v), view.DeadEnd(v)
		return node
	})
	if err != nil {
		return err
	}
	err = writeArray(out, "edges", view.Edges(), func(e graph.Edge) jsonEdge {
		cost := json.Number(g.FormatCost(e.Cost))
		return jsonEdge{g.Name(e.From), g.Name(e.To), g.MoveName(e.Move), cost, cost, g.EdgeLabel(e), view.Taken(e)}
	})
	out.WriteString("}\n")
	return err
}

// writeArray adds a member to an open object, with a line for each item.
func writeArray[Item any, Record jsonNode | jsonEdge](out *bufio.Writer, name string, items iter.Seq[Item], record func(Item) Record) error {
	out.WriteString(",\n\"" + name + "\":[")
	separator := "\n"
	for item := range items {
		text, err := json.Marshal(record(item))
		if err != nil {
			return err
		}
		out.WriteString(separator)
		if _, err := out.Write(text); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := out.WriteString("\n]")
	return err
}
