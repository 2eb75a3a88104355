package film

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A slide has a figure, and text about a step beside it or below it.
type slide struct {
	view        *layout.View
	figure      *figure.Figure
	areas       areas
	zoom        float64 // of the figure
	boxTextSize float64 // in the boxes of the frontier
}

// An area is a rectangle, by its top left corner.
type area struct{ left, top, width, height float64 }

// areas divide a slide.
type areas struct{ figure, title, sentence, frontier, legend area }

var textBeside = areas{
	figure:   area{4, 536, 612, 532},
	title:    area{628, 522, 314, 36},
	sentence: area{628, 438, 314, 170},
	frontier: area{628, 252, 314, 84},
	legend:   area{628, 142, 314, 124},
}

var textBelow = areas{
	figure:   area{4, 536, 952, 322},
	title:    area{36, 204, 424, 36},
	sentence: area{36, 134, 424, 120},
	frontier: area{500, 198, 424, 84},
	legend:   area{500, 106, 424, 94},
}

// chooseAreas puts the text where it leaves the figure larger, and returns the figure's zoom.
func chooseAreas(page *layout.Page) (_ areas, zoom float64) {
	const largestZoom = 1.5
	zoomIn := func(a area) float64 { return min(a.width/page.Width, a.height/page.Height, largestZoom) }
	if zoomIn(textBelow.figure) > zoomIn(textBeside.figure) {
		return textBelow, zoomIn(textBelow.figure)
	}
	return textBeside, zoomIn(textBeside.figure)
}

func newSlide(view *layout.View, f *figure.Figure) *slide {
	const boxesWanted = 5
	areas, zoom := chooseAreas(f.Page)
	boxEms := f.Strip.WidestName()/max(f.Strip.NameSize, 1) + 1.4
	return &slide{view, f, areas, zoom, shape.Clamp(areas.frontier.width/boxesWanted/boxEms, 12, 18)}
}

// place moves shapes of the figure to the middle of its area.
func (s *slide) place(shapes []shape.Shape) []shape.Shape {
	a := s.areas.figure
	shift := shape.Pt(a.left+(a.width-s.zoom*s.figure.Width)/2, a.top-(a.height+s.zoom*s.figure.Height)/2)
	return shape.Transform(shapes, s.zoom, shift)
}

// write sets a text in the largest size, up to this one, with which it fits the area.
func (a area) write(text string, size float64, color shape.Color, class string) []shape.Shape {
	const slack = 1.08 // The estimate of a text's width allows for fonts that are wider than those of slides.
	for ; ; size-- {
		lines := shape.BreakLines(slack*a.width, shape.OneLine(text), size)
		if float64(len(lines))*shape.LineSpacing*size <= a.height || size <= layout.SmallestType {
			return shape.Paragraph(shape.Pt(a.left, a.top), lines, size, color, class)
		}
	}
}

func (s *slide) title() []shape.Shape {
	if s.view.HideTitle {
		return nil
	}
	return bold(s.areas.title.write(cmp.Or(s.view.Title, s.view.Trace.Title), 27, s.view.Theme.Ink, "title text"))
}

// legend takes the largest size with which it fits its area.
func (s *slide) legend() []shape.Shape {
	if s.view.HideLegend {
		return nil
	}
	a := s.areas.legend
	for size := 15.0; ; size-- {
		layer, height := shape.Legend(legendEntries(s.figure, size), size, a.width, 0, s.view.Theme.Ink)
		if height <= a.height || size <= 4 {
			return classed("legend", shape.Transform(layer.Flat(), 1, shape.Pt(a.left, a.top-height))...)
		}
	}
}

