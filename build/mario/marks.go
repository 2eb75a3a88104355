package mario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// S and G are the marks of a world. In a tile map they are a brick and an enemy, so some grids can be read in both ways.

// hasMarksOfAWorld reports whether a grid has a G, or else a brick of a world and one S, which
// stands on such a brick or in column 1. A generator's S are many, or float in the air.
func hasMarksOfAWorld(grid *scan.Grid) bool {
	const bricks = "#1"
	starts, hasBrick, isPlacedAsStart := 0, false, false
	for i, row := range grid.Rows {
		if strings.Contains(row.Tiles, "G") {
			return true
		}
		starts += strings.Count(row.Tiles, "S")
		hasBrick = hasBrick || strings.ContainsAny(row.Tiles, bricks)
		if x := strings.IndexByte(row.Tiles, 'S'); x >= 0 {
			below := grid.Rows[min(i+1, len(grid.Rows)-1)].Tiles
			isPlacedAsStart = x == 0 || x < len(below) && strings.IndexByte(bricks, below[x]) >= 0
		}
	}
	return starts == 1 && hasBrick && isPlacedAsStart
}

// checkMarksOfAWorld is for a grid that only its characters have made a tile map. It is an error
// if its S looks like a start, and gets a note if there is a weaker sign of a world.
func (o ReadOptions) checkMarksOfAWorld(w *World, grid *scan.Grid) error {
	bricks := w.find("S")
	hasLoneS := len(bricks) == 1 && len(w.find(w.legend.start)) == 0
	if !hasLoneS && o.PreferTiles {
		return nil
	}
	strays, row, cell := legends[WorldFormat].strays(grid)
	if strays == 0 {
		return nil
	}
	reason := fmt.Sprintf("the %q on line %d", grid.Rows[row].Tiles[cell], grid.Rows[row].Line())
	switch {
	case hasLoneS && w.looksLikeAStart(bricks[0]):
		const cause = "this could be a world in which S is the start, or, because of %s, a tile map in which S is a brick; " +
			"for a world write only # . S G, and for a tile map mark the start with M"
		fault := grid.ErrorAt(w.Height()-bricks[0].Y, bricks[0].X-1, cause, reason)
		fault.Err = ErrAmbiguous
		return fault
	case o.PreferTiles:
	case hasLoneS:
		grid.Notes = append(grid.Notes, "read as a tile map because of "+reason+", so S is solid; there M is the start")
	case len(w.find("G")) == 1 && len(w.find(w.legend.goal)) == 0:
		grid.Notes = append(grid.Notes, "read as a tile map because of "+reason+", so G is an enemy; there F or else the last column is the finish")
	}
	return nil
}

// looksLikeAStart wants two signs, since a real level with a single brick often shows one by chance.
func (w *World) looksLikeAStart(f Field) bool {
	hasScenery := slices.ContainsFunc(w.rows, func(row string) bool { return strings.Trim(row, "-#X%SGF") != "" })
	isOnGround := f.Y > 1 && strings.IndexByte("#X%", w.rows[f.Y-2][f.X-1]) >= 0
	signs := 0
	for _, isSign := range []bool{isOnGround, f.X == 1, len(w.find("G")) == 1, !hasScenery} {
		if isSign {
			signs++
		}
	}
	return signs >= 2
}
