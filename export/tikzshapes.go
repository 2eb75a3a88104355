package export

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// shapes draws the scenery. Stamps and numbers that follow one another in a line share one \foreach.
func (t *tikzWriter) shapes(shapes []shape.Shape) {
	for len(shapes) > 0 {
		s := shapes[0]
		count := 1
		switch s.Form {
		case shape.Stamp:
			count = t.stamps(shapes)
		case shape.Text:
			count = t.texts(shapes)
		default:
			t.line(`\path[%s] %s;`, t.preamble.ofShape(s), t.outline(s))
		}
		shapes = shapes[count:]
	}
}

func (t *tikzWriter) outline(s shape.Shape) string {
	p := s.Points
	switch s.Form {
	case shape.Mesh:
		// TikZ draws a grid through whole coordinates, which are the middles of cells.
		shifted := func(p shape.Point) string { return t.at(p.Offset(-t.cell.X/2, -t.cell.Y/2)) }
		return "[shift={(0.5,0.5)}] " + shifted(p[0]) + " grid[xstep=1, ystep=1] " + shifted(p[1])
	case shape.Ellipse:
		return fmt.Sprintf("%s ellipse[x radius=%s, y radius=%s]", t.at(p[0]), number(p[1].X/t.cell.X), number(p[1].Y/t.cell.Y))
	case shape.Curve:
		return t.path(p, t.at(p[0]), t.at(p[len(p)-1]))
	case shape.Lines:
		var text string
		for i, pair := range slices.Collect(slices.Chunk(p, 2)) {
			const perLine = 4
			if i > 0 && i%perLine == 0 {
				text += "\n" + t.indent + " "
			}
			text += " " + t.at(pair[0]) + " -- " + t.at(pair[1])
		}
		return text[1:]
	}
	if len(p) == 4 && p[0].Y == p[1].Y && p[1].X == p[2].X && p[2].Y == p[3].Y {
		return t.at(p[0]) + " rectangle " + t.at(p[2])
	}
	var corners []string
	for _, corner := range p {
		corners = append(corners, t.at(corner))
	}
	return strings.Join(corners, " -- ") + " -- cycle"
}

// stamps draws the first stamps, as many as are alike and in one row, and returns how many.
func (t *tikzWriter) stamps(shapes []shape.Shape) (count int) {
	first := shapes[0]
	var columns []string
	for _, s := range shapes {
		if s.Form != shape.Stamp || s.Class != first.Class || s.Points[0].Y != first.Points[0].Y {
			break
		}
		columns = append(columns, t.x(s.Points[0]))
	}
	t.definePic(first)
	t.preamble.drawn += len(columns) / 2
	pic := `\pic`
	if math.Abs(first.Size-t.cell.Y) > 1e-6 {
		pic += "[scale=" + number(first.Size/t.cell.Y) + "]"
	}
	if len(columns) == 1 {
		t.line(`%s at %s {%s};`, pic, t.at(first.Points[0]), first.Class)
	} else {
		t.line(`\foreach \x in {%s} %s at (\x,%s) {%s};`, texList(columns), pic, t.y(first.Points[0]), first.Class)
	}
	return len(columns)
}

func (t *tikzWriter) definePic(stamp shape.Shape) {
	if slices.ContainsFunc(t.preamble.pics, func(d definition) bool { return d.name == stamp.Class }) {
		return
	}
	inCell := tikzWriter{cell: shape.Pt(1, 1), indent: "    "}
	var code string
	for _, part := range stamp.Parts {
		part.Pen *= t.cell.Y
		part.DotLength *= t.cell.Y
		code += fmt.Sprintf("\n    \\path[%s] %s;", t.preamble.ofShape(part), inCell.outline(part))
	}
	t.preamble.pics = append(t.preamble.pics, definition{stamp.Class, code})
}

// texts draws the first text or, if it begins the numbers of an axis, all of those. It returns how many.
func (t *tikzWriter) texts(shapes []shape.Shape) (count int) {
	first := shapes[0]
	middle := func(s shape.Shape) shape.Point { return s.Points[0].Offset(0, shape.Baseline*s.Size) }
	at := middle(first)
	style := t.preamble.ofText(first)

	// numbers returns the texts from the first on that stand at the coordinate that they say.
	numbers := func(isInPlace func(p shape.Point, text string) bool) (texts []string) {
		for _, s := range shapes {
			if s.Class != first.Class || !isInPlace(middle(s), s.Text) {
				break
			}
			texts = append(texts, s.Text)
		}
		return texts
	}
	across := numbers(func(p shape.Point, text string) bool { return p.Y == at.Y && text == t.x(p) })
	up := numbers(func(p shape.Point, text string) bool { return p.X == at.X && text == t.y(p) })
	switch {
	case len(across) > 1:
		t.line(`\foreach \x in {%s} \node[%s] at (\x,%s) {\x};`, texList(across), style, t.y(at))
	case len(up) > 1:
		t.line(`\foreach \y in {%s} \node[%s] at (%s,\y) {\y};`, texList(up), style, t.x(at))
	default:
		t.line(`\node[%s] at %s {%s};`, style, t.at(at), texText(first.Text))
	}
	return max(len(across), len(up), 1)
}

// texList writes 1, 2, 3, 4 as 1,...,4.
func texList(numbers []string) string {
	first, err := strconv.Atoi(numbers[0])
	for i, text := range numbers {
		if err != nil || len(numbers) < 4 || text != strconv.Itoa(first+i) {
			return strings.Join(numbers, ",")
		}
	}
	return numbers[0] + ",...," + numbers[len(numbers)-1]
}
