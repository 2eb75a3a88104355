package scenery

import (
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A run is equal tiles side by side, from column first up to but not including column end.
type run struct {
	sprite     *sprite
	first, end int
}

func runsIn(view *layout.View, columns layout.Span, y int) (runs []run) {
	for x := columns.First; x <= columns.Last; x++ {
		kind := spriteAt(view, x, y)
		if last := len(runs) - 1; last >= 0 && runs[last].sprite == kind && runs[last].end == x {
			runs[last].end++
		} else if kind != nil {
			runs = append(runs, run{kind, x, x + 1})
		}
	}
	return runs
}

// tiles draws ground and bricks as a few large rectangles, which keeps the files of large worlds small.
// Then it stamps the details on them.
func tiles(s *layout.Strip, columns layout.Span) []shape.Shape {
	var bodies, stamps []shape.Shape
	var below map[run]int              // the index in bodies of each run in the row below
	drawn := map[variant]shape.Shape{} // Stamps of one variant share their parts.
	for y := range s.Rows {
		here := map[run]int{}
		for _, r := range runsIn(s.View, columns, y) {
			for i, v := range variantsOf(s, r, y) {
				if _, isDrawn := drawn[v]; !isDrawn {
					drawn[v] = v.stamp(s, shape.Point{}, s.Cell)
				}
				stamp := drawn[v]
				stamp.Points = []shape.Point{s.At(graph.Cell{X: r.first + i, Y: y}.Point())}
				stamps = append(stamps, stamp)
			}
			fill := bodyColor(s, r.sprite)
			if fill == "" {
				continue
			}
			body := cells(s, r.first, y, r.end, y+1, fill).As(r.sprite.name)
			if s.Detail < layout.Sketch { // A line in its own colour closes the seam that a screen shows between two rectangles.
				body.Stroke, body.Pen = fill, s.Cell/64
			}
			if i, continues := below[r]; continues {
				copy(bodies[i].Points[2:], body.Points[2:])
				here[r] = i
			} else {
				here[r] = len(bodies)
				bodies = append(bodies, body)
			}
		}
		below = here
	}
	return slices.Concat(bodies, stamps, outlines(s, columns))
}

// hasQuietBricks reports whether bricks are drawn pale and without mortar, which would distract from a graph of dots.
func hasQuietBricks(s *layout.Strip) bool {
	return !s.IsLevel() && !s.PuzzleOnly && s.Detail > layout.Labelled
}

// bodyColor returns "" for a tile that is drawn only by its stamp.
func bodyColor(s *layout.Strip, kind *sprite) shape.Color {
	switch {
	case kind == brick && (hasQuietBricks(s) || s.IsSlide()): // On a slide, the search must stand out from the puzzle.
		return s.Theme.QuietBrick
	case kind == brick || kind == ground || s.Detail == layout.Sketch && kind != hiddenBlock:
		return kind.paint(s.View).fill
	}
	return ""
}

func isStamped(s *layout.Strip, kind *sprite) bool {
	return s.Detail < layout.Sketch && kind != ground && (kind != brick || !hasQuietBricks(s))
}

// variantsOf returns the variant in each cell of a run, or nil if the run gets no stamps.
func variantsOf(s *layout.Strip, r run, y int) (variants []variant) {
	if !isStamped(s, r.sprite) {
		return nil
	}
	// Pipes are two cells wide, and a panel may begin in the middle of one.
	first := r.first
	for r.sprite == pipe && spriteAt(s.View, first-1, y) == pipe {
		first--
	}
	for x := r.first; x < r.end; x++ {
		v := variant{sprite: r.sprite, isTop: spriteAt(s.View, x, y+1) != r.sprite}
		v.hasLeft = (x-first)%2 == 0
		v.hasRight = !v.hasLeft || spriteAt(s.View, x+1, y) != r.sprite
		variants = append(variants, v)
	}
	return variants
}

// outlines draws the surface of a level's ground or, in a world without its graph, the outline of its bricks.
func outlines(s *layout.Strip, columns layout.Span) []shape.Shape {
	lines := shape.Shape{Form: shape.Lines, Class: "surface", Stroke: ground.paint(s.View).line, Pen: 0.1 * s.Cell}
	outlined := ground
	if !s.IsLevel() && s.PuzzleOnly {
		lines = shape.Shape{Form: shape.Lines, Class: "brick outline", Stroke: s.Theme.BrickLine, Pen: 2 * hairline(s)}
		outlined = brick
	}
	for y := 0; y < s.Rows && s.Detail < layout.Sketch; y++ {
		for _, r := range runsIn(s.View, columns, y) {
			if r.sprite != outlined {
				continue
			}
			lines.Points = append(lines.Points, exposed(s, r, y, y+1)...)
			if outlined == brick {
				corners := cells(s, r.first, y, r.end, y+1, "").Points
				lines.Points = append(lines.Points, exposed(s, r, y, y-1)...)
				lines.Points = append(lines.Points, corners[0], corners[3], corners[1], corners[2])
			}
		}
	}
	if lines.Points == nil {
		return nil
	}
	return []shape.Shape{lines}
}

// exposed returns the parts of the border between a run in row y and the row next, where that row has another tile.
func exposed(s *layout.Strip, r run, y, next int) (ends []shape.Point) {
	height := float64(max(y, next)) * s.Cell
	for x := r.first; x < r.end; x++ {
		left, right := shape.Pt(s.LeftOf(x), height), shape.Pt(s.LeftOf(x+1), height)
		switch {
		case spriteAt(s.View, x, next) == r.sprite:
		case len(ends) > 0 && ends[len(ends)-1] == left:
			ends[len(ends)-1] = right
		default:
			ends = append(ends, left, right)
		}
	}
	return ends
}

// tileEntries names the tiles of a grid, unless they are all bricks.
func tileEntries(s *layout.Strip) (entries []shape.Entry) {
	if s.Scene.Backdrop != graph.Grid || s.HideScenery {
		return nil
	}
	isShown := map[*sprite]bool{}
	for y := range s.Rows {
		for _, r := range runsIn(s.View, s.Shown, y) {
			isShown[r.sprite] = true
		}
	}
	if s.Detail == layout.Sketch {
		delete(isShown, hiddenBlock)
	}
	if len(isShown) == 1 && isShown[brick] {
		return nil
	}
	for _, kind := range legendOrder {
		if isShown[kind] {
			entries = append(entries, tileEntry(s, kind))
		}
	}
	return entries
}

func tileEntry(s *layout.Strip, kind *sprite) shape.Entry {
	const side = 1.15
	size := side * s.LegendSize
	return entry(kind.name, side, func(at shape.Point) (shapes []shape.Shape) {
		if fill := bodyColor(s, kind); fill != "" {
			shapes = append(shapes, shape.Box(at.X, at.Y-size/2, at.X+size, at.Y+size/2, fill, fill).As(kind.name).WithPen(s.Cell/64))
		}
		if isStamped(s, kind) {
			shapes = append(shapes, variant{kind, true, true, true}.stamp(s, at.Offset(size/2, 0), size))
		}
		return shapes
	})
}
