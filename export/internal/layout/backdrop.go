package layout

import (
	"github.com/jumpgraph/jumpgraph/graph"
)

func (f *Figure) backdrop() []Shape {
	switch f.Scene.Backdrop {
	case graph.Grid:
		return append(f.grid(), f.axes()...)
	case graph.Bands:
		return append(f.bands(), f.axes()...)
	case graph.Strip:
		return append(f.strip(), f.axes()...)
	}
	return nil
}

func (f *Figure) tile(x, y int) graph.Tile {
	if f.Scene.Tile == nil {
		return graph.Empty
	}
	return f.Scene.Tile(graph.Cell{X: x, Y: y})
}

func (f *Figure) grid() []Shape {
	a := f.area
	shapes := []Shape{box(a.left, a.bottom, a.right, a.top, f.theme.sky, f.theme.gridLine)}
	if f.Detail < Sketch {
		lines := Shape{Form: Lines, Stroke: f.theme.gridLine, Pen: min(f.pen*0.6, 1)}
		for _, x := range f.centres[1:] {
			lines.Points = append(lines.Points, pt(x-f.cell/2, a.bottom), pt(x-f.cell/2, a.top))
		}
		for row := 1; row < f.rows; row++ {
			y := a.bottom + float64(row)*f.cell
			lines.Points = append(lines.Points, pt(a.left, y), pt(a.right, y))
		}
		shapes = append(shapes, lines)
	}
	for y := range f.rows {
		for first := f.left; first <= f.right; {
			tile, end := f.tile(first, y), first+1
			for end <= f.right && f.tile(end, y) == tile {
				end++
			}
			shapes = append(shapes, f.run(tile, first, end, y)...)
			first = end
		}
	}
	return shapes
}

// run draws equal tiles that stand side by side as one, which keeps large worlds small.
func (f *Figure) run(tile graph.Tile, first, end, y int) []Shape {
	low := f.at(pt(float64(first)-0.5, float64(y)-0.5))
	high := f.at(pt(float64(end)-0.5, float64(y)+0.5))
	switch tile {
	case graph.Empty:
		return nil
	case graph.Flag:
		return []Shape{box(low.X, low.Y, high.X, high.Y, f.theme.goalArea, "")}
	case graph.Platform:
		return []Shape{box(low.X, high.Y-f.cell/4, high.X, high.Y, f.theme.ledge, "")}
	}
	if f.Detail == Sketch {
		return []Shape{box(low.X, low.Y, high.X, high.Y, f.theme.brick, "")}
	}
	wall := box(low.X, low.Y, high.X, high.Y, f.theme.brick, f.theme.mortar)
	mortar := Shape{Form: Lines, Stroke: f.theme.mortar, Pen: min(f.pen*0.7, 1)}
	wall.Pen = mortar.Pen
	middle := low.Y
	if f.Detail == Labelled { // Two courses of bricks, the lower set off by half.
		middle = (low.Y + high.Y) / 2
		mortar.Points = append(mortar.Points, pt(low.X, middle), pt(high.X, middle))
	}
	for i, x := range f.centres[first-f.left : end-f.left] {
		if f.Detail == Labelled {
			mortar.Points = append(mortar.Points, pt(x, low.Y), pt(x, middle))
		}
		if i > 0 {
			mortar.Points = append(mortar.Points, pt(x-f.cell/2, middle), pt(x-f.cell/2, high.Y))
		}
	}
	return []Shape{wall, mortar}
}

func (f *Figure) bands() []Shape {
	a := f.area
	shapes := []Shape{box(a.left, a.bottom, a.right, a.top, f.theme.water, f.theme.gridLine)}
	half := max(f.radius+2*f.pen, 0.28*f.cell)
	for i, x := range f.centres {
		fill := f.theme.stone
		if f.tile(f.left+i, 0) == graph.Flag && !f.Print {
			fill = f.theme.goalArea
		}
		shapes = append(shapes, box(x-half, a.bottom, x+half, a.top, fill, ""))
	}
	return shapes
}

func (f *Figure) strip() (shapes []Shape) {
	bottom := f.area.bottom
	top := bottom + f.stripHeight()
	for i, x := range f.centres {
		shapes = append(shapes, box(x-f.cell/2, bottom, x+f.cell/2, top, f.theme.plate, f.theme.plateEdge))
		if f.Detail < Sketch {
			shapes = append(shapes, label(pt(x, (bottom+top)/2), f.Scene.Caption(f.left+i), f.captionSize(), Middle, f.theme.ink))
		}
	}
	return shapes
}
