package export

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
)

func writeSVG(out *bufio.Writer, view *layout.View) error {
	if view.Trace != nil {
		film, err := layout.NewSlide(view)
		if err != nil {
			return err
		}
		return svgPage{out, film.Width, film.Height}.write(film.Slide(film.Last))
	}
	figure := layout.NewFigure(view, layout.Picture)
	if figure.Err() != nil {
		return figure.Err()
	}
	return svgPage{out, figure.Width, figure.Height}.write(figure.Shapes())
}

type svgPage struct {
	out           *bufio.Writer
	width, height float64
}

func (p svgPage) write(shapes []layout.Shape) error {
	fmt.Fprintf(p.out, `<?xml version="1.0" encoding="UTF-8"?>
<svg width="%[1]spt" height="%[2]spt" viewBox="0 0 %[1]s %[2]s" xmlns="http://www.w3.org/2000/svg" fill="none" font-family="Liberation Sans,Arial,Helvetica,sans-serif">
`, number(p.width), number(p.height))
	for _, shape := range shapes {
		if shape.Form == layout.Text {
			p.writeText(shape)
		} else {
			p.writeOutline(shape)
		}
	}
	_, err := p.out.WriteString("</svg>\n")
	return err
}

var svgAnchors = map[layout.Anchor]string{layout.Left: "start", layout.Middle: "middle", layout.Right: "end"}

func (p svgPage) writeText(s layout.Shape) {
	x, y := p.coordinates(s.Points[0])
	fmt.Fprintf(p.out, `<text x="%s" y="%s" font-size="%s" text-anchor="%s" fill="%s"`, x, y, number(s.Size), svgAnchors[s.Anchor], s.Fill)
	if s.Bold {
		p.out.WriteString(` font-weight="bold"`)
	}
	p.out.WriteString(">")
	xml.EscapeText(p.out, []byte(s.Text))
	p.out.WriteString("</text>\n")
}

func (p svgPage) writeOutline(s layout.Shape) {
	if s.Form == layout.Ellipse {
		x, y := p.coordinates(s.Points[0])
		fmt.Fprintf(p.out, `<ellipse cx="%s" cy="%s" rx="%s" ry="%s"`, x, y, number(s.Points[1].X), number(s.Points[1].Y))
	} else {
		fmt.Fprintf(p.out, `<path d="%s"`, p.path(s))
	}
	if s.Fill != "" {
		fmt.Fprintf(p.out, ` fill="%s"`, s.Fill)
	}
	if s.Stroke != "" {
		fmt.Fprintf(p.out, ` stroke="%s" stroke-width="%s"`, s.Stroke, number(s.Pen))
	}
	if dashes := s.Pattern(); dashes != nil {
		fmt.Fprintf(p.out, ` stroke-dasharray="%s,%s"`, number(dashes[0]), number(dashes[1]))
	}
	p.out.WriteString("/>\n")
}

func (p svgPage) path(s layout.Shape) string {
	var path strings.Builder
	for i, point := range s.Points {
		command := " " // It repeats the one before, and after an M it draws a line.
		switch {
		case i == 0 || s.Form == layout.Lines && i%2 == 0:
			command = "M"
		case i == 1 && s.Form == layout.Curve:
			command = "C"
		}
		x, y := p.coordinates(point)
		path.WriteString(command + x + "," + y)
	}
	if s.Form == layout.Polygon {
		path.WriteString("Z")
	}
	return path.String()
}

// coordinates turns y to run down the page.
func (p svgPage) coordinates(point layout.Point) (x, y string) {
	return number(point.X), number(p.height - point.Y)
}
