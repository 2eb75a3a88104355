package layout

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

const legendPitch = 24

// A key is one entry of the legend: a sample, drawn from its left middle, and a word for it.
type key struct {
	width  float64
	sample func(at Point) []Shape
	text   string
}

func (k key) fullWidth() float64 { return k.width + 6 + TextWidth(k.text, legendSize) + 14 }

// keys names only what is in the figure, so the legend gives nothing away.
func (f *Figure) keys() (keys []key) {
	if f.Detail == Bare {
		return nil
	}
	if !f.PuzzleOnly && (!f.hidesEdges || f.Route != nil) {
		for move := range f.looks {
			keys = append(keys, f.moveKey(graph.Move(move)))
		}
	}
	if f.Route != nil {
		keys = append(keys, key{28, func(at Point) []Shape {
			return []Shape{box(at.X, at.Y-5, at.X+28, at.Y+5, f.theme.route, "")}
		}, "cheapest route"})
	}
	keys = append(keys, f.nodeKey(role{start: true}, "start"))

	var goal, dead bool
	for v := range f.Vertices() {
		goal = goal || f.Graph.IsGoal(v)
		dead = dead || f.DeadEnd(v) && v != graph.Start
	}
	if goal {
		keys = append(keys, f.nodeKey(role{goal: true}, "goal"))
	}
	if len(f.flags()) > 0 {
		text := "goal, not reached"
		if !f.Solved() && !goal {
			text = "goal"
		}
		keys = append(keys, key{16, func(at Point) []Shape { return f.flag(pt(at.X+6, at.Y), 8) }, text})
	}
	if dead {
		keys = append(keys, f.nodeKey(role{dead: true}, "dead end"))
	}
	if x, ok := f.progressEnd(); ok {
		keys = append(keys, key{4, func(at Point) []Shape {
			return []Shape{f.barrier(pt(at.X+2, at.Y-9), pt(at.X+2, at.Y+9))}
		}, "progress ends at column " + f.columnLabel(x)})
	}
	return keys
}

func (f *Figure) moveKey(move graph.Move) key {
	const length = 36
	text := fmt.Sprintf("%.40s", oneLine(f.Graph.MoveName(move)))
	if price := f.prices[move]; price != 1 && price != mixedPrices && f.Scene.Backdrop != graph.Strip {
		text += fmt.Sprintf(" (cost %d)", price)
	}
	style := f.moveStyle(move, false)
	style.Pen = 2
	style.Head = 8
	style.dotLength = 2
	return key{length, func(at Point) []Shape {
		curve := straight(at, pt(at.X+length-style.Head, at.Y))
		return Arrow{Curve: curve, Tip: pt(at.X+length, at.Y), ArrowStyle: style}.Shapes()
	}, text}
}

func (f *Figure) nodeKey(r role, text string) key {
	style := f.nodeStyle(r)
	style.Radii, style.Pen = pt(7, 7), 1
	if style.Ringed {
		style.Radii = pt(5, 5)
	}
	radius := style.outerRadii().X
	return key{2 * radius, func(at Point) []Shape {
		return Node{Centre: pt(at.X+radius, at.Y), NodeStyle: style}.Shapes()
	}, text}
}

// wrap breaks the keys into lines that fit the figure.
func (f *Figure) wrap(keys []key) (lines [][]key) {
	room := 0.0
	for _, k := range keys {
		if k.fullWidth() > room {
			lines = append(lines, nil)
			room = f.Width/f.zoom - margin
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], k)
		room = room - k.fullWidth()
	}
	return lines
}

func (f *Figure) legend() (shapes []Shape) {
	for i, line := range f.legendLines {
		at := pt(margin, margin+(float64(len(f.legendLines)-i)-0.5)*legendPitch)
		for _, k := range line {
			shapes = append(shapes, k.sample(at)...)
			shapes = append(shapes, label(pt(at.X+k.width+6, at.Y), k.text, legendSize, Left, f.theme.ink))
			at.X += k.fullWidth()
		}
	}
	return shapes
}
