package export

import (
	"bufio"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/scenery"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A tikzWriter writes a picture for people to edit: styles at the top, nodes by name and
// coordinates in cells.
type tikzWriter struct {
	*figure.Figure
	preamble tikzStyles
	names    map[graph.Vertex]string

	body   strings.Builder
	indent string
	// pending holds the lines that open a section, until there is something to put in it.
	pending string
	// origin is the place on the page of the coordinate 0,0, and cell is the size of 1,1.
	origin, cell shape.Point
}

// mostTikZParts keeps a picture within TeX's memory.
const mostTikZParts = 6000

func writeTikZ(out *bufio.Writer, view *layout.View) error {
	if view.Trace != nil {
		return writeBeamer(out, view)
	}
	f, err := figure.New(view, layout.Document)
	if err != nil {
		return err
	}
	t := &tikzWriter{Figure: f, indent: "  "}
	t.nameNodes()
	t.origin, t.cell = units(t.Strip, t.Panels[0])
	t.line(`\useasboundingbox (%s,%s) rectangle +(%s,%s);`, length(-t.origin.X), length(-t.origin.Y), length(t.Width), length(t.Height))
	backdrops := f.Backdrops()
	t.section("The puzzle", func(panel int) { t.layer(backdrops[panel]) })
	t.writeVertices()
	t.writeEdges()
	t.section("The text in the cells", func(panel int) { t.shapes(scenery.Lettering(f.Strip, f.Panels[panel])) })
	t.section("The crosses", func(panel int) { t.shapes(f.Crosses(panel)) })
	if f.Captions.Shapes != nil {
		t.line("%% The heading and the legend")
		t.layer(f.Captions)
	}
	if t.preamble.drawn > mostTikZParts {
		return fmt.Errorf("%w: it has more than the limit of %d parts for TeX", ErrTooLarge, mostTikZParts)
	}

	out.WriteString("% Made by jumpgraph. \\input it in a document that has \\usepackage{tikz}.\n")
	return t.writePicture(out)
}

// units returns the size of a cell, and where on the page the cell 0,0 of a panel would lie if
// cells were numbered as on the axes. Coordinates in those units are easy for people to edit.
func units(s *layout.Strip, p layout.Panel) (origin, cell shape.Point) {
	if s.HasOwnPositions() {
		return p.Shift, shape.Pt(72/2.54, 72/2.54)
	}
	columns := float64(s.Shown.Len())
	cell = shape.Pt(s.LeftOf(s.Shown.Last+1)/columns, s.RowPitch)
	first := shape.Pt(float64(s.Shown.First), 0)
	if s.Scene.Backdrop == graph.Grid {
		first = shape.Pt(float64(s.Scene.Column(s.Shown.First)), 1)
	}
	const largestInTeX = 16_000 // points
	if (first.X+columns)*max(cell.X, 1) > largestInTeX {
		// TeX could not hold those numbers, so each panel counts its own columns from 0.
		first.X = -math.Floor(p.Left / cell.X)
	}
	corner := s.At(graph.Point{X: float64(s.Shown.First)}).Add(p.Shift)
	return corner.Offset(-first.X*cell.X, -first.Y*cell.Y), cell
}

func (t *tikzWriter) writePicture(out *bufio.Writer) error {
	if t.preamble.hasEllipses {
		// In a box of its own, the library cannot add spaces to the line. Its shapes are global.
		out.WriteString("{\\setbox0=\\hbox{\\usetikzlibrary{shapes.geometric}}}%\n")
	}
	fmt.Fprintf(out, "\\begin{tikzpicture}[\n  x=%.4fbp, y=%.4fbp,\n", t.cell.X, t.cell.Y)
	t.preamble.write(out)
	if strings.Contains(t.body.String(), letterMacro) {
		out.WriteString(letterMacroDefinition)
	}
	out.WriteString(t.body.String())
	_, err := out.WriteString("\\end{tikzpicture}%\n")
	return err
}

func (t *tikzWriter) line(format string, args ...any) {
	t.body.WriteString(t.pending + t.indent)
	t.pending = ""
	fmt.Fprintf(&t.body, format, args...)
	t.body.WriteByte('\n')
}

// section draws in each panel. Those after the first are shifted, so that the coordinates in all are the puzzle's.
func (t *tikzWriter) section(title string, draw func(panel int)) {
	t.pending = "  % " + title + "\n"
	draw(0)
	first := t.origin
	for panel := 1; panel < len(t.Panels); panel++ {
		origin, _ := units(t.Strip, t.Panels[panel])
		before := t.pending
		t.pending += "  \\begin{scope}[shift={" + t.at(origin) + "}]\n"
		t.origin, t.indent = origin, "    "
		draw(panel)
		t.origin, t.indent = first, "  "
		if t.pending == "" {
			t.line(`\end{scope}`)
		} else {
			t.pending = before
		}
	}
	t.pending = ""
}

func (t *tikzWriter) x(p shape.Point) string { return number((p.X - t.origin.X) / t.cell.X) }
func (t *tikzWriter) y(p shape.Point) string { return number((p.Y - t.origin.Y) / t.cell.Y) }

func (t *tikzWriter) at(p shape.Point) string { return "(" + t.x(p) + "," + t.y(p) + ")" }

var notInAName = regexp.MustCompile(`[^A-Za-z0-9]+`)

// nameNodes calls the vertex 3,4 (3-4), since a comma or a colon would make a coordinate of it.
func (t *tikzWriter) nameNodes() {
	t.names = map[graph.Vertex]string{}
	taken := map[string]bool{"": true}
	for v := range t.Vertices() {
		name := fmt.Sprintf("%.40s", strings.Trim(notInAName.ReplaceAllString(t.Graph.Name(v), "-"), "-"))
		for taken[name] {
			name += fmt.Sprint("v", v)
		}
		taken[name] = true
		t.names[v] = "(" + name + ")"
	}
}

func (t *tikzWriter) writeVertices() {
	inPanel := make([][]graph.Vertex, len(t.Panels))
	for v := range t.Vertices() {
		panel := t.PanelAt(t.Strip.Centre(v))
		inPanel[panel] = append(inPanel[panel], v)
	}
	t.section("The vertices", func(panel int) {
		for _, v := range inPanel[panel] {
			node := t.Node(v)
			t.line(`\node[%s] %s at %s {%s};`, t.preamble.ofNode(node), t.names[v], t.at(node.Centre), texText(node.Label))
		}
	})
}

// writeEdges puts the route's first, since their highlight must lie under the others.
func (t *tikzWriter) writeEdges() {
	var taken, others []graph.Edge
	for _, e := range t.EdgesOf(t.Route) {
		if t.ShowsAnEnd(e) {
			taken = append(taken, e)
		}
	}
	for e := range t.Edges() {
		if !t.Taken(e) && t.Strip.IsDrawn(e) {
			others = append(others, e)
		}
	}
	if len(others) > mostTikZParts { // Do not work out what will be rejected.
		t.preamble.drawn += len(others)
		return
	}
	t.edgeSection("The route", taken)
	t.edgeSection("The edges", others)
}

func (t *tikzWriter) edgeSection(title string, edges []graph.Edge) {
	inPanel := make([][]func(), len(t.Panels))
	for _, e := range edges {
		pieces := t.Path(e)
		for i, piece := range pieces {
			leaves := i == 0 && t.Shows(e.From)
			arrives := i == len(pieces)-1 && t.Shows(e.To)
			inPanel[piece.Panel] = append(inPanel[piece.Panel], func() { t.edge(e, piece.Curve, leaves, arrives) })
		}
		if at, isWritten := t.Costs[e]; isWritten {
			panel := t.PanelAt(at)
			inPanel[panel] = append(inPanel[panel], func() { t.shapes(t.Arrow(e, t.Styles.Edge(e)).LabelShapes()) })
		}
	}
	t.section(title, func(panel int) {
		for _, draw := range inPanel[panel] {
			draw()
		}
	})
}

// edge draws an edge's curve, or the piece of it in one panel.
func (t *tikzWriter) edge(e graph.Edge, curve []shape.Point, leaves, arrives bool) {
	options := t.preamble.ofArrow(t.Graph.MoveName(e.Move), t.Styles.Move(e.Move, t.Styles.Edge(e).Muted))
	if t.Taken(e) {
		options += ", " + t.preamble.ofRoute(t.Styles.Highlight(nil), t.Styles.OnRoute(t.Styles.Move(0, false)).Pen)
	}
	if own := t.StyleOfEdge(e); own.Color != "" || own.Bold || own.Lost {
		options += ", " + t.preamble.ofRestyled(t.Styles.Edge(e))
	}
	first, last := t.at(curve[0]), t.at(curve[len(curve)-1])
	if leaves {
		first = t.names[e.From]
	}
	if arrives {
		last = t.names[e.To]
	} else {
		options += ", -"
	}
	t.line(`\draw[%s] %s;`, options, t.path(curve, first, last))
}

// path writes cubic Béziers, with these words for their two ends.
func (t *tikzWriter) path(curve []shape.Point, first, last string) string {
	words := []string{first}
	for ; len(curve) > 1; curve = curve[3:] {
		if isStraight(curve[:4]) {
			words = append(words, "--")
		} else {
			words = append(words, ".. controls", t.at(curve[1]), "and", t.at(curve[2]), "..")
		}
		words = append(words, t.at(curve[3]))
	}
	words[len(words)-1] = last
	return strings.Join(words, " ")
}

func isStraight(curve []shape.Point) bool {
	from, to := curve[0], curve[3]
	return !slices.ContainsFunc(curve[1:3], func(p shape.Point) bool {
		area := (p.X-from.X)*(to.Y-from.Y) - (p.Y-from.Y)*(to.X-from.X)
		return area*area > 1e-6
	})
}

// layer draws what is no part of the graph. Its arrows and nodes are the marks of a puzzle and the samples of the legend.
func (t *tikzWriter) layer(l shape.Layer) {
	t.shapes(l.Shapes)
	for _, arrow := range l.Arrows {
		move := graph.Move(arrow.Move)
		options := t.preamble.ofArrow(t.Graph.MoveName(move), t.Styles.Move(move, false))
		options += ", line width=" + length(arrow.Pen)
		if arrow.Dash != shape.Solid {
			options += ", " + dashes(arrow.Dash, arrow.DotLength)
		}
		t.line(`\draw[%s] %s -- %s;`, options, t.at(arrow.Pieces[0].Curve[0]), t.at(arrow.Tip))
	}
	for _, node := range l.Nodes {
		t.line(`\node[%s] at %s {%s};`, t.preamble.ofNode(node), t.at(node.Centre), texText(node.Label))
	}
}
