package custom

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"sync"

	"go.starlark.net/starlark"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A position is a cell of the grid as the rule file counts them, or an index into the row.
type position struct{ x, y int64 }

// usualPosition takes a state's first two parts for a cell of the grid, or its first for an index into the row.
func (p *Puzzle) usualPosition(s state) (at position, rest state, isOnInput bool) {
	x, rest, hasX := s.cutInt()
	hasX = hasX && !p.isUnplaced
	if p.grid == nil {
		return position{x, 0}, rest, hasX && 0 <= x && x < int64(len(p.numbers))
	}
	y, rest, hasY := rest.cutInt()
	return position{x, y}, rest, hasX && hasY && p.grid.holds(x, y)
}

func (p *Puzzle) startsOnInput() bool {
	_, _, isOnInput := p.usualPosition(p.start)
	return isOnInput
}

func (p *Puzzle) statesAreCells() bool {
	_, rest, isOnInput := p.usualPosition(p.start)
	return isOnInput && rest == "" && p.place == nil
}

// stateAt is for a puzzle whose states are just cells.
func (p *Puzzle) stateAt(c graph.Cell) state {
	parts := starlark.Tuple{starlark.MakeInt(c.X)}
	if p.grid != nil {
		parts = starlark.Tuple{starlark.MakeInt(c.X + 1), starlark.MakeInt(c.Y + 1)}
	}
	packed, _ := appendParts(nil, parts) // Integers always do.
	return state(packed)
}

func (p *Puzzle) freeCells(yield func(state) bool) {
	width, height := len(p.numbers), 1
	if p.grid != nil {
		width, height = p.grid.width(), p.grid.height()
	}
	for x := range width {
		for y := range height {
			if c := (graph.Cell{X: x, Y: y}); !p.isSolid(c) && !yield(p.stateAt(c)) {
				return
			}
		}
	}
}

func (p *Puzzle) isSolid(c graph.Cell) bool {
	return p.grid != nil && p.solid[p.grid.at(int64(c.X+1), int64(c.Y+1))]
}

// tile marks a goal only where the rules can be asked about a cell. To mark
// those that were reached would tell, on a handout, that there is a route.
func (p *Puzzle) tile(c graph.Cell) graph.Tile {
	switch {
	case p.grid != nil && !p.grid.holds(int64(c.X+1), int64(c.Y+1)):
		return graph.Empty
	case p.isSolid(c):
		return graph.Brick
	case p.statesAreCells() && p.isGoalCell(p.stateAt(c)):
		return graph.Flag
	}
	return graph.Empty
}

// isGoalCell takes an error for "no", since the rules need not expect a cell that cannot be reached.
func (p *Puzzle) isGoalCell(s state) bool {
	if len(p.Goals) > 0 {
		return p.isChosenGoal(s.String())
	}
	if p.goal == nil {
		return false
	}
	const fewSteps = 100_000 // A picture asks about every cell.
	limits := p.settings.Limits
	limits.MaxOperations = fewSteps
	m, stop := p.newMachine(context.Background(), limits)
	defer stop()
	isGoal, _ := m.isGoal(s)
	return isGoal
}

