package export

import (
	"bufio"
	"slices"
	"strconv"

	"github.com/awalterschulze/gographviz/ast"

	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A dotWriter builds one gographviz statement at a time and writes it at once.
// gographviz's own Graph takes quadratic time to print, and rejects attributes such as cost.
type dotWriter struct {
	out *bufio.Writer
	*layout.View
	styles *figure.Styles
	figure *figure.Figure // nil for plain DOT
	detail layout.Detail
	// Many nodes and edges share a style, so its attributes are made only once.
	nodeLooks map[shape.NodeStyle]attributes
	edgeLooks map[shape.ArrowStyle]attributes
}

func writeDOT(out *bufio.Writer, view *layout.View) error {
	d := &dotWriter{out: out, View: view, nodeLooks: map[shape.NodeStyle]attributes{}, edgeLooks: map[shape.ArrowStyle]attributes{}}
	if view.Plain {
		d.styles = figure.PlainStyles(view)
	} else {
		f, err := figure.New(view, layout.Graphviz)
		// A graph that is too large to draw still has its nodes and edges, unless it is wanted only as a figure.
		if err != nil && (view.PuzzleOnly || view.Width > 0) {
			return err
		}
		d.figure, d.styles, d.detail = f, f.Styles, f.Strip.Detail
	}
	out.WriteString("digraph jumpgraph {\n")
	d.writeHeader()
	for v := range d.Vertices() {
		node := ast.NodeStmt{NodeID: &ast.NodeID{ID: d.id(v)}}
		if err := d.write(node.String(), d.nodeAttributes(v)); err != nil {
			return err
		}
	}
	for e := range d.Edges() {
		// gographviz puts no spaces around the arrow, so they come with the names.
		head := ast.EdgeRHS{{Op: ast.DIRECTED, Destination: &ast.NodeID{ID: " " + d.id(e.To)}}}
		edge := ast.EdgeStmt{Source: &ast.NodeID{ID: d.id(e.From) + " "}, EdgeRHS: head}
		if err := d.write(edge.String(), d.edgeAttributes(e)); err != nil {
			return err
		}
	}
	_, err := out.WriteString("}\n")
	return err
}

func (d *dotWriter) id(v graph.Vertex) ast.ID { return ast.ID(quote(d.Graph.Name(v))) }

func (d *dotWriter) write(subject string, attrs attributes) error {
	d.out.WriteString("  ")
	d.out.WriteString(subject)
	separator := " ["
	for _, attr := range attrs {
		d.out.WriteString(separator)
		d.out.WriteString(attr)
		separator = ", "
	}
	if len(attrs) > 0 {
		d.out.WriteByte(']')
	}
	_, err := d.out.WriteString(";\n")
	return err
}

func (d *dotWriter) writeHeader() {
	var facts, look attributes
	facts.add("jumpgraph_format", formatVersion)
	if !d.PuzzleOnly {
		facts.add("start_cost", d.Graph.FormatCost(d.Graph.StartCost()))
		facts.add("has_goal", strconv.FormatBool(d.Graph.HasGoal()))
	}
	if d.Partial() {
		facts.add("partial", "true")
	}
	d.write("graph", facts)

	if d.Plain {
		look.add("rankdir", "LR")
	} else {
		// nop2 is the layout engine that takes every position as given.
		look.add("layout", "nop2")
		look.add("notranslate", "true")
		look.add("outputorder", "edgesfirst")
		look.addIf(!d.HideScenery, "pad", "0")
	}
	if d.Plain || d.HideScenery {
		look.addIf(!d.HideTitle, "label", quoteLabel(d.Heading()))
		look.add("labelloc", "t")
		look.add("fontname", fontName)
	}
	d.write("graph", look)
	if !d.Plain && !d.HideScenery && d.detail != layout.Bare {
		// Scenery in the background adds no nodes, so Graphviz still counts n and m.
		var scenery attributes
		scenery.add("_background", background(slices.Concat(d.figure.Background(), d.figure.Lettering(), d.paintedNodes())))
		d.write("graph", scenery)
	}
	if !d.PuzzleOnly {
		d.write("node", d.nodeDefaults())
		d.write("edge", d.edgeDefaults())
	}
}
