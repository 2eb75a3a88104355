package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A printer writes the result of one puzzle. Its methods ignore errors from Out,
// which is a buffer that reports the first of them when it is flushed.
type printer struct {
	*call
	*batch.Item
}

// jsonOr shows a result as JSON if that is asked for, and otherwise as text for people.
func jsonOr(printText func(*printer)) func(*printer) error {
	return func(p *printer) error {
		if _, isLine := p.Result.(verb.Text); isLine || p.json {
			return p.WriteData(p.Out, p.Result.Write)
		}
		printText(p)
		return nil
	}
}

// headline begins an answer for people, in the colour of the result.
func (p *printer) headline(text string) { p.coloredHeadline(colorOf(p.Result.IsNo()), text) }

func colorOf(isNo bool) string {
	if isNo {
		return console.Red
	}
	return console.Green
}

func (p *printer) coloredHeadline(color, text string) {
	if p.Labelled {
		fmt.Fprint(p.Out, p.Paint(console.Bold, console.Printable(p.Origin.String())), ": ")
	}
	fmt.Fprintln(p.Out, p.Paint(color, console.Printable(text)))
}

// A detail is a line below a headline.
type detail struct{ label, text string }

// details prints those that have a text. The labels of all count for the indent, so that it is the same for every puzzle.
func (p *printer) details(details ...detail) {
	width := 0
	for _, d := range details {
		width = max(width, len(d.label))
	}
	for _, d := range details {
		if d.text != "" {
			label := d.label + strings.Repeat(" ", width-len(d.label))
			io.WriteString(p.Out, "  "+p.Paint(console.Dim, label)+"  "+console.Printable(d.text)+"\n")
		}
	}
}

// table prints rows in columns that are aligned to the right. A last column of words is aligned to the left.
func (p *printer) table(rows [][]string, endsInWords bool) {
	table := tabwriter.NewWriter(p.Out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		aligned, rest := row, ""
		if endsInWords {
			last := len(row) - 1
			aligned = row[:last]
			rest = strings.TrimRight("  "+row[last], " ")
		}
		fmt.Fprintln(table, strings.Join(aligned, "\t")+"\t"+rest)
	}
	table.Flush()
}

// routeDetails returns the lines for a route, which are empty if it is nil.
func (p *printer) routeDetails(g *graph.Graph, route *graph.Route) (moves, vertices detail) {
	if route == nil {
		return detail{label: "moves"}, detail{label: "route"}
	}
	moves = detail{"moves", listMoves(p.kind, route.Moves, g.MoveName)}
	name := func(v graph.Vertex) string { return words.Vertex(g, v) }
	vertices = detail{"route", words.Join(route.Vertices, name, " → ", words.LongestList)}
	return moves, vertices
}

// inputDetail returns the line on how a level was read, which is empty if it is nil.
func inputDetail(level *kind.Level) detail {
	if level == nil {
		return detail{label: "input"}
	}
	return detail{"input", level.Description()}
}

// listMoves writes moves as verify reads them: as initials such as SJJ, or else with commas.
func listMoves[T any](about *kind.About, moves []T, name func(T) string) string {
	if !about.Initials {
		return words.Join(moves, name, ", ", words.LongestList)
	}
	const maxInitials = 120
	initial := func(move T) string { return strings.ToUpper(name(move)[:1]) }
	return words.Join(moves, initial, "", maxInitials)
}