// scene returns nil if the states lie nowhere in particular.
func (e *exploration) scene() (*graph.Scene, error) {
	p := e.puzzle
	positionOf, err := e.positions()
	if positionOf == nil {
		return nil, err
	}
	slots := sync.OnceValue(func() []int { return e.slots(positionOf) })
	scene := &graph.Scene{Title: p.title, Tile: p.tile, AnyDirection: true}
	low, high := positionOf(0), positionOf(0)
	for v := range graph.Vertex(e.states.count()) {
		at := positionOf(v)
		low = position{min(low.x, at.x), min(low.y, at.y)}
		high = position{max(high.x, at.x), max(high.y, at.y)}
	}
	const farthest = 100_000 // No picture could be so wide.
	switch {
	case p.grid != nil:
		scene.Backdrop, scene.Width, scene.Height = graph.Grid, p.grid.width(), p.grid.height()
		scene.Place = func(v graph.Vertex) graph.Cell {
			return graph.Cell{X: int(positionOf(v).x) - 1, Y: int(positionOf(v).y) - 1}
		}
		scene.Column = func(x int) int64 { return int64(x + 1) }
		scene.Slot = func(v graph.Vertex) int { return slots()[v] }
		scene.Text = p.cellText
	case low.y == 0 && high.y == 0 && low.x >= 0 && high.x < int64(len(p.numbers)):
		scene.Backdrop, scene.Width, scene.Height = graph.Strip, len(p.numbers), 1
		scene.Place = func(v graph.Vertex) graph.Cell { return graph.Cell{X: int(positionOf(v).x), Y: slots()[v]} }
		scene.Column = func(x int) int64 { return int64(x) }
		scene.Caption = func(x int) string { return strconv.FormatInt(p.numbers[x], 10) }
		scene.Axes = [2]string{"index", "number"}
		scene.Curve = arcs(scene, slots)
	case uint64(high.x-low.x) > farthest || uint64(high.y-low.y) > farthest:
		return nil, nil
	default:
		rowsPerCell := slices.Max(slots()) + 1
		scene.Tile = nil
		scene.Width, scene.Height = int(high.x-low.x)+1, (int(high.y-low.y)+1)*rowsPerCell
		scene.Column = func(x int) int64 { return low.x + int64(x) }
		scene.Place = func(v graph.Vertex) graph.Cell {
			return graph.Cell{X: int(positionOf(v).x - low.x), Y: int(positionOf(v).y-low.y)*rowsPerCell + slots()[v]}
		}
	}
	return scene, nil
}

// positions returns nil unless the file places its states, or all lie on the input.
func (e *exploration) positions() (func(graph.Vertex) position, error) {
	p := e.puzzle
	if p.place != nil {
		placed := make([]position, e.states.count())
		before := e.machine.thread.Steps
		for v, s := range e.states.all {
			var err error
			placed[v], err = e.machine.placeOf(s)
			p.print(e.machine.takePrinted())
			if err := cmp.Or(err, e.machine.checkTotal(e.steps+e.machine.thread.Steps-before)); err != nil {
				return nil, err
			}
		}
		return func(v graph.Vertex) position { return placed[v] }, nil
	}
	for _, s := range e.states.all {
		if _, _, isOnInput := p.usualPosition(s); !isOnInput {
			return nil, nil
		}
	}
	return func(v graph.Vertex) position {
		at, _, _ := p.usualPosition(e.states.of(v))
		return at
	}, nil
}

// slots numbers the states of each cell. Where few things can differ beside the cell, such
// as the keys in hand, each gets the same slot everywhere, so that the picture has layers.
func (e *exploration) slots(positionOf func(graph.Vertex) position) []int {
	const mostLayers = 9
	inOrder, byLayer := make([]int, e.states.count()), make([]int, e.states.count())
	count := map[position]int{}
	layerOf := map[state]int{}
	for v, s := range e.states.all {
		at := positionOf(v)
		inOrder[v] = count[at]
		count[at]++
		_, rest, _ := e.puzzle.usualPosition(s)
		if _, seen := layerOf[rest]; !seen && len(layerOf) <= mostLayers {
			layerOf[rest] = len(layerOf)
		}
		byLayer[v] = layerOf[rest]
	}
	if e.puzzle.place == nil && len(layerOf) <= mostLayers && slices.Max(inOrder) > 0 {
		return byLayer
	}
	return inOrder
}

// cellText leaves out bricks, and the usual sign for an empty cell.
func (p *Puzzle) cellText(c graph.Cell) string {
	if text := p.grid.at(int64(c.X+1), int64(c.Y+1)); text != "." && !p.solid[text] {
		return text
	}
	return ""
}

// arcs bends the edges of a single row that pass over a cell. A longer one goes higher, and one that goes back is steeper.
func arcs(scene *graph.Scene, slots func() []int) func(graph.Edge) []graph.Point {
	isOneRow := sync.OnceValue(func() bool { return slices.Max(slots()) == 0 })
	return func(e graph.Edge) []graph.Point {
		from, to := scene.Place(e.From).Point(), scene.Place(e.To).Point()
		span := math.Abs(to.X - from.X)
		if span < 2 || !isOneRow() {
			return nil
		}
		rise, lead := 1.3-0.9/span, math.Copysign(0.45, to.X-from.X)
		if to.X < from.X {
			rise, lead = rise+0.1, 0
		}
		return []graph.Point{from, {X: from.X + lead, Y: rise}, {X: to.X - lead, Y: rise}, to}
	}
}
