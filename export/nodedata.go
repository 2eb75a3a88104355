package export

import (
	"strconv"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

// nodeData gives GraphML and JSON what the graph's author has said about each vertex.
type nodeData struct {
	view *layout.View
	// Each of these is true if it holds for at least one vertex in the view.
	hasLabels, hasAliases, hasPositions, lacksPositions bool
}

func newNodeData(view *layout.View) nodeData {
	d := nodeData{view: view}
	for v := range view.Vertices() {
		_, hasPosition := d.authorsPosition(v)
		d.hasLabels = d.hasLabels || view.Graph.Label(v) != view.Graph.Name(v)
		d.hasAliases = d.hasAliases || view.Graph.Alias(v) != ""
		d.hasPositions = d.hasPositions || hasPosition
		d.lacksPositions = d.lacksPositions || !hasPosition
	}
	return d
}

// label returns "" only if no vertex has a label, since Gephi would show nothing on the others.
func (d nodeData) label(v graph.Vertex) string {
	if !d.hasLabels {
		return ""
	}
	return d.view.Graph.Label(v)
}

// authorsPosition ignores the positions of a puzzle, since those are the numbers on our axes.
func (d nodeData) authorsPosition(v graph.Vertex) (graph.Point, bool) {
	if d.view.Graph.Scene() != nil {
		return graph.Point{}, false
	}
	return d.view.Graph.Position(v)
}

// position returns the two numbers of the author's position, or nil if v has none.
func (d nodeData) position(v graph.Vertex) []string {
	p, has := d.authorsPosition(v)
	if !has {
		return nil
	}
	return []string{strconv.FormatFloat(p.X, 'f', -1, 64), strconv.FormatFloat(p.Y, 'f', -1, 64)}
}

// coordinates returns the author's position if every vertex has one, and otherwise the numbers on our axes.
func (d nodeData) coordinates(v graph.Vertex) (x, y string) {
	if !d.lacksPositions {
		position := d.position(v)
		return position[0], position[1]
	}
	cell := d.view.Scene.Place(v)
	return d.view.ColumnLabel(cell.X), strconv.FormatInt(d.view.RowNumber(cell.Y), 10)
}
