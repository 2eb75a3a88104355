package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A glyph is one field as a terminal shows it, two characters wide so that it is about square.
type glyph struct{ text, color string }

var (
	fieldGlyphs = map[byte]glyph{
		'#': {"██", brown}, '=': {"▀▀", brown}, '.': {"  ", ""}, 'S': {"S ", green}, 'G': {"G ", yellow},
	}
	moveGlyphs   = map[string]glyph{"forward": {"→ ", blue}, "jump": {"↗ ", blue}, "fall": {"↘ ", blue}, "back": {"← ", blue}}
	reachedGlyph = glyph{"· ", dim}
)

func (t *task) canDraw(width, height int) bool {
	const mostColumns, mostRows = 400, 60
	if width > mostColumns || height > mostRows {
		t.note("a world beyond %d by %d is not drawn as text", mostColumns, mostRows)
		return false
	}
	return true
}

func (t *task) drawSolution(w *mario.World, g *graph.Graph, route *graph.Route) {
	if !t.canDraw(w.Width(), w.Height()) {
		return
	}
	marks := map[mario.Field]glyph{}
	mark := func(v graph.Vertex, as glyph) {
		if cell := g.Scene().Place(v); v != graph.Start && !g.IsGoal(v) {
			marks[mario.Field{X: cell.X + 1, Y: cell.Y + 1}] = as
		}
	}
	for v := range g.Vertices() {
		mark(v, reachedGlyph)
	}
	key := "S start   G goal   · can be reached"
	if route != nil {
		for i, move := range route.Moves {
			mark(route.Vertices[i], moveGlyphs[g.MoveName(move)])
		}
		key += "   → ↗ ↘ the route's next move"
	}
	t.drawWorld(w.Rows(), marks, key)
}

// drawWorld prints rows with their axes, in as many panels as the terminal's width asks for.
func (t *task) drawWorld(rows []string, marks map[mario.Field]glyph, key string) {
	const margin = 6
	width, top := len(rows[0]), len(rows)
	for f := range marks {
		top = max(top, f.Y) // He can stand on the top row.
	}
	perPanel := max((cmp.Or(t.columns, 126)-margin-2)/2, 10)
	for first := 1; first <= width; first += perPanel {
		last := min(first+perPanel-1, width)
		fmt.Fprintln(t.out)
		for y := top; y >= 1; y-- {
			line := t.paint(dim, fmt.Sprintf("%*d │", margin-2, y))
			for x := first; x <= last; x++ {
				shown, marked := marks[mario.Field{X: x, Y: y}]
				if !marked && y <= len(rows) {
					shown = fieldGlyphs[rows[len(rows)-y][x-1]]
				}
				line += t.paint(shown.color, cmp.Or(shown.text, "  "))
			}
			fmt.Fprintln(t.out, strings.TrimRight(line, " "))
		}
		axis := ""
		for x := first; x <= last; x++ {
			if at := margin + 2*(x-first); (x == first || x%5 == 0 || width < 11) && len(axis) < at {
				axis += strings.Repeat(" ", at-len(axis)) + strconv.Itoa(x)
			}
		}
		fmt.Fprintln(t.out, t.paint(dim, axis))
	}
	fmt.Fprintln(t.out, "  "+t.paint(dim, key))
}
