package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A glyph is one field as a terminal shows it, two characters wide so that it is about square.
type glyph struct{ text, color string }

var (
	fieldGlyphs = map[byte]glyph{
		'#': {"██", console.Brown}, '=': {"▀▀", console.Brown}, '.': {"  ", ""}, 'S': {"S ", console.Green}, 'G': {"G ", console.Yellow},
	}
	moveGlyphs = map[string]glyph{
		"forward": {"→ ", console.Blue}, "jump": {"↗ ", console.Blue}, "fall": {"↘ ", console.Blue}, "back": {"← ", console.Blue},
	}
	reachedGlyph = glyph{"· ", console.Dim}
)

// A grid is a world to be drawn as text.
type grid struct {
	rows []string // top row first
	// marks are drawn in place of the fields. They may lie above the top row, since Mario can stand there.
	marks map[graph.Cell]glyph
	key   string
}

// gridMargin is the width of the row numbers.
const gridMargin = 6

// canDraw reports whether a world is small enough, and makes a note if it is not.
func (p *printer) canDraw(width, height int) bool {
	const maxColumns, maxRows = 400, 60
	if width > maxColumns || height > maxRows {
		p.Note(message.New("a world larger than %d by %d is not drawn as text", maxColumns, maxRows))
		return false
	}
	return true
}

// drawSolution draws a level with the fields that are reached, and the route.
func (p *printer) drawSolution(s *verb.Solution) {
	if !p.canDraw(s.Level.Width(), s.Level.Height()) {
		return
	}
	g := s.Graph
	drawing := grid{s.Level.Rows(), map[graph.Cell]glyph{}, "S start   G goal   · can be reached"}
	mark := func(v graph.Vertex, as glyph) {
		if v != graph.Start && !g.IsGoal(v) {
			drawing.marks[g.Scene().Place(v)] = as
		}
	}
	for v := range g.Vertices() {
		mark(v, reachedGlyph)
	}
	if s.Route != nil {
		for i, move := range s.Route.Moves {
			mark(s.Route.Vertices[i], moveGlyphs[g.MoveName(move)])
		}
		drawing.key += "   → ↗ ↘ the route's next move"
	}
	p.drawGrid(drawing)
}

// drawGrid prints a grid with its axes. One that is wider than the terminal is cut into panels.
func (p *printer) drawGrid(g grid) {
	width, height := len(g.rows[0]), len(g.rows)
	for cell := range g.marks {
		height = max(height, cell.Y+1)
	}
	perPanel := max((cmp.Or(p.Columns, 126)-gridMargin-2)/2, 10)
	for first := 0; first < width; first += perPanel {
		end := min(first+perPanel, width)
		fmt.Fprintln(p.Out)
		for y := height - 1; y >= 0; y-- {
			line := p.Paint(console.Dim, fmt.Sprintf("%*d │", gridMargin-2, y+1))
			for x := first; x < end; x++ {
				shown := g.glyphAt(graph.Cell{X: x, Y: y})
				line += p.Paint(shown.color, cmp.Or(shown.text, "  "))
			}
			fmt.Fprintln(p.Out, strings.TrimRight(line, " "))
		}
		fmt.Fprintln(p.Out, p.Paint(console.Dim, columnNumbers(first+1, end, width)))
	}
	fmt.Fprintln(p.Out, "  "+p.Paint(console.Dim, g.key))
}

func (g grid) glyphAt(cell graph.Cell) glyph {
	if mark, marked := g.marks[cell]; marked || cell.Y >= len(g.rows) {
		return mark
	}
	return fieldGlyphs[g.rows[len(g.rows)-1-cell.Y][cell.X]]
}

// columnNumbers is the axis of one panel. A wide world has only every fifth number.
func columnNumbers(first, last, width int) (axis string) {
	for x := first; x <= last; x++ {
		at := gridMargin + 2*(x-first)
		if (x == first || x%5 == 0 || width <= 10) && len(axis) < at {
			axis += strings.Repeat(" ", at-len(axis)) + strconv.Itoa(x)
		}
	}
	return axis
}
