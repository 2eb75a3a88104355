package export

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Mermaid draws no larger chart than this, unless the site that shows it allows more.
const (
	mostMermaidEdges      = 500
	mostMermaidCharacters = 50_000
)

// A mermaidWriter leaves the layout to Mermaid. It uses the same colours as the pictures.
type mermaidWriter struct {
	out *strings.Builder
	*layout.View
	styles   *figure.Styles
	vertices []graph.Vertex
	edges    []graph.Edge
}

func writeMermaid(out *bufio.Writer, view *layout.View) error {
	m := mermaidWriter{out: new(strings.Builder), View: view, styles: figure.PlainStyles(view)}
	hasEdge := map[graph.Vertex]bool{}
	for e := range m.Edges() {
		if !m.styles.Edge(e).Hidden {
			m.edges = append(m.edges, e)
			hasEdge[e.From], hasEdge[e.To] = true, true
		}
		if len(m.edges) > mostMermaidEdges {
			return fmt.Errorf("%w: it has more than Mermaid's limit of %d edges", ErrTooLarge, mostMermaidEdges)
		}
	}
	for v := range m.Vertices() {
		if !m.ShowsOnlyRoute() || hasEdge[v] || m.OnRoute(v) || m.IsStart(v) {
			m.vertices = append(m.vertices, v)
		}
		if len(m.vertices) > 2*mostMermaidEdges {
			return fmt.Errorf("%w: it has more than the limit of %d vertices for Mermaid", ErrTooLarge, 2*mostMermaidEdges)
		}
	}
	if !m.HideTitle {
		title, _ := json.Marshal(m.Heading()) // A JSON string is YAML too.
		fmt.Fprintf(m.out, "---\ntitle: %s\n---\n", title)
	}
	m.out.WriteString("flowchart LR\n")
	m.writeNodes()
	m.writeEdges()
	// Mermaid counts as JavaScript does, in units of UTF-16.
	if length := len(utf16.Encode([]rune(m.out.String()))); length > mostMermaidCharacters {
		return fmt.Errorf("%w: its text has %d characters, and Mermaid's limit is %d", ErrTooLarge, length, mostMermaidCharacters)
	}
	_, err := out.WriteString(m.out.String())
	return err
}

// groups lists the members that share each style, with the styles in the order of their first use.
type groups struct {
	styles  []string
	members map[string][]string
}

func (g *groups) add(style, member string) {
	if g.members == nil {
		g.members = map[string][]string{}
	}
	if g.members[style] == nil {
		g.styles = append(g.styles, style)
	}
	g.members[style] = append(g.members[style], member)
}

// writeNodes makes ids of the vertices' numbers, since a name such as "end" would be a keyword.
func (m mermaidWriter) writeNodes() {
	var classes groups
	looks := map[string]shape.NodeStyle{}
	for _, v := range m.vertices {
		text := " "
		if !m.HideNames {
			text = mermaidText(m.FullLabel(v))
		}
		style := m.styles.Vertex(v)
		open, shut := "([", "])"
		if style.Ring > 0 {
			open, shut = "(((", ")))"
		}
		fmt.Fprintf(m.out, "  v%d%s\"%s\"%s\n", v, open, text, shut)
		class := strings.ReplaceAll(style.Class, " ", "_")
		classes.add(class, fmt.Sprint("v", v))
		looks[class] = style
	}
	for _, class := range classes.styles {
		look := looks[class]
		fmt.Fprintf(m.out, "  classDef %s fill:%s,stroke:%s,stroke-width:%spx,color:%s\n", class, look.Fill, look.Stroke, number(look.Pen), look.Ink)
		fmt.Fprintf(m.out, "  class %s %s\n", strings.Join(classes.members[class], ","), class)
	}
}

func (m mermaidWriter) writeEdges() {
	var looks groups
	for i, e := range m.edges {
		style := m.styles.Edge(e)
		link, look := "-->", "stroke:"+string(style.Color)
		if m.StyleOfEdge(e).Bold {
			look += ",stroke-width:" + number(style.Pen) + "px"
		}
		switch {
		case m.Taken(e):
			link = "==>"
		case style.Dash != shape.Solid:
			link = "-.->"
		}
		text := cmp.Or(m.StyleOfEdge(e).Label, m.textOn(e))
		if m.StyleOfEdge(e).Crossed {
			text = "× " + text
		}
		if text != "" {
			link += `|"` + mermaidText(text) + `"|`
		}
		fmt.Fprintf(m.out, "  v%d %s v%d\n", e.From, link, e.To)
		looks.add(look, fmt.Sprint(i))
	}
	for _, look := range looks.styles {
		fmt.Fprintf(m.out, "  linkStyle %s %s\n", strings.Join(looks.members[look], ","), look)
	}
}

// textOn gives an edge's kind and its cost, where they say something.
func (m mermaidWriter) textOn(e graph.Edge) string {
	kind, cost := m.Graph.MoveName(e.Move), m.Graph.FormatCost(e.Cost)
	switch {
	case kind == "edge":
		return cost
	case cost == "1":
		return kind
	}
	return kind + " " + cost
}

// mermaidPlain matches what can be neither Mermaid's syntax, nor Markdown, HTML or a formula.
// Its classes of letters are slow to compile, so that is kept out of start-up.
var mermaidPlain = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\d([.:]\d+)+|[\pL\pN, ]|(.)`)
})

// mermaidText writes all other signs by their numbers.
func mermaidText(text string) string {
	if text == "" {
		return " "
	}
	return mermaidPlain().ReplaceAllStringFunc(shape.OneLine(text), func(part string) string {
		if sign := mermaidPlain().FindStringSubmatch(part)[2]; sign != "" {
			return fmt.Sprintf("#%d;", []rune(sign)[0])
		}
		return part
	})
}
