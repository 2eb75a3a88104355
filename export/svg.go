package export

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/film"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

type svgPage struct {
	out    *bufio.Writer
	height float64
}

func writeSVG(out *bufio.Writer, view *layout.View) error {
	still, err := film.NewStill(view)
	if err != nil {
		return err
	}
	p := svgPage{out, still.Height}
	fmt.Fprintf(p.out, `<?xml version="1.0" encoding="UTF-8"?>
<svg width="%[1]spt" height="%[2]spt" viewBox="0 0 %[1]s %[2]s" xmlns="http://www.w3.org/2000/svg" fill="none" font-family="Liberation Sans,Arial,Helvetica,sans-serif">
`, number(still.Width), number(p.height))
	for _, s := range still.Frame(still.Last) {
		if s.Form == shape.Text {
			p.writeText(s)
		} else {
			p.writeOutline(s)
		}
	}
	_, err = p.out.WriteString("</svg>\n")
	return err
}

var svgAnchors = map[shape.Anchor]string{shape.Left: "start", shape.Middle: "middle", shape.Right: "end"}

func (p svgPage) writeText(s shape.Shape) {
	x, y := p.coordinates(s.Points[0])
	fmt.Fprintf(p.out, `<text x="%s" y="%s" font-size="%s" text-anchor="%s" fill="%s"`, x, y, number(s.Size), svgAnchors[s.Anchor], s.Fill)
	if s.Bold {
		p.out.WriteString(` font-weight="bold"`)
	}
	p.out.WriteString(">")
	xml.EscapeText(p.out, []byte(s.Text))
	p.out.WriteString("</text>\n")
}

func (p svgPage) writeOutline(s shape.Shape) {
	if s.Form == shape.Ellipse {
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
	if dashes := s.Dash.Pattern(s.DotLength); dashes != nil {
		fmt.Fprintf(p.out, ` stroke-dasharray="%s,%s"`, number(dashes[0]), number(dashes[1]))
	}
	p.out.WriteString("/>\n")
}

func (p svgPage) path(s shape.Shape) string {
	var path strings.Builder
	for i, point := range s.Points {
		command := " " // It repeats the one before, and after an M it draws a line.
		switch {
		case i == 0 || s.Form == shape.Lines && i%2 == 0:
			command = "M"
		case i == 1 && s.Form == shape.Curve:
			command = "C"
		}
		x, y := p.coordinates(point)
		path.WriteString(command + x + "," + y)
	}
	if s.Form == shape.Polygon {
		path.WriteString("Z")
	}
	return path.String()
}

// coordinates turns y to run down the page.
func (p svgPage) coordinates(point shape.Point) (x, y string) {
	return number(point.X), number(p.height - point.Y)
}
