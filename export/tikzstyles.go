package export

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// tikzStyles gathers the styles, pics and colours that a picture uses, in the order of their first use.
type tikzStyles struct {
	styles, pics, colors []definition
	hasEllipses          bool
	drawn                int // how often a style has been used
}

type definition struct{ name, value string }

// define returns the name under which a list has a value. A name that is taken gets a number.
func define(list *[]definition, name, value string) string {
	numbered := name
	for number := 2; ; number++ {
		i := slices.IndexFunc(*list, func(d definition) bool { return d.name == numbered })
		if i < 0 {
			*list = append(*list, definition{numbered, value})
		}
		if i < 0 || (*list)[i].value == value {
			return numbered
		}
		numbered = fmt.Sprint(name, " ", number)
	}
}

func (s *tikzStyles) style(name string, options ...string) string {
	s.drawn++
	return define(&s.styles, name, strings.Join(slices.DeleteFunc(options, func(o string) bool { return o == "" }), ", "))
}

// color writes a grey as a share of black, and names any other colour after its first use.
func (s *tikzStyles) color(c shape.Color, use string) string {
	code := string(c[1:])
	if code == strings.Repeat(code[:2], 3) {
		light, _ := strconv.ParseUint(code[:2], 16, 8)
		share := math.Round(100 - float64(light)/2.55)
		return cmp.Or(map[float64]string{0: "white", 100: "black"}[share], fmt.Sprint("black!", share))
	}
	if i := slices.IndexFunc(s.colors, func(d definition) bool { return d.value == code }); i >= 0 {
		return s.colors[i].name
	}
	return define(&s.colors, use+" colour", code)
}

func (s *tikzStyles) paint(key string, c shape.Color, use string) string {
	if c == "" {
		return ""
	}
	return key + "=" + s.color(c, use)
}

// length is in PostScript's points, which TeX calls big.
func length(points float64) string { return number(points) + "bp" }

func font(size float64) string {
	return fmt.Sprintf(`font=\fontsize{%s}{%s}\selectfont`, number(size), number(1.2*size))
}

func dashes(dash shape.Dash, dot float64) string {
	pattern := dash.Pattern(dot)
	if pattern == nil {
		return ""
	}
	return "dash pattern=on " + length(pattern[0]) + " off " + length(pattern[1])
}

func (s *tikzStyles) ofShape(drawn shape.Shape) string {
	options := []string{s.paint("fill", drawn.Fill, drawn.Class)}
	if drawn.Stroke != "" {
		options = append(options, s.paint("draw", drawn.Stroke, drawn.Class), "line width="+length(drawn.Pen), dashes(drawn.Dash, drawn.DotLength))
	}
	return s.style(drawn.Class, options...)
}

var tikzAnchors = map[shape.Anchor]string{shape.Left: "anchor=west", shape.Right: "anchor=east"}

func (s *tikzStyles) ofText(text shape.Shape) string {
	face := font(text.Size)
	if text.Bold {
		face += `\bfseries`
	}
	// A fixed height and depth put all texts of a style on one baseline.
	return s.style(text.Class, face, s.paint("text", text.Fill, text.Class), tikzAnchors[text.Anchor],
		"inner sep=0pt", "text height="+length(2*shape.Baseline*text.Size), "text depth=0pt")
}

// ofNode leaves the width of an oval to its text.
func (s *tikzStyles) ofNode(n shape.Node) string {
	radius := n.Radii.Y + n.Ring/2
	form := "circle, inner sep=0pt"
	if n.IsOval {
		form = "ellipse, inner xsep=" + length(0.5+n.Ring/2) + ", inner ysep=0pt"
		s.hasEllipses = true
	}
	ring := ""
	if n.Ring > 0 {
		ring = "double, double distance=" + length(n.Ring-n.Pen) + ", outer sep=" + length((n.Ring+n.Pen)/2)
	}
	text := ""
	if n.Label != "" {
		text = font(n.FontSize) + ", " + s.paint("text", n.Ink, n.Class)
	}
	name := n.Class
	if n.IsSample {
		name += " sample"
	}
	return s.style(name, form, "minimum size="+length(2*radius), s.paint("fill", n.Fill, n.Class), s.paint("draw", n.Stroke, n.Class),
		"line width="+length(n.Pen), dashes(n.Dash, n.Pen), ring, text)
}

// ofArrow ends the name in "move", so that a kind such as "left" is not taken for one of TikZ's keys.
func (s *tikzStyles) ofArrow(kind string, a shape.ArrowStyle) string {
	name := strings.TrimSpace(fmt.Sprintf("%.40s move", strings.TrimSpace(notInAName.ReplaceAllString(kind, " "))))
	if a.Muted {
		name = "muted " + name
	}
	tip := "-latex"
	switch {
	case a.Head == 0:
		tip = ""
	case a.Hollow:
		tip = "-to"
	}
	return s.style(name, tip, s.paint("draw", a.Color, name), "line width="+length(a.Pen), dashes(a.Dash, a.DotLength))
}

// ofRestyled is for an edge that has a style of its own.
func (s *tikzStyles) ofRestyled(a shape.ArrowStyle) string {
	return s.style("marked edge", s.paint("draw", a.Color, "marked edge"), "line width="+length(a.Pen), dashes(a.Dash, a.DotLength))
}

func (s *tikzStyles) ofRoute(highlight shape.Shape, pen float64) string {
	under := fmt.Sprintf("preaction={-, solid, %s, line width=%s}", s.paint("draw", highlight.Stroke, "route"), length(highlight.Pen))
	return s.style("route", "line width="+length(pen), under)
}

// write ends the picture's options, and defines the colours. TikZ looks those up only when it draws.
func (s *tikzStyles) write(out *bufio.Writer) {
	for _, style := range s.styles {
		fmt.Fprintf(out, "  %s/.style={%s},\n", style.name, style.value)
	}
	for _, pic := range s.pics {
		fmt.Fprintf(out, "  %s/.pic={%s},\n", pic.name, pic.value)
	}
	out.WriteString("]\n")
	for _, color := range s.colors {
		fmt.Fprintf(out, "  \\definecolor{%s}{HTML}{%s}\n", color.name, color.value)
	}
}
