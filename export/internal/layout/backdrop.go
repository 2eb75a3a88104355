package layout

import (
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

// scenery draws the puzzle itself, in the strip.
func (f *Figure) scenery(p Panel) []Shape {
	switch {
	case f.HideScenery:
	case f.Scene.Backdrop == graph.Grid:
		return f.grid(p)
	case f.Scene.Backdrop == graph.Bands:
		return f.bands(p)
	case f.Scene.Backdrop == graph.Strip:
		return f.boxes(p)
	}
	return nil
}

func (f *Figure) tile(x, y int) graph.Tile {
	if f.Scene.Tile == nil || x < 0 || x >= f.Scene.Width || y < 0 {
		return graph.Empty
	}
	return f.Scene.Tile(graph.Cell{X: x, Y: y})
}

func (f *Figure) hairline() float64 { return clamp(0.5*f.pen, 0.25, 1) }

func (f *Figure) outlined(s Shape) Shape {
	s.Pen = f.hairline()
	return s
}

func (f *Figure) bands(p Panel) []Shape {
	top := f.strip.height
	shapes := []Shape{f.outlined(box(p.left, 0, p.right, top, f.theme.water, f.theme.gridLine)).as("water")}
	half := min(max(f.radius+2*f.pen, 0.28*f.cell), 0.45*f.cell)
	for x := p.first; x <= p.last; x++ {
		if f.stones != nil && !f.stones[x] {
			continue
		}
		centre := f.strip.centres[x-f.left]
		stone := box(centre-half, 0, centre+half, top, f.theme.stone, "").as("stone")
		if f.tile(x, 0) == graph.Flag && !f.Print {
			stone.Fill, stone.Class = f.theme.goalArea, "goal area"
		}
		shapes = append(shapes, stone)
	}
	return shapes
}

func (f *Figure) showsCaptions() bool {
	return f.Detail < Sketch && f.captionSize > 0 && !f.HideScenery
}

func (f *Figure) boxes(p Panel) []Shape {
	var boxes, captions []Shape
	for x := p.first; x <= p.last; x++ {
		left, right := f.strip.bounds[x-f.left], f.strip.bounds[x+1-f.left]
		boxes = append(boxes, f.outlined(box(left, 0, right, f.boxHeight(), f.theme.plate, f.theme.plateEdge)).as("cell"))
		if f.showsCaptions() {
			middle := pt((left+right)/2, f.boxHeight()/2)
			captions = append(captions, label(middle, OneLine(f.Scene.Caption(x)), f.captionSize, Middle, f.theme.ink).as("cell text"))
		}
	}
	return append(boxes, captions...)
}

// isMarked reports whether a puzzle without its graph has the start or a goal in a cell.
func (f *Figure) isMarked(cell graph.Cell) bool {
	return f.tile(cell.X, cell.Y) == graph.Flag || f.Graph.HasStart() && f.Scene.Place(graph.Start) == cell
}

// cellTexts writes the scene's text in the cells of a grid. It goes in the top left
// corner, since the middle of a cell is for its vertex, start mark or flag.
func (f *Figure) cellTexts(p Panel) (shapes []Shape) {
	size := f.captionSize * math.Sqrt(float64(f.slots.across))
	if f.Scene.Backdrop != graph.Grid || f.Scene.Text == nil || f.cell < 3*size || f.HideScenery {
		return nil
	}
	inset := size / 4
	for y := range f.Scene.Height {
		for x := p.first; x <= p.last; x++ {
			cell := graph.Cell{X: x, Y: y}
			text := shortenTo(f.cell-2*inset, OneLine(f.Scene.Text(cell)), size)
			if text == "" || f.PuzzleOnly && f.isMarked(cell) && (text == "S" || text == "G") { // The mark has that letter.
				continue
			}
			if f.PuzzleOnly && !f.isMarked(cell) { // No vertex is in the way.
				large := min(0.5*f.cell, 0.85*f.cell/TextWidth(text, 1))
				shapes = append(shapes, label(f.at(cell.Point()), text, large, Middle, f.theme.ink).as("cell text"))
				continue
			}
			corner := add(f.at(cell.Point()), pt(inset-f.cell/2, f.cell/2-inset-0.4*size))
			plate := box(corner.X-inset/2, corner.Y-0.5*size, corner.X+TextWidth(text, size), corner.Y+0.5*size, f.theme.sky, "")
			if f.tile(x, y) == graph.Empty { // It keeps edges from striking the text out.
				shapes = append(shapes, plate.as("cell plate"))
			}
			shapes = append(shapes, emboldened([]Shape{label(corner, text, size, Left, f.theme.ink).as("cell text")})...)
		}
	}
	return shapes
}
