package export

import (
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

const fontName = "Helvetica"

func color(c layout.Color) string  { return `"` + string(c) + `"` }
func point(p layout.Point) string  { return number(p.X) + "," + number(p.Y) }
func inches(radius float64) string { return strconv.FormatFloat(2*radius/72, 'f', 3, 64) }

func (d dotWriter) nodeDefaults() (a attributes) {
	style := d.PlainNode()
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
		return a
	}
	a.add("penwidth", number(style.Pen))
	a.add("fixedsize", "shape")
	a.add("width", inches(style.Radii.X))
	a.add("height", inches(style.Radii.Y))
	a.addIf(d.Detail != layout.Labelled, "label", `""`)
	return a
}

// nodeAttributes gives the facts first, and then how the node differs from the defaults.
func (d dotWriter) nodeAttributes(v graph.Vertex) attributes {
	a := make(attributes, 0, 4)
	node := d.Node(v)
	a.addIf(v == graph.Start, "start", "true")
	a.addIf(d.Graph.IsGoal(v), "goal", "true")

	name := d.Graph.Name(v)
	if d.Plain {
		node.Label = name
	} else {
		a.add("pos", `"`+point(node.Centre)+`"`)
	}
	if node.Label != "" && (node.Label != name || strings.ContainsAny(name, `\&`)) {
		a.add("label", quoteLabel(node.Label))
	}
	return append(a, d.nodeLook(node.NodeStyle)...)
}

func (d dotWriter) nodeLook(node layout.NodeStyle) attributes {
	a, known := d.nodeLooks[node]
	if known {
		return a
	}
	usual := d.PlainNode()
	a.addIf(node.Fill != usual.Fill, "fillcolor", color(node.Fill))
	a.addIf(node.Stroke != usual.Stroke, "color", color(node.Stroke))
	a.addIf(node.Ink != usual.Ink, "fontcolor", color(node.Ink))
	a.addIf(node.Pen != usual.Pen, "penwidth", number(node.Pen))
	a.addIf(node.Ringed, "peripheries", "2")
	if node.Radii != usual.Radii && !d.Plain {
		a.add("width", inches(node.Radii.X))
		a.add("height", inches(node.Radii.Y))
	}
	d.nodeLooks[node] = a
	return a
}

func (d dotWriter) edgeDefaults() (a attributes) {
	a.add("fontname", fontName)
	a.add("fontsize", number(d.PlainNode().FontSize))
	switch {
	case d.Detail == layout.Labelled || d.Plain:
		a.add("arrowsize", "0.8")
	case d.Detail == layout.Dots:
		a.add("arrowsize", "0.4")
	default:
		a.add("arrowhead", "none")
	}
	return a
}

func (d dotWriter) edgeAttributes(e graph.Edge) attributes {
	a := make(attributes, 0, 8)
	move := d.Graph.MoveName(e.Move)
	cost := strconv.FormatInt(e.Cost, 10)
	a.add("kind", quote(move))
	a.add("cost", cost)

	var arrow layout.Arrow
	if d.Plain {
		arrow.ArrowStyle = d.ArrowStyle(e)
	} else {
		arrow = d.Arrow(e)
	}
	a = append(a, d.edgeLook(arrow.ArrowStyle)...)
	if arrow.Hidden {
		return a
	}
	if d.Plain && d.Detail == layout.Labelled { // There is no legend, so each edge says what it is.
		if e.Cost != 1 {
			move += " " + cost
		}
		a.add("label", quoteLabel(move))
	}
	if arrow.Label != "" {
		a.add("label", quoteLabel(arrow.Label))
		a.add("lp", `"`+point(arrow.LabelAt)+`"`)
		a.add("fontcolor", color(arrow.Color))
	}
	if arrow.Curve != nil {
		a.add("pos", spline(arrow))
	}
	return a
}

func (d dotWriter) edgeLook(arrow layout.ArrowStyle) attributes {
	a, known := d.edgeLooks[arrow]
	switch {
	case known:
		return a
	case arrow.Hidden:
		a.add("style", "invis")
	default:
		a.add("color", color(arrow.Color))
		a.addIf(arrow.Dash != layout.Solid, "style", string(arrow.Dash))
		a.add("penwidth", number(arrow.Pen))
		a.addIf(arrow.Hollow && arrow.Head > 0, "arrowhead", "empty")
	}
	d.edgeLooks[arrow] = a
	return a
}

func spline(arrow layout.Arrow) string {
	var words []string
	if arrow.Head > 0 {
		words = append(words, "e,"+point(arrow.Tip))
	}
	for _, p := range arrow.Curve {
		words = append(words, point(p))
	}
	return longString(words, 40)
}
