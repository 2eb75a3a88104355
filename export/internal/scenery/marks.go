package scenery

import (
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A goalRun is goal cells on top of one another, from its own cell up.
type goalRun struct {
	graph.Cell
	height int
}

func goalRuns(c *layout.Content, columns layout.Span) (runs []goalRun) {
	for x := columns.First; x <= columns.Last && c.Scene.Tile != nil; x++ {
		for y := range c.Rows {
			switch {
			case c.Tile(x, y) != graph.Flag:
			case c.Tile(x, y-1) == graph.Flag:
				runs[len(runs)-1].height++
			default:
				runs = append(runs, goalRun{graph.Cell{X: x, Y: y}, 1})
			}
		}
	}
	return runs
}

func (goal goalRun) isRinged(c *layout.Content) bool {
	isFinish := goal.height > 1 || c.IsLevel() || c.Trail != nil || c.Scene.Backdrop == graph.Bands
	return c.MarksEnds() && !isFinish
}

// RingedGoals returns the goals that a puzzle without its graph shows as vertices. [Draw] gives them no flags.
func RingedGoals(c *layout.Content, columns layout.Span) (cells []graph.Cell) {
	for _, goal := range goalRuns(c, columns) {
		if goal.isRinged(c) {
			cells = append(cells, goal.Cell)
		}
	}
	return cells
}

// marks are the flags on goals that are not vertices, and the barrier at which a world without a route stops.
type marks struct {
	strip       *layout.Strip
	flags       []graph.Cell
	reachesGoal bool // some goal is a vertex
	barrier     int  // the column that it follows, or -1 for none
}

// findMarks gives one flag to goal cells on top of one another, and none if one of them is a vertex.
func findMarks(s *layout.Strip) marks {
	goalVertices := map[graph.Cell]bool{}
	for v := range s.Vertices() {
		if s.Graph.IsGoal(v) {
			goalVertices[s.Scene.Place(v)] = true
		}
	}
	m := marks{strip: s, reachesGoal: len(goalVertices) > 0, barrier: progressEnd(s.View)}
	for _, goal := range goalRuns(s.Content, s.Shown) {
		isVertex := goal.isRinged(s.Content)
		for y := goal.Y; y < goal.Y+goal.height; y++ {
			isVertex = isVertex || goalVertices[graph.Cell{X: goal.X, Y: y}]
		}
		if !isVertex {
			m.flags = append(m.flags, goal.Cell)
		}
	}
	return m
}

// progressEnd returns the last column that is reached in a world that is shown to have no route, and otherwise -1.
func progressEnd(view *layout.View) (x int) {
	if !view.Solved() || view.Route != nil || view.Scene.Backdrop != graph.Grid || view.Scene.AnyDirection {
		return -1
	}
	for v := range view.Graph.Vertices() {
		if view.Graph.Reached(v) && !view.StyleOfVertex(v).Lost {
			x = max(x, view.Scene.Place(v).X)
		}
	}
	if x >= view.Scene.Width-1 {
		return -1
	}
	return x
}

func (m marks) draw(p layout.Panel) (shapes []shape.Shape) {
	s := m.strip
	for _, cell := range m.flags {
		if p.Contains(cell.X) {
			shapes = append(shapes, flag(s, s.At(cell.Point()), shape.Clamp(0.4*s.RowPitch, 0.4*s.AxisSize, 19))...)
		}
	}
	if p.Contains(m.barrier) {
		x := s.LeftOf(m.barrier + 1)
		shapes = append(shapes, barrier(s, shape.Pt(x, 0), shape.Pt(x, s.Height))...)
	}
	return shapes
}

func (m marks) entries() (entries []shape.Entry) {
	s, em := m.strip, m.strip.LegendSize
	if m.flags != nil {
		text := "goal"
		if s.Solved() || m.reachesGoal || trailFallsShort(s.View) {
			text = "goal, not reached"
		}
		entries = append(entries, entry(text, 1.1, func(at shape.Point) []shape.Shape {
			return flag(s, at.Offset(0.45*em, 0), 0.62*em)
		}))
	}
	if s.Shown.Contains(m.barrier) {
		entries = append(entries, entry("progress ends at column "+s.ColumnLabel(m.barrier), 0.3, func(at shape.Point) []shape.Shape {
			return barrier(s, at.Offset(0.15*em, -0.7*em), at.Offset(0.15*em, 0.7*em))
		}))
	}
	return entries
}

func flag(s *layout.Strip, centre shape.Point, half float64) []shape.Shape {
	pole, top := centre.X-half/2, centre.Y+half
	pen := s.AxisSize / 11
	return []shape.Shape{
		{Form: shape.Polygon, Class: "flag", Points: points(pole, top, pole+1.3*half, top-half/2, pole, centre.Y), Fill: s.Theme.Goal, Stroke: s.Theme.Ink, Pen: pen},
		{Form: shape.Lines, Class: "flagpole", Points: points(pole, centre.Y-half, pole, top), Stroke: s.Theme.Ink, Pen: 1.4 * pen},
	}
}

func barrier(s *layout.Strip, ends ...shape.Point) []shape.Shape {
	pen := s.AxisSize / 6
	return []shape.Shape{{Form: shape.Lines, Class: "barrier", Points: ends, Stroke: s.Theme.Alarm, Pen: pen, Dash: shape.Dashed, DotLength: 0.75 * pen}}
}
