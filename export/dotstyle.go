package export

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

const fontName = "Helvetica"

func color(c shape.Color) string   { return `"` + string(c) + `"` }
func point(p shape.Point) string   { return number(p.X) + "," + number(p.Y) }
func inches(radius float64) string { return strconv.FormatFloat(2*radius/72, 'f', 3, 64) }

func (d *dotWriter) nodeDefaults() (a attributes) {
	style := d.styles.PlainVertex()
	a.add("shape", "ellipse")
	a.add("style", "filled")
	a.add("fillcolor", color(style.Fill))
	a.add("color", color(style.Stroke))
	a.add("fontcolor", color(style.Ink))
	a.add("fontname", fontName)
	a.add("fontsize", number(style.FontSize))
	if d.Plain {
		a.add("width", "0.5")
		a.add("margin", "0.03")
		a.addIf(d.HideNames, "label", `""`)
		return a
	}
	a.add("penwidth", number(style.Pen))
	a.add("fixedsize", "shape")
	a.add("width", inches(style.Radii.X))
	a.add("height", inches(style.Radii.Y))
	a.addIf(d.detail != layout.Labelled, "label", `""`)
	return a
}

// nodeAttributes gives the facts first, and then how the node differs from the defaults.
func (d *dotWriter) nodeAttributes(v graph.Vertex) attributes {
	a := make(attributes, 0, 4)
	a.addIf(d.IsStart(v), "start", "true")
	a.addIf(d.Graph.IsGoal(v), "goal", "true")

	a.addIf(d.StyleOfVertex(v).Lost, "lost", "true")
	name, label := d.Graph.Name(v), d.Graph.Label(v)
	var node shape.Node
	if d.Plain {
		node = shape.Node{Label: d.FullLabel(v), NodeStyle: d.styles.Vertex(v)}
	} else {
		node = d.figure.Node(v)
		a.add("pos", `"`+point(node.Centre)+`"`)
	}
	alias := d.Graph.Alias(v)
	switch {
	case d.detail != layout.Labelled || d.HideNames:
		if label != name { // It is not drawn, but it reads back.
			alias = label
		}
	case node.Label != name || strings.ContainsAny(name, `\&`):
		a.add("label", quoteLabel(node.Label))
	}
	a.addIf(alias != "", "name", quote(alias))
	switch {
	case d.HideScenery && node.Ring > 0: // There is no background to paint it in.
		node.Ring = layout.GraphvizRingGap
	case !d.HideScenery && d.isPainted(node):
		node.Fill, node.Stroke, node.Ring = transparent, transparent, 0
	}
	return append(a, d.nodeLook(node.NodeStyle)...)
}

const transparent = "#00000000"

// isPainted reports whether a node is drawn in the background, and is itself transparent. That is
// for a dot with the letter S or G, which is no label to be read back.
func (d *dotWriter) isPainted(node shape.Node) bool {
	return d.detail != layout.Labelled && node.Label != ""
}

// paintedNodes returns what Graphviz cannot draw of the nodes: those letters, and rings of any gap but its own.
func (d *dotWriter) paintedNodes() (shapes []shape.Shape) {
	for v := range d.Vertices() {
		if node := d.figure.Node(v); d.isPainted(node) {
			shapes = append(shapes, node.Shapes()...)
		} else if node.Ring != layout.GraphvizRingGap {
			shapes = append(shapes, node.RingShapes()...)
		}
	}
	return shapes
}

func (d *dotWriter) nodeLook(node shape.NodeStyle) attributes {
	a, known := d.nodeLooks[node]
	if known {
		return a
	}
	usual := d.styles.PlainVertex()
	a.addIf(node.Fill != usual.Fill, "fillcolor", color(node.Fill))
	a.addIf(node.Stroke != usual.Stroke, "color", color(node.Stroke))
	a.addIf(node.Ink != usual.Ink, "fontcolor", color(node.Ink))
	a.addIf(node.Pen != usual.Pen, "penwidth", number(node.Pen))
	a.addIf(node.Dash != "", "style", `"filled,`+string(node.Dash)+`"`)
	a.addIf(node.Ring == layout.GraphvizRingGap, "peripheries", "2")
	if node.Radii != usual.Radii && !d.Plain {
		a.add("width", inches(node.Radii.X))
		a.add("height", inches(node.Radii.Y))
	}
	d.nodeLooks[node] = a
	return a
}

func (d *dotWriter) edgeDefaults() (a attributes) {
	a.add("fontname", fontName)
	a.add("fontsize", number(d.styles.PlainVertex().FontSize))
	if d.Graph.Size() == 0 {
		return a
	}
	const graphvizHead = 11 // points, with its outline
	head := d.styles.Move(0, false).Head
	a.addIf(head > 0, "arrowsize", number(head/graphvizHead))
	a.addIf(head == 0, "arrowhead", "none")
	return a
}

func (d *dotWriter) edgeAttributes(e graph.Edge) attributes {
	a := make(attributes, 0, 8)
	move := d.Graph.MoveName(e.Move)
	cost := d.Graph.FormatCost(e.Cost)
	a.add("kind", quote(move))
	a.add("cost", cost)
	own := d.StyleOfEdge(e)
	a.addIf(own.Lost, "lost", "true")

	arrow := shape.Arrow{ArrowStyle: d.styles.Edge(e)}
	if !d.Plain {
		arrow = d.figure.Arrow(e, arrow.ArrowStyle)
	}
	a = append(a, d.edgeLook(arrow.ArrowStyle)...)
	if arrow.Hidden {
		return a
	}
	const mostToLabel = 2000                      // Graphviz lays out each label as one more node.
	if d.Plain && d.Graph.Size() <= mostToLabel { // There is no legend, so each edge says what it is.
		if cost != "1" {
			move += " " + cost
		}
		if own.Crossed {
			move = "× " + move
		}
		a.add("label", quoteLabel(cmp.Or(own.Label, move)))
	}
	if arrow.Label != "" {
		a.add("label", quoteLabel(arrow.Label))
		a.add("lp", `"`+point(arrow.LabelAt)+`"`)
		a.add("fontcolor", color(arrow.Color))
	}
	if arrow.Pieces != nil {
		a.add("pos", spline(arrow))
	}
	return a
}

func (d *dotWriter) edgeLook(arrow shape.ArrowStyle) attributes {
	a, known := d.edgeLooks[arrow]
	switch {
	case known:
		return a
	case arrow.Hidden:
		a.add("style", "invis")
	default:
		a.add("color", color(arrow.Color))
		a.addIf(arrow.Dash != shape.Solid, "style", string(arrow.Dash))
		a.add("penwidth", number(arrow.Pen))
		a.addIf(arrow.Hollow && arrow.Head > 0, "arrowhead", "empty")
	}
	d.edgeLooks[arrow] = a
	return a
}

func spline(arrow shape.Arrow) string {
	var words []string
	for i, piece := range arrow.Pieces {
		if i > 0 {
			words[len(words)-1] += ";"
		}
		if arrow.Head > 0 && i == len(arrow.Pieces)-1 {
			words = append(words, "e,"+point(arrow.Tip))
		}
		for _, p := range piece.Curve {
			words = append(words, point(p))
		}
	}
	return strings.ReplaceAll(longString(words, 40), "; ", ";")
}
