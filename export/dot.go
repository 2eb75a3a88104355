package export

import (
	"bufio"
	"strconv"
	"strings"

	"github.com/awalterschulze/gographviz/ast"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A dotWriter builds one gographviz statement at a time and writes it at once.
// gographviz's own Graph takes quadratic time to print, and refuses attributes such as cost.
type dotWriter struct {
	out *bufio.Writer
	*layout.Figure
}

func writeDOT(out *bufio.Writer, view *layout.View) error {
	d := dotWriter{out, layout.NewFigure(view, false)}
	if d.PuzzleOnly && d.Detail == layout.Bare {
		return d.TooLarge()
	}
	out.WriteString("digraph jumpgraph {\n")
	d.writeHeader()
	for v := range d.Vertices() {
		node := ast.NodeStmt{NodeID: &ast.NodeID{ID: d.id(v)}}
		if err := d.write(node, d.nodeAttributes(v)); err != nil {
			return err
		}
	}
	for e := range d.Edges() {
		// gographviz puts no spaces round the arrow, so they come with the names.
		head := ast.EdgeRHS{{Op: ast.DIRECTED, Destination: &ast.NodeID{ID: " " + d.id(e.To)}}}
		edge := ast.EdgeStmt{Source: &ast.NodeID{ID: d.id(e.From) + " "}, EdgeRHS: head}
		if err := d.write(edge, d.edgeAttributes(e)); err != nil {
			return err
		}
	}
	_, err := out.WriteString("}\n")
	return err
}

func (d dotWriter) id(v graph.Vertex) ast.ID { return ast.ID(quote(d.Graph.Name(v))) }

func (d dotWriter) write(statement ast.Stmt, attrs attributes) error {
	d.out.WriteString("  ")
	d.out.WriteString(strings.TrimSpace(statement.String()))
	for i, attr := range attrs {
		if i == 0 {
			d.out.WriteString(" [")
		} else {
			d.out.WriteString(", ")
		}
		d.out.WriteString(attr.String())
	}
	if len(attrs) > 0 {
		d.out.WriteByte(']')
	}
	_, err := d.out.WriteString(";\n")
	return err
}

func (d dotWriter) writeHeader() {
	var facts, look attributes
	facts.add("jumpgraph_format", formatVersion)
	if !d.PuzzleOnly {
		facts.add("start_cost", strconv.FormatInt(d.Graph.StartCost(), 10))
		facts.add("has_goal", strconv.FormatBool(d.Graph.HasGoal()))
	}
	if d.Partial() {
		facts.add("partial", "true")
	}
	d.write(ast.GraphAttrs{ast.AList(facts)}, nil)

	if d.Plain {
		look.add("rankdir", "LR")
		look.add("label", quoteLabel(d.Heading()))
		look.add("labelloc", "t")
		look.add("fontname", fontName)
	} else {
		// nop2 is the layout engine that takes every position as given.
		look.add("layout", "nop2")
		look.add("notranslate", "true")
		look.add("outputorder", "edgesfirst")
		look.add("pad", "0")
	}
	d.write(ast.GraphAttrs{ast.AList(look)}, nil)
	if !d.Plain && d.Detail != layout.Bare {
		// Scenery in the background adds no nodes, so Graphviz still counts n and m.
		var scenery attributes
		scenery.add("_background", background(d.Scenery(true)))
		d.write(ast.GraphAttrs{ast.AList(scenery)}, nil)
	}
	if !d.PuzzleOnly {
		d.write(ast.NodeAttrs{ast.AList(d.nodeDefaults())}, nil)
		d.write(ast.EdgeAttrs{ast.AList(d.edgeDefaults())}, nil)
	}
}

type attributes []*ast.Attr

func (a *attributes) add(key, value string) {
	*a = append(*a, &ast.Attr{Field: ast.ID(key), Value: ast.ID(value)})
}

func (a *attributes) addIf(condition bool, key, value string) {
	if condition {
		a.add(key, value)
	}
}

// quote writes any text as one DOT string. gographviz's escaper leaves too much bare.
func quote(text string) string {
	return `"` + strings.ReplaceAll(evenBackslashes(text), `"`, `\"`) + `"`
}

// evenBackslashes doubles the only backslash that DOT cannot hold: an odd one
// before a quote, a line's end or the string's end.
func evenBackslashes(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var even strings.Builder
	odd := false
	for _, c := range []byte(text + `"`) {
		if odd && (c == '"' || c == '\n') {
			even.WriteByte('\\')
		}
		odd = c == '\\' && !odd
		even.WriteByte(c)
	}
	return strings.TrimSuffix(even.String(), `"`)
}

// labelEscaper keeps Graphviz from reading \N or &amp; in a label as anything but text.
var labelEscaper = strings.NewReplacer(`\`, `\\`, "&", "&amp;")

func quoteLabel(text string) string { return quote(labelEscaper.Replace(text)) }

// number writes a length with at most two decimals, and never with an exponent.
func number(value float64) string { return strconv.FormatFloat(layout.Round(value), 'f', -1, 64) }
