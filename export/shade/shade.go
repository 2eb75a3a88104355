// Package shade draws the answers of package analyze on a graph: distances, components,
// critical edges, and what a change has taken away.
//
// Each function sets the styles and the keys of some [export.Options], and so works in every picture format.
// Set [export.Options.Print] first, because the colours depend on it.
package shade

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/style"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// showsNames reports whether the vertices need their names, because no axes tell them apart.
func showsNames(options *export.Options, g *graph.Graph) bool {
	scene := g.Scene()
	if scene == nil || scene.Backdrop == graph.Blank || options.Plain || options.HideAxes {
		return true
	}
	return scene.Slot != nil && slices.ContainsFunc(slices.Collect(g.Vertices()), func(v graph.Vertex) bool { return scene.Slot(v) > 0 })
}

// The colours of components are light enough for black text. Colour-blind readers can tell the first ones apart.
var (
	componentColors = []string{"#8FCBF0", "#E9A9CE", "#7FD6B5", "#EE9A6E", "#B3A9E8", "#BFD583", "#F5BE63", "#F3EB78"}
	componentGreys  = []string{"#D9D9D9", "#595959", "#A6A6A6", "#262626"}
)

// Components gives a colour to each component of two or more vertices. Where the colours
// could be confused, because they repeat or are greys, each vertex also gets its component's number.
func Components(options *export.Options, g *graph.Graph, components [][]graph.Vertex) {
	colors := componentColors
	if options.Print {
		colors = componentGreys
	}
	large := slices.DeleteFunc(slices.Clone(components), func(vertices []graph.Vertex) bool { return len(vertices) < 2 })
	numberOf := make([]int, g.Order())
	for i, vertices := range large {
		for _, v := range vertices {
			numberOf[v] = i + 1
		}
		if i < len(colors) {
			text := fmt.Sprintf("component %d (%s)", i+1, words.Count(len(vertices), "vertex"))
			options.Keys = append(options.Keys, style.Key{Text: text, Style: style.Style{Color: colors[i]}})
		}
	}
	if more := len(large) - len(colors); more > 0 {
		options.Keys[len(options.Keys)-1].Text += fmt.Sprintf(", and %d more in the same colours", more)
	}
	needsNumbers := len(large) > len(colors) || options.Print && len(large) > 2
	options.VertexStyle = func(v graph.Vertex) style.Style {
		if numberOf[v] == 0 {
			return style.Style{}
		}
		s := style.Style{Color: colors[(numberOf[v]-1)%len(colors)]}
		if needsNumbers {
			s.Label = fmt.Sprintf("%s (%d)", g.Label(v), numberOf[v])
		}
		return s
	}
}

// Critical draws in bold the edges that every route uses, crosses out those of a cut, and frames the decisive cells of a grid.
func Critical(options *export.Options, g *graph.Graph, mustUse, cut []graph.Edge, decisive []graph.Cell) {
	color, cellColor := "#C1121F", "#6A2C91"
	if options.Print {
		color, cellColor = "#000000", "#000000"
	}
	edges := map[graph.Edge]style.Style{}
	for _, e := range mustUse {
		edges[e] = style.Style{Color: color, Bold: true}
	}
	for _, e := range cut {
		s := edges[e]
		s.Crossed = true
		edges[e] = s
	}
	cells := map[graph.Cell]style.Style{}
	hasBrick, hasEmpty := false, false
	for _, cell := range decisive {
		isEmpty := g.Scene().Tile(cell) == graph.Empty
		cells[cell] = style.Style{Color: cellColor, Bold: !isEmpty}
		hasBrick, hasEmpty = hasBrick || !isEmpty, hasEmpty || isEmpty
	}
	options.EdgeStyle = func(e graph.Edge) style.Style { return edges[e] }
	options.CellStyle = func(cell graph.Cell) style.Style { return cells[cell] }

	addKeyIf(len(mustUse) > 0, options, style.Key{Text: "on every route", Sample: style.Edge, Style: style.Style{Color: color, Bold: true}})
	addKeyIf(len(cut) > 0, options, style.Key{Text: "smallest cut", Sample: style.Edge, Style: style.Style{Crossed: true}})
	addKeyIf(hasBrick, options, style.Key{Text: "decisive brick", Sample: style.Cell, Style: style.Style{Color: cellColor, Bold: true}})
	addKeyIf(hasEmpty, options, style.Key{Text: "decisive empty field", Sample: style.Cell, Style: style.Style{Color: cellColor}})
}

// addKeyIf keeps the legend to what is in the figure.
func addKeyIf(isUsed bool, options *export.Options, key style.Key) {
	if isUsed {
		options.Keys = append(options.Keys, key)
	}
}
