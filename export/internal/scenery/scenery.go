// Package scenery draws a puzzle from its [graph.Scene]: the world, the river or the board, its
// axes, and the marks on it. It draws no vertices and no edges, and takes all positions from a [layout.Strip].
package scenery

import (
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Draw returns the shapes behind the graph, on the page. There is a list for each panel.
func Draw(s *layout.Strip, page *layout.Page) (panels [][]shape.Shape) {
	marks := findMarks(s)
	for i, p := range page.Panels {
		shapes := slices.Concat(puzzle(s, p), axes(s, p), marks.draw(p), edits(s, p), styledCells(s, p))
		panels = append(panels, append(shape.Transform(shapes, 1, p.Shift), trail(s, page, i)...))
	}
	return panels
}

// Legend returns an entry for each thing that [Draw] shows and that needs a name.
func Legend(s *layout.Strip) []shape.Entry {
	return slices.Concat(trailEntries(s), findMarks(s).entries(), editEntries(s), tileEntries(s))
}

// entry makes an entry of the legend whose sample is only shapes.
func entry(text string, width float64, draw func(at shape.Point) []shape.Shape) shape.Entry {
	return shape.Entry{Text: text, Width: width, Draw: func(at shape.Point) shape.Layer { return shape.Layer{Shapes: draw(at)} }}
}

func puzzle(s *layout.Strip, p layout.Panel) []shape.Shape {
	switch {
	case s.HideScenery:
	case s.Scene.Backdrop == graph.Grid:
		return grid(s, p)
	case s.Scene.Backdrop == graph.Bands:
		return river(s, p)
	case s.Scene.Backdrop == graph.Strip:
		return board(s, p)
	}
	return nil
}

// hairline returns the width of the thinnest lines.
func hairline(s *layout.Strip) float64 { return shape.Clamp(0.5*s.Pen, 0.25, 1) }

func grid(s *layout.Strip, p layout.Panel) []shape.Shape {
	shapes := []shape.Shape{shape.Box(p.Left, 0, p.Right, s.Height, s.Theme.Sky, "").As("sky")}
	if s.Detail < layout.Sketch && (!s.IsLevel() || s.Detail == layout.Labelled || s.Medium == layout.Editor) {
		corners := []shape.Point{shape.Pt(p.Left, 0), shape.Pt(p.Right, s.Height)}
		shapes = append(shapes, shape.Shape{Form: shape.Mesh, Class: "grid lines", Points: corners, Size: s.Cell, Stroke: s.Theme.GridLine, Pen: hairline(s)})
	}
	for _, goal := range goalRuns(s.Content, p.Span) {
		if goal.height > 1 || !s.Print {
			shapes = append(shapes, cells(s, goal.X, goal.Y, goal.X+1, goal.Y+goal.height, s.Theme.GoalArea).As("goal area"))
		}
	}
	shapes = append(shapes, tiles(s, p.Span)...)
	return append(shapes, shape.Box(p.Left, 0, p.Right, s.Height, "", s.Theme.Frame).As("border").WithPen(1.4*hairline(s)))
}

// cells returns a rectangle of whole cells, from x,y up to but not including endX,endY.
func cells(s *layout.Strip, x, y, endX, endY int, fill shape.Color) shape.Shape {
	return shape.Box(s.LeftOf(x), float64(y)*s.Cell, s.LeftOf(endX), float64(endY)*s.Cell, fill, "")
}

func river(s *layout.Strip, p layout.Panel) []shape.Shape {
	shapes := []shape.Shape{shape.Box(p.Left, 0, p.Right, s.Height, s.Theme.Water, s.Theme.GridLine).As("water").WithPen(hairline(s))}
	half := shape.Clamp(s.Radius+2*s.Pen, 0.28*s.Cell, 0.45*s.Cell)
	for x := p.First; x <= p.Last; x++ {
		if s.Stones != nil && !s.Stones[x] {
			continue
		}
		stone := shape.Box(s.MiddleOf(x)-half, 0, s.MiddleOf(x)+half, s.Height, s.Theme.Stone, "").As("stone")
		if s.Tile(x, 0) == graph.Flag && !s.Print {
			stone.Fill, stone.Class = s.Theme.GoalArea, "goal area"
		}
		shapes = append(shapes, stone)
	}
	return shapes
}

func board(s *layout.Strip, p layout.Panel) []shape.Shape {
	var boxes, captions []shape.Shape
	for x := p.First; x <= p.Last; x++ {
		left, right := s.LeftOf(x), s.LeftOf(x+1)
		boxes = append(boxes, shape.Box(left, 0, right, s.BoxHeight(), s.Theme.Plate, s.Theme.PlateEdge).As("cell").WithPen(hairline(s)))
		if s.ShowsCaptions() {
			middle := shape.Pt((left+right)/2, s.BoxHeight()/2)
			captions = append(captions, shape.Label(middle, shape.OneLine(s.Scene.Caption(x)), s.CaptionSize, shape.Middle, s.Theme.Ink).As("cell text"))
		}
	}
	return append(boxes, captions...)
}

// Lettering returns the scene's text in the cells of a grid, on the page. It is best drawn over the edges.
// The text goes in the top left corner, since the middle of a cell is for its vertex, start mark or flag.
func Lettering(s *layout.Strip, p layout.Panel) (shapes []shape.Shape) {
	size := s.CaptionSize * math.Sqrt(float64(s.SlotsAcross))
	if s.Scene.Backdrop != graph.Grid || s.Scene.Text == nil || s.Cell < 3*size || s.HideScenery {
		return nil
	}
	inset := size / 4
	for y := range s.Scene.Height {
		for x := p.First; x <= p.Last; x++ {
			cell := graph.Cell{X: x, Y: y}
			text := shape.Shorten(s.Cell-2*inset, shape.OneLine(s.Scene.Text(cell)), size)
			isEnd := s.Tile(x, y) == graph.Flag || s.Graph.HasStart() && s.Scene.Place(graph.Start) == cell
			if text == "" || s.PuzzleOnly && isEnd && (text == "S" || text == "G") { // The mark has that letter.
				continue
			}
			if s.PuzzleOnly && !isEnd { // No vertex is in the way.
				large := min(0.5*s.Cell, 0.85*s.Cell/shape.TextWidth(text, 1))
				shapes = append(shapes, shape.Label(s.At(cell.Point()), text, large, shape.Middle, s.Theme.Ink).As("cell text"))
				continue
			}
			corner := s.At(cell.Point()).Offset(inset-s.Cell/2, s.Cell/2-inset-0.4*size)
			if s.Tile(x, y) == graph.Empty { // A plate keeps edges from striking the text out.
				plate := shape.Box(corner.X-inset/2, corner.Y-0.5*size, corner.X+shape.TextWidth(text, size), corner.Y+0.5*size, s.Theme.Sky, "")
				shapes = append(shapes, plate.As("cell plate"))
			}
			label := shape.Label(corner, text, size, shape.Left, s.Theme.Ink).As("cell text")
			label.Bold = true
			shapes = append(shapes, label)
		}
	}
	return shape.Transform(shapes, 1, p.Shift)
}
