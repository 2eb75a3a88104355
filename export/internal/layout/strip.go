package layout

import (
	"math"
	"strconv"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Sizes are a figure's level of detail, and its lengths in points.
type Sizes struct {
	Detail    Detail
	Cell      float64 // the width of a column or, where vertices are ovals, the gap between two columns
	RowPitch  float64 // the height of a row
	Radius    float64 // of a plain vertex
	RingGap   float64 // between a goal's two outlines
	Pen       float64 // the width of an edge
	Arrowhead float64 // its length
	Margin    float64 // of the page

	NameSize, CaptionSize, AxisSize, LegendSize, HeadingSize float64 // of the fonts
}

// SmallestType is the smallest size of text in a figure whose width is set.
const SmallestType = 6

// GraphvizRingGap is the distance between the two outlines of a node in Graphviz, which cannot be changed.
const GraphvizRingGap = 4

// MarkRadius returns the radius of the start and the goals.
func (s *Sizes) MarkRadius() float64 {
	if s.Detail == Labelled {
		return s.Radius
	}
	return max(2.3*s.Radius, min(2, s.AxisSize/4))
}

// A Strip is the drawing in one piece, with 0,0 at its bottom left.
type Strip struct {
	*Content
	Sizes
	Bounds    []float64 // the left edge of each column shown, and then the right edge of the last
	Centres   []float64 // the middle of each column shown
	FirstRow  float64   // the height of the middle of row 0
	Height    float64
	PageWidth float64
	Omitted   string // what the reader needs, but a set width left no room for

	panels    []Panel    // not yet shifted to a page
	positions *positions // nil unless the graph's own are used
}

// LeftOf returns the left edge of the scene's column x.
func (s *Strip) LeftOf(x int) float64 { return s.Bounds[x-s.Shown.First] }

// MiddleOf returns the middle of the scene's column x.
func (s *Strip) MiddleOf(x int) float64 { return s.Centres[x-s.Shown.First] }

// length returns the right edge of the strip.
func (s *Strip) length() float64 { return s.Bounds[len(s.Bounds)-1] }

// At returns where a point of the scene lies.
func (s *Strip) At(p graph.Point) shape.Point {
	x := min(max(int(math.Round(p.X)), s.Shown.First), s.Shown.Last)
	pitch := s.LeftOf(x+1) - s.LeftOf(x)
	return shape.Pt(s.MiddleOf(x)+(p.X-float64(x))*pitch, s.FirstRow+p.Y*s.RowPitch)
}

// HasOwnPositions reports whether the vertices lie where the graph's author put them, and not in columns and rows.
func (s *Strip) HasOwnPositions() bool { return s.positions != nil }

// Centre returns where a vertex lies.
func (s *Strip) Centre(v graph.Vertex) shape.Point {
	if s.positions != nil {
		return s.positions.at(v)
	}
	return s.At(s.pointOf(v))
}

// HasOvals reports whether each vertex is as wide as its name. Names from a file can be long.
func (s *Strip) HasOvals() bool { return s.Scene.Backdrop == graph.Blank && s.Detail == Labelled }

// Radii returns the radii of v as a plain vertex.
func (s *Strip) Radii(v graph.Vertex) shape.Point {
	if !s.HasOvals() {
		return shape.Pt(s.Radius, s.Radius)
	}
	text := shape.TextWidth(s.Label(v), s.NameSize)
	half := text/2 + 0.45*s.NameSize
	if s.Medium == Document {
		half = max(half, 0.65*text) // TikZ makes an ellipse contain the corners of its text's box.
	}
	return shape.Pt(max(s.Radius, half), s.Radius)
}

// WidestName returns the width of the widest label of a vertex.
func (s *Strip) WidestName() (widest float64) {
	for v := range s.Vertices() {
		widest = max(widest, shape.TextWidth(s.Label(v), s.NameSize))
	}
	return widest
}

// BoxHeight returns the height of the cells of a board.
func (s *Strip) BoxHeight() float64 {
	if s.HideScenery {
		return 0
	}
	return 2.2 * max(s.CaptionSize, SmallestType)
}

// ShowsCaptions reports whether the cells of a board have their numbers.
func (s *Strip) ShowsCaptions() bool { return s.Detail < Sketch && s.CaptionSize > 0 && !s.HideScenery }

// AxisRoom returns the room for the axes: left of a panel, and below it.
func (s *Strip) AxisRoom() shape.Point {
	if !s.HasAxes() {
		return shape.Point{}
	}
	widest := shape.TextWidth(strconv.FormatInt(s.RowNumber(s.Rows-1), 10), s.AxisSize)
	if s.Scene.Backdrop != graph.Grid {
		widest = max(widest, shape.TextWidth(s.Scene.Axes[0], s.AxisSize), shape.TextWidth(s.Scene.Axes[1], s.AxisSize))
	}
	return shape.Pt(widest+s.AxisSize/2, 1.5*s.AxisSize)
}

// WidestPanel returns the width of the widest panel, without its axis.
func (s *Strip) WidestPanel() (widest float64) {
	for _, p := range s.panels {
		widest = max(widest, p.Right-p.Left)
	}
	return widest
}

func (s *Strip) panelGap() float64 { return 0.8 * s.AxisSize }

// panelPitch is the height of a panel with its axis, and with the gap to the next.
func (s *Strip) panelPitch() float64 { return s.Height + s.AxisRoom().Y + s.panelGap() }

func (s *Strip) panelsHeight() float64 { return float64(len(s.panels))*s.panelPitch() - s.panelGap() }
