package layout

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

const legendPitch = 24

// A legendEntry is a sample, drawn from its left middle, and a word for it.
type legendEntry struct {
	width  float64
	sample func(at Point) []Shape
	text   string
}

func (entry legendEntry) fullWidth() float64 {
	return entry.width + 6 + TextWidth(entry.text, legendSize) + 14
}

// legendEntries names only what is in the figure, so the legend gives nothing away.
func (f *Figure) legendEntries() (entries []legendEntry) {
	if f.Detail == Bare {
		return nil
	}
	if !f.PuzzleOnly && (!f.hidesEdges || f.Route != nil) {
		for move := range f.looks {
			entries = append(entries, f.moveEntry(graph.Move(move)))
		}
	}
	if f.Route != nil {
		entries = append(entries, legendEntry{28, func(at Point) []Shape {
			return []Shape{box(at.X, at.Y-5, at.X+28, at.Y+5, f.theme.route, "")}
		}, "cheapest route"})
	}
	entries = append(entries, f.nodeEntry(role{start: true}, "start"))

	var goal, dead bool
	for v := range f.Vertices() {
		goal = goal || f.Graph.IsGoal(v)
		dead = dead || f.DeadEnd(v) && v != graph.Start
	}
	if goal {
		entries = append(entries, f.nodeEntry(role{goal: true}, "goal"))
	}
	if len(f.flags()) > 0 {
		text := "goal, not reached"
		if !f.Solved() && !goal {
			text = "goal"
		}
		entries = append(entries, legendEntry{16, func(at Point) []Shape { return f.flag(pt(at.X+6, at.Y), 8) }, text})
	}
	if dead {
		entries = append(entries, f.nodeEntry(role{dead: true}, "dead end"))
	}
	if x, ok := f.progressEnd(); ok {
		entries = append(entries, legendEntry{4, func(at Point) []Shape {
			return []Shape{f.barrier(pt(at.X+2, at.Y-9), pt(at.X+2, at.Y+9))}
		}, "progress ends at column " + f.columnLabel(x)})
	}
	return entries
}

func (f *Figure) moveEntry(move graph.Move) legendEntry {
	const length = 36
	text := fmt.Sprintf("%.40s", oneLine(f.Graph.MoveName(move)))
	if price := f.prices[move]; price != 1 && price != mixedPrices && f.Scene.Backdrop != graph.Strip {
		text += fmt.Sprintf(" (cost %d)", price)
	}
	style := f.moveStyle(move, false)
	style.Pen = 2
	style.Head = 8
	style.dotLength = 2
	return legendEntry{length, func(at Point) []Shape {
		curve := straight(at, pt(at.X+length-style.Head, at.Y))
		return Arrow{Curve: curve, Tip: pt(at.X+length, at.Y), ArrowStyle: style}.Shapes()
	}, text}
}

func (f *Figure) nodeEntry(r role, text string) legendEntry {
	style := f.nodeStyle(r)
	style.Radii, style.Pen = pt(7, 7), 1
	if style.Ringed {
		style.Radii = pt(5, 5)
	}
	radius := style.outerRadii().X
	return legendEntry{2 * radius, func(at Point) []Shape {
		return Node{Centre: pt(at.X+radius, at.Y), NodeStyle: style}.Shapes()
	}, text}
}

// wrap breaks the entries into lines that fit the figure.
func (f *Figure) wrap(entries []legendEntry) (lines [][]legendEntry) {
	room := 0.0
	for _, entry := range entries {
		if entry.fullWidth() > room {
			lines = append(lines, nil)
			room = f.Width/f.zoom - margin
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], entry)
		room -= entry.fullWidth()
	}
	return lines
}

func (f *Figure) legend() (shapes []Shape) {
	for i, line := range f.legendLines {
		at := pt(margin, margin+(float64(len(f.legendLines)-i)-0.5)*legendPitch)
		for _, entry := range line {
			shapes = append(shapes, entry.sample(at)...)
			shapes = append(shapes, label(pt(at.X+entry.width+6, at.Y), entry.text, legendSize, Left, f.theme.ink))
			at.X += entry.fullWidth()
		}
	}
	return shapes
}
