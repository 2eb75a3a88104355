package layout

import "slices"

// isLevel reports whether the grid has the many kinds of tile of a game, and not just bricks.
func (f *Figure) isLevel() bool { return f.Scene.Look != nil }

// grid draws a world or a level.
func (f *Figure) grid(p Panel) []Shape {
	shapes := []Shape{box(p.left, 0, p.right, f.strip.height, f.theme.sky, "").as("sky")}
	if f.Detail < Sketch && (!f.isLevel() || f.Detail == Labelled || f.medium == Editor) {
		corners := []Point{pt(p.left, 0), pt(p.right, f.strip.height)}
		shapes = append(shapes, Shape{Form: Mesh, Class: "grid lines", Points: corners, Size: f.cell, Stroke: f.theme.gridLine, Pen: f.hairline()})
	}
	shapes = append(shapes, f.goalAreas(p)...)
	shapes = append(shapes, f.tiles(p)...)
	frame := box(p.left, 0, p.right, f.strip.height, "", f.theme.frame).as("border")
	frame.Pen = 1.4 * f.hairline()
	return append(shapes, frame)
}

// cells returns a rectangle of whole cells, from x,y to before endX,endY.
func (f *Figure) cells(x, y, endX, endY int, fill Color) Shape {
	return box(f.strip.bounds[x-f.left], float64(y)*f.cell, f.strip.bounds[endX-f.left], float64(endY)*f.cell, fill, "")
}

// goalAreas tints the goals that are more than one cell high, as a level's finish is.
func (f *Figure) goalAreas(p Panel) (shapes []Shape) {
	for _, goal := range f.goalRuns(p) {
		if goal.height > 1 || !f.Print {
			shapes = append(shapes, f.cells(goal.X, goal.Y, goal.X+1, goal.Y+goal.height, f.theme.goalArea).as("goal area"))
		}
	}
	return shapes
}

// A run is equal tiles side by side, from column first to before column end.
type run struct {
	sprite     sprite
	first, end int
}

func (f *Figure) runsIn(p Panel, y int) (runs []run) {
	for x := p.first; x <= p.last; x++ {
		s := f.spriteAt(x, y)
		if last := len(runs) - 1; last >= 0 && runs[last].sprite == s && runs[last].end == x {
			runs[last].end++
		} else if s != noSprite {
			runs = append(runs, run{s, x, x + 1})
		}
	}
	return runs
}

// tiles draws ground and bricks as a few large rectangles, which keeps large worlds small,
// and then stamps the details on them.
func (f *Figure) tiles(p Panel) []Shape {
	var bodies, stamps []Shape
	var below map[run]int // the index in bodies of each run in the row below
	for y := range f.rows {
		here := map[run]int{}
		for _, r := range f.runsIn(p, y) {
			stamps = append(stamps, f.stampsOn(r, y)...)
			fill := f.bodyColor(r.sprite)
			if fill == "" {
				continue
			}
			body := f.cells(r.first, y, r.end, y+1, fill).as(string(r.sprite))
			if f.Detail < Sketch { // A line in its own colour closes the seam that a screen shows between two rectangles.
				body.Stroke, body.Pen = fill, f.cell/64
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
	return slices.Concat(bodies, stamps, f.outlines(p))
}

// hasQuietBricks is for a world under a graph of dots, which mortar would drown.
func (f *Figure) hasQuietBricks() bool {
	return !f.isLevel() && !f.PuzzleOnly && f.Detail > Labelled
}

// bodyColor returns "" for a tile that is drawn only by its stamp.
func (f *Figure) bodyColor(s sprite) Color {
	switch {
	case s == brickSprite && f.hasQuietBricks():
		return f.theme.quietBrick
	case s == brickSprite || s == groundSprite || f.Detail == Sketch && s != hiddenSprite:
		return f.theme.paintOf(s).fill
	}
	return ""
}

func (f *Figure) isStamped(s sprite) bool {
	return f.Detail < Sketch && s != groundSprite && (s != brickSprite || !f.hasQuietBricks())
}

func (f *Figure) stampsOn(r run, y int) (stamps []Shape) {
	if !f.isStamped(r.sprite) {
		return nil
	}
	// Pipes are two cells wide, and a panel may begin in the middle of one.
	first := r.first
	for r.sprite == pipeSprite && f.spriteAt(first-1, y) == pipeSprite {
		first--
	}
	for x := r.first; x < r.end; x++ {
		v := variant{isTop: f.spriteAt(x, y+1) != r.sprite}
		v.hasLeft = (x-first)%2 == 0
		v.hasRight = !v.hasLeft || f.spriteAt(x+1, y) != r.sprite
		stamps = append(stamps, f.cellStamp(stampKind{r.sprite, v}, f.at(pt(float64(x), float64(y)))))
	}
	return stamps
}

type stampKind struct {
	sprite
	variant
}

// cellStamp draws each kind only once.
func (f *Figure) cellStamp(kind stampKind, at Point) Shape {
	stamp, isDrawn := f.stamps[kind]
	if !isDrawn {
		stamp = f.stamp(kind.sprite, kind.variant, at, f.cell)
		f.stamps[kind] = stamp
	}
	stamp.Points = []Point{at}
	return stamp
}

// outlines draws the surface of a level's ground or, in a world shown alone, the outline of its bricks.
func (f *Figure) outlines(p Panel) []Shape {
	lines := Shape{Form: Lines, Class: "surface", Stroke: f.theme.ground.line, Pen: 0.1 * f.cell}
	outlined := groundSprite
	if !f.isLevel() && f.PuzzleOnly {
		lines = Shape{Form: Lines, Class: "brick outline", Stroke: f.theme.brickLine, Pen: 2 * f.hairline()}
		outlined = brickSprite
	}
	for y := 0; y < f.rows && f.Detail < Sketch; y++ {
		for _, r := range f.runsIn(p, y) {
			if r.sprite != outlined {
				continue
			}
			lines.Points = append(lines.Points, f.exposed(r, y, y+1)...)
			if outlined == brickSprite {
				corners := f.cells(r.first, y, r.end, y+1, "").Points
				lines.Points = append(lines.Points, f.exposed(r, y, y-1)...)
				lines.Points = append(lines.Points, corners[0], corners[3], corners[1], corners[2])
			}
		}
	}
	if lines.Points == nil {
		return nil
	}
	return []Shape{lines}
}

// exposed returns the stretches of a run's top or bottom beside which the row next has another tile.
func (f *Figure) exposed(r run, y, next int) (ends []Point) {
	height := float64(max(y, next)) * f.cell
	for x := r.first; x < r.end; x++ {
		left, right := pt(f.strip.bounds[x-f.left], height), pt(f.strip.bounds[x+1-f.left], height)
		switch {
		case f.spriteAt(x, next) == r.sprite:
		case len(ends) > 0 && ends[len(ends)-1] == left:
			ends[len(ends)-1] = right
		default:
			ends = append(ends, left, right)
		}
	}
	return ends
}
