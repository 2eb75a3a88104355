package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// background writes shapes in xdot, Graphviz's drawing language, as one DOT string.
func background(shapes []shape.Shape) string {
	x := xdot{state: map[string]string{}}
	for _, s := range shapes {
		x.draw(s)
	}
	return longString(x.operations, 1)
}

type xdot struct {
	operations []string
	state      map[string]string // the operation that last set each part of the pen
}

// counted writes text as xdot wants it: its length in bytes, a dash, and the bytes.
func counted(text string) string {
	text = evenBackslashes(text)
	return fmt.Sprintf("%d -%s", len(text), strings.ReplaceAll(text, `"`, `\"`))
}

// set changes a part of the pen, unless it is so already.
func (x *xdot) set(part, operation string) {
	if x.state[part] != operation {
		x.state[part] = operation
		x.operations = append(x.operations, operation)
	}
}

// add writes an operation with its points, at most 100 on a line.
func (x *xdot) add(operation string, points ...shape.Point) {
	for i, p := range points {
		if i > 0 && i%100 == 0 {
			x.operations = append(x.operations, operation)
			operation = ""
		}
		operation += " " + number(p.X) + " " + number(p.Y)
	}
	x.operations = append(x.operations, operation)
}

func (x *xdot) draw(s shape.Shape) {
	// Graphviz outlines every shape, so one without a stroke gets its own fill for that.
	x.set("pen", "c "+counted(string(cmp.Or(s.Stroke, s.Fill))))
	if s.Form == shape.Text {
		x.set("font", fmt.Sprintf("F %s %s", number(s.Size), counted(fontName)))
		at, width := s.Points[0], shape.TextWidth(s.Text, s.Size)
		x.add(fmt.Sprintf("T %s %s %d %s %s", number(at.X), number(at.Y), s.Anchor, number(width), counted(s.Text)))
		return
	}
	if s.Stroke == "" {
		s.Pen = 0.1
	}
	x.set("dash", "S "+counted(string(cmp.Or(s.Dash, shape.Solid))))
	x.set("width", "S "+counted("setlinewidth("+number(s.Pen)+")"))
	polygon, ellipse := "p", "e"
	if s.Fill != "" {
		x.set("fill", "C "+counted(string(s.Fill)))
		polygon, ellipse = "P", "E"
	}

	switch s.Form {
	case shape.Polygon:
		x.add(fmt.Sprint(polygon, " ", len(s.Points)), s.Points...)
	case shape.Ellipse:
		x.add(ellipse, s.Points...)
	case shape.Curve:
		x.add(fmt.Sprint("B ", len(s.Points)), s.Points...)
	case shape.Lines:
		for pair := range slices.Chunk(s.Points, 2) {
			x.add("L 2", pair...)
		}
	}
}
