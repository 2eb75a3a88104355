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
	// first and last are the spots of the current flight.
	first, last int
	steps       int64 // of work
}

func newFlier(l *Level, clipsWalls bool) *flier {
	f := &flier{Level: l, clipsWalls: clipsWalls, jumpReach: l.reachByRow(true), fallReach: l.reachByRow(false)}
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
	reachIn := func(row int) reach { return reaches[row-origin.row+highestRise] }
	lowestRow := f.height + pitRows - 1
	f.takeOff(origin, reachIn(lowestRow))
	f.spread(f.layers[0], origin.row, reachIn(origin.row))
	for up := 1; up <= rise; up++ {
		f.rise(up, origin.row-up, reachIn(origin.row-up))
		f.spread(f.layers[up], origin.row-up, reachIn(origin.row-up))
	}

	layer := f.layers[rise]
	f.touchDown(layer, origin.row-rise, reachIn(origin.row-rise), land)
	for row := origin.row - rise + 1; row <= lowestRow; row++ {
		f.descend(layer, row, origin.row-row)
		f.spread(layer, row, reachIn(row))
		if isInRow := f.touchDown(layer, row, reachIn(row), land); !isInRow && row > origin.row {
			break
		}
	}
	// Standing on row 0, his feet are in it, and the engine overlooks the tile in which they are.
	if below := (cell{origin.column, 0}); origin.row == aboveGrid && f.tile(below) != Free {
		land(below)
	}
}

// takeOff puts him anywhere on the origin, and with only a toe on it.
func (f *flier) takeOff(origin cell, reach reach) {
	left := spotsPerColumn * origin.column
	right := left + spotsPerColumn - 1
	f.first = max(left-1-int(reach.orPoppingUp), 0)
	f.last = min(right+1+int(reach.orPoppingUp), len(f.layers[0])-1)
	for spot := f.first; spot <= f.last; spot++ {
		isToe := (spot == left-1 || spot == right+1) && f.tileAtSpot(spot, origin.row) != Solid
		f.layers[0][spot] = unreached
		if isToe || left <= spot && spot <= right {
			f.layers[0][spot] = 0
		}
	}
}

func (f *flier) tileAtSpot(spot, row int) Tile { return f.tile(cell{spot / spotsPerColumn, row}) }

// rise moves him up into a row, which is this many above the origin.
func (f *flier) rise(up, row int, reach reach) {
	for spot := f.first; spot <= f.last; spot++ {
		f.layers[up][spot] = f.layers[up-1][spot]
		if f.tileAtSpot(spot, row) == Solid || f.layers[up][spot] > reach.orPoppingUp {
			f.layers[up][spot] = unreached
		}
	}
}

// descend moves a layer down into a row, which is this many above the origin. It adds the flights that rise no higher.
func (f *flier) descend(layer []int32, row, up int) {
	for spot := f.first; spot <= f.last; spot++ {
		if tile := f.tileAtSpot(spot, row); tile == Solid || tile == Platform {
			layer[spot] = unreached
		}
		if up >= 0 {
			layer[spot] = min(layer[spot], f.layers[up][spot])
		}
	}
}

// spread moves him right and left along a row, as far as he can get while he is in it.
func (f *flier) spread(layer []int32, row int, reach reach) {
	f.steps += int64(f.last - f.first + 1)
	enter := func(spot, from int) {
		if layer[from] < reach.orPoppingUp && f.tileAtSpot(spot, row) != Solid {
			layer[spot] = min(layer[spot], layer[from]+1)
		}
	}
	for spot := f.first + 1; spot <= f.last; spot++ {
		enter(spot, spot-1)
	}
	for spot := f.last - 1; spot >= f.first; spot-- {
		enter(spot, spot+1)
	}
}

// touchDown lands him wherever he gets a toe into a cell that may hold him, or into the exit's column.
// It reports whether any flight is in the row.
func (f *flier) touchDown(layer []int32, row int, reach reach, land func(cell)) (isInRow bool) {
	touched := -1 // the last column
	for spot := f.first; spot <= f.last; spot++ {
		if layer[spot] == unreached {
			continue
		}
		isInRow = true
		if f.clipsWalls {
			f.clip(spot, row, land)
		}
		for column := max((spot-1)/spotsPerColumn, touched+1); column <= (spot+1)/spotsPerColumn; column++ {
			c := cell{column, row}
			if f.tile(c) == Solid || layer[spot] > reach.inRow && f.tile(cell{column, row + 1}) != Platform {
				continue
			}
			touched = column
			if column >= f.exit.column || f.mayHold(c) {
				land(c)
			}
		}
	}
	return isInRow
}

// clip lands him in the wall right of a spot, at the height of his head or his feet, if the engine's rounding allows that.
func (f *flier) clip(spot, row int, land func(cell)) {
	column := (spot + 1) / spotsPerColumn
	if spot%spotsPerColumn == 0 || bits.OnesCount(uint(column)) != 1 {
		return
	}
	rows := []int{row}
	if f.tileAtSpot(spot, row-1) != Solid {
		rows = append(rows, row-1)
	}
	if row == aboveGrid { // Row 0 covers it too.
		rows = append(rows, 0)
	}
	for _, row := range rows {
		if c := (cell{column, row}); f.tile(c) == Solid || f.tile(c) == Hidden {
			land(c)
		}
	}
}
