package physics

import (
	"math"
	"math/bits"
)

// A flight of the envelope goes row by row, first up and then down. In each row it can be at two spots of each free
// column: with Mario against the column's left side, or against its right. Spots are evenly spaced, and a
// shortest way past walls turns only at spots. So it is enough to count steps from spot to spot.

const (
	spotsPerColumn = 2
	spotDistance   = TileSize / spotsPerColumn

	// highestRise is in rows. A full jump lifts him 66.5 pixels, and he is 12 tall, so not even his head is in a fifth.
	highestRise = 4

	unreached = math.MaxInt32 / 2
)

// A flier finds where flights can end.
type flier struct {
	*Level
	jumpReach, fallReach []reach
	clipsWalls           bool
	// layers hold the fewest steps to each spot, for the rows of the rise. The fall needs only one, which moves down.
	layers [highestRise + 1][]int32
	sky    []Tile // a row outside the grid
	steps  int64  // of work
}

// A span is the part of one row that the flights from some origin might get to.
type span struct {
	row         int
	tiles       []Tile
	first, last int // spots
	reach
}

func (s *span) tileAt(spot int) Tile { return s.tiles[spot/spotsPerColumn] }

func newFlier(l *Level, clipsWalls bool) *flier {
	f := &flier{Level: l, clipsWalls: clipsWalls, jumpReach: l.reachByRow(true), fallReach: l.reachByRow(false), sky: make([]Tile, l.width)}
	for i := range f.layers {
		f.layers[i] = make([]int32, spotsPerColumn*(l.exit.column+1))
	}
	return f
}

// fly calls land for each cell in which a flight from the origin can end, and perhaps more than once.
func (f *flier) fly(origin cell, land func(cell)) {
	rise, reaches := highestRise, f.jumpReach
	if !f.mayTakeOff(origin) {
		rise, reaches = 0, f.fallReach
	}
	spanIn := func(row int) *span { return f.spanOf(origin.column, row, reaches[row-origin.row+highestRise]) }
	lowestRow := f.height + pitRows - 1

	f.clear(spanIn(lowestRow))
	f.takeOff(origin.column, spanIn(origin.row))
	for up := 1; up <= rise; up++ {
		f.rise(up, spanIn(origin.row-up))
	}
	layer := f.layers[rise]
	f.touchDown(layer, spanIn(origin.row-rise), land)
	for row := origin.row - rise + 1; row <= lowestRow; row++ {
		s := spanIn(row)
		f.descend(layer, origin.row-row, s)
		if isInRow := f.touchDown(layer, s, land); !isInRow && row > origin.row {
			break
		}
	}
	// Standing on row 0, his feet are in it, and the engine overlooks the tile in which they are.
	if below := (cell{origin.column, 0}); origin.row == aboveGrid && f.tile(below) != Free {
		land(below)
	}
}

// spanOf allows one spot more on each side of the origin's column, for a toe.
func (f *flier) spanOf(column, row int, r reach) *span {
	s := &span{row: row, tiles: f.sky, reach: r}
	if 0 <= row && row < f.height {
		s.tiles = f.tiles[row*f.width:]
	}
	s.first = max(spotsPerColumn*column-1-int(r.orPoppingUp), 0)
	s.last = min(spotsPerColumn*(column+1)+int(r.orPoppingUp), len(f.layers[0])-1)
	return s
}

func (f *flier) clear(widest *span) {
	for _, layer := range f.layers {
		for spot := widest.first; spot <= widest.last; spot++ {
			layer[spot] = unreached
		}
	}
}

// takeOff puts him anywhere in a column, or with only a toe in it.
func (f *flier) takeOff(column int, s *span) {
	for spot := max(spotsPerColumn*column-1, s.first); spot <= min(spotsPerColumn*(column+1), s.last); spot++ {
		if spot/spotsPerColumn == column || s.tileAt(spot) != Solid {
			f.layers[0][spot] = 0
		}
	}
	f.spread(f.layers[0], s)
}

// rise moves him up into a row, which is this many above the origin.
func (f *flier) rise(up int, s *span) {
	for spot := s.first; spot <= s.last; spot++ {
		if steps := f.layers[up-1][spot]; steps <= s.orPoppingUp && s.tileAt(spot) != Solid {
			f.layers[up][spot] = steps
		}
	}
	f.spread(f.layers[up], s)
}

// descend moves a layer down into a row, which is this many above the origin. It adds the flights that rise no higher.
func (f *flier) descend(layer []int32, up int, s *span) {
	for spot := s.first; spot <= s.last; spot++ {
		if tile := s.tileAt(spot); tile == Solid || tile == Platform {
			layer[spot] = unreached
		}
		if up >= 0 {
			layer[spot] = min(layer[spot], f.layers[up][spot])
		}
	}
	f.spread(layer, s)
}

// spread moves him right and left along a row, as far as he can get while he is in it.
func (f *flier) spread(layer []int32, s *span) {
	const stepsPerSpot = 4 // into the row, right, left, and to land
	f.steps += stepsPerSpot * int64(s.last-s.first+1)
	enter := func(spot, from int) {
		if layer[from] < s.orPoppingUp && s.tileAt(spot) != Solid {
			layer[spot] = min(layer[spot], layer[from]+1)
		}
	}
	for spot := s.first + 1; spot <= s.last; spot++ {
		enter(spot, spot-1)
	}
	for spot := s.last - 1; spot >= s.first; spot-- {
		enter(spot, spot+1)
	}
}

// touchDown lands him wherever he gets a toe into a cell that may hold him, or into the exit's column.
// It reports whether any flight is in the row.
func (f *flier) touchDown(layer []int32, s *span, land func(cell)) (isInRow bool) {
	for column := max(s.first-1, 0) / spotsPerColumn; column <= min((s.last+1)/spotsPerColumn, f.exit.column); column++ {
		steps := int32(unreached)
		for spot := max(spotsPerColumn*column-1, s.first); spot <= min(spotsPerColumn*(column+1), s.last); spot++ {
			steps = min(steps, layer[spot])
		}
		if steps == unreached {
			continue
		}
		isInRow = true
		c := cell{column, s.row}
		if f.clipsWalls && bits.OnesCount(uint(column)) == 1 && spotsPerColumn*column > s.first && layer[spotsPerColumn*column-1] != unreached {
			f.clip(c, land)
		}
		isInTime := steps <= s.inRow || f.tile(cell{column, s.row + 1}) == Platform
		if isInTime && s.tiles[column] != Solid && (column == f.exit.column || f.mayHold(c)) {
			land(c)
		}
	}
	return isInRow
}

// clip lands him inside a wall that he meets from the left, with his feet in this cell or his head above it.
func (f *flier) clip(feet cell, land func(cell)) {
	rows := []int{feet.row}
	if f.tile(cell{feet.column - 1, feet.row - 1}) != Solid {
		rows = append(rows, feet.row-1)
	}
	if feet.row == aboveGrid { // Row 0 covers it too.
		rows = append(rows, 0)
	}
	for _, row := range rows {
		if c := (cell{feet.column, row}); f.tile(c) == Solid || f.tile(c) == Hidden {
			land(c)
		}
	}
}
