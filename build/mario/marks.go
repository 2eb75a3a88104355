package mario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// In a world, S is the start and G a goal. In a tile map they are a brick and an enemy. So some grids can be read in both ways.

// A loneS is the only S of a grid. A level from a generator has many, or none.
type loneS struct {
	// row counts from 0 at the top.
	row int
	// column counts from 0.
	column int
}

func findLoneS(grid *scan.Grid) (s loneS, found bool) {
	s.row = slices.IndexFunc(grid.Rows, func(row scan.Row) bool { return strings.Contains(row.Tiles, "S") })
	if countTiles(grid, "S") != 1 {
		return s, false
	}
	s.column = strings.IndexByte(grid.Rows[s.row].Tiles, 'S')
	return s, true
}

// signsOfStart counts the ways in which the S is placed as a start would be: in the first column, and on one of these floors.
func (s loneS) signsOfStart(grid *scan.Grid, floors string) int {
	below := grid.Rows[min(s.row+1, len(grid.Rows)-1)].Tiles
	isOnFloor := s.column < len(below) && strings.IndexByte(floors, below[s.column]) >= 0
	return countTrue(s.column == 0, isOnFloor)
}

// hasMarksOfAWorld reports whether a grid has a G, or else the bricks of a world and an S that is placed as a start.
func hasMarksOfAWorld(grid *scan.Grid) bool {
	s, isLone := findLoneS(grid)
	return countTiles(grid, "G") > 0 || isLone && countTiles(grid, worldBricks) > 0 && s.signsOfStart(grid, worldBricks) > 0
}

// checkMarksOfAWorld is for a grid that was taken for a tile map only because of its characters.
// It is an error if its S looks like a start, and gets a note if there is a weaker sign of a world.
func (o ReadOptions) checkMarksOfAWorld(grid *scan.Grid) error {
	s, isLone := findLoneS(grid)
	mayBeStart := isLone && countTiles(grid, tileLegend.start) == 0
	if !mayBeStart && o.PreferTiles {
		return nil
	}
	strays, row, cell := legends[WorldFormat].strays(grid)
	if strays == 0 {
		return nil
	}
	line := grid.Rows[row].Line()
	reason := fmt.Sprintf("the %q on line %d", grid.Rows[row].Tiles[cell], line)
	hasLoneG := countTiles(grid, "G") == 1
	hasScenery := slices.ContainsFunc(grid.Rows, func(row scan.Row) bool { return strings.Trim(row.Tiles, "-#X%SGF") != "" })
	switch {
	// An error needs two signs, since a real level with a single brick often shows one by chance.
	case mayBeStart && s.signsOfStart(grid, "#X%")+countTrue(hasLoneG, !hasScenery) >= 2:
		const cause = "this could be a world in which S is the start, or, because of %s, a tile map in which S is a brick; " +
			"for a world write only # . S G, and for a tile map mark the start with M"
		return grid.ErrorAt(s.row, s.column, cause, reason).Wrapping(ErrAmbiguous)
	case o.PreferTiles:
	case mayBeStart:
		grid.Notes.Add(line, "read as a tile map because of %s, so S is solid; there M is the start", reason)
	case hasLoneG && countTiles(grid, tileLegend.goal) == 0:
		grid.Notes.Add(line, "read as a tile map because of %s, so G is an enemy; there F or else the last column is the finish", reason)
	}
	return nil
}

// countTiles counts the cells that are one of these characters.
func countTiles(grid *scan.Grid, characters string) (count int) {
	for _, row := range grid.Rows {
		for i := range len(characters) {
			count += strings.Count(row.Tiles, characters[i:i+1])
		}
	}
	return count
}

func countTrue(signs ...bool) int {
	return len(slices.DeleteFunc(signs, func(isTrue bool) bool { return !isTrue }))
}