func legendEntries(f *figure.Figure, em float64) (entries []shape.Entry) {
	for _, status := range []Status{Current, Waiting, Done, Unseen} {
		entries = append(entries, figure.NodeEntry(NodeStyle(f.Strip, status, false), 0.55, em))
	}
	if slices.ContainsFunc(slices.Collect(f.Vertices()), f.Graph.IsGoal) {
		entries = append(entries, figure.NodeEntry(NodeStyle(f.Strip, Unseen, true), 0.6, em))
	}
	const mostMoves = 8
	if moves := f.Styles.EdgeEntries(em); len(moves) <= mostMoves {
		entries = append(entries, moves...)
	}
	entries = append(entries, shape.Entry{Text: "Bold edges: the search tree"})
	if f.Strip.Detail == layout.Labelled {
		entries = append(entries, shape.Entry{Text: "Numbers: " + numbersMean(f.Trace)})
	}
	return entries
}

// stepText returns the text that changes with each step.
func (s *slide) stepText(number int, progress []Progress) []shape.Shape {
	steps, theme := s.view.Trace.Steps, s.view.Theme
	count := fmt.Sprintf("Step %d of %d", number, len(steps)-1)
	return slices.Concat(
		classed("step count", shape.Label(shape.Pt(s.areas.title.left, s.areas.title.top-52), count, 18, shape.Left, theme.Faint)),
		s.areas.sentence.write(steps[number].Sentence, 23, theme.Ink, "sentence text"),
		s.frontier(steps[number], progress))
}

// frontier draws a box for each waiting vertex that there is room for, with its distance below.
func (s *slide) frontier(step graph.Step, progress []Progress) []shape.Shape {
	const gap, forTheRest = 7, 44
	theme, a, size := s.view.Theme, s.areas.frontier, s.boxTextSize
	name := shape.OneLine(s.view.Trace.Frontier)
	if name != "" {
		name = strings.ToUpper(name[:1]) + name[1:]
	}
	shapes := bold(classed("frontier", shape.Label(shape.Pt(a.left, a.top-8), name, 16, shape.Left, theme.Ink)))
	at := shape.Pt(a.left, a.top-42)
	remark := func(text string) shape.Shape {
		return shape.Label(at, text, 16, shape.Left, theme.Faint).As("remark text")
	}
	if len(step.Frontier) == 0 {
		return append(shapes, remark("empty"))
	}

	text := func(v graph.Vertex) string { return shape.Shorten(a.width/2, s.view.Label(v), size) }
	width := func(v graph.Vertex) float64 {
		return max(shape.TextWidth(text(v), size)+size, shape.TextWidth(progress[v].Distance, 14), 2.5*size)
	}
	// A queue matters most at its front. A path matters most at its end, where the current vertex is.
	isPath := step.Frontier[len(step.Frontier)-1] == step.Took
	byImportance := slices.Clone(step.Frontier)
	if isPath {
		slices.Reverse(byImportance)
	}
	count := countThatFit(byImportance, a.width, forTheRest, func(v graph.Vertex) float64 { return width(v) + gap })
	shown, rest := step.Frontier[:count], len(step.Frontier)-count
	if isPath && rest > 0 {
		shown = step.Frontier[rest:]
		shapes = append(shapes, remark(fmt.Sprint(rest, "+")))
		at.X += forTheRest
	}
	for _, v := range shown {
		centre := at.Offset(width(v)/2, 0)
		plate := roundedBox(centre, shape.Pt(width(v)/2, size), theme.WaitingFill, theme.WaitingLine).WithPen(1.6)
		shapes = append(shapes, bold(classed("box", plate, shape.Label(centre, text(v), size, shape.Middle, theme.WaitingLine)))...)
		if distance := progress[v].Distance; distance != "" {
			shapes = append(shapes, shape.Label(centre.Offset(0, -size-13), distance, 14, shape.Middle, theme.Faint).As("box distance"))
		}
		at.X += width(v) + gap
	}
	if !isPath && rest > 0 {
		shapes = append(shapes, remark(fmt.Sprint("+", rest)))
	}
	return shapes
}

// countThatFit counts the first vertices that fit in a row. Unless all do, it leaves some room to say so.
func countThatFit(vertices []graph.Vertex, room, forTheRest float64, width func(graph.Vertex) float64) (count int) {
	for i, v := range vertices {
		room -= width(v)
		if room < 0 {
			return count
		}
		if room >= forTheRest {
			count = i + 1
		}
	}
	return len(vertices)
}
