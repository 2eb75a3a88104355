package answer

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

func sheetOfWorld(p build.Puzzle) *sheet {
	w := p.(*mario.World)
	rows := w.Tiles(nil)
	tiles := tilesToWrite(w)
	s := &sheet{Form: tilesForm, Tiles: &tiles}
	for i, row := range rows {
		cells := strings.Split(row, "")
		for x, cell := range cells {
			if w.Tile(mario.Field{X: x + 1, Y: len(rows) - i}) == graph.Brick && !strings.Contains(tiles.Brick, cell) {
				tiles.Brick += cell
			}
		}
		s.Rows = append(s.Rows, cells)
	}
	if !aboutRules[w.Rules].hasFlights {
		tiles.Platform = ""
	}
	return s
}

// tilesToWrite keeps to the characters that a grid is written in.
func tilesToWrite(w *mario.World) tileSet {
	tiles := tileSet{Start: "Ss", Goal: "Gg"}
	if w.Format() == mario.TileFormat {
		tiles = tileSet{Start: "M{", Goal: "F}", HasOneGoal: true}
	}
	tiles.Brick = w.CharacterFor(graph.Brick)
	tiles.Empty = w.CharacterFor(graph.Empty)
	tiles.Platform = w.CharacterFor(graph.Platform)
	return tiles
}

// worldWithAnyStart starts above the grid, where there is never a brick.
func worldWithAnyStart(p build.Puzzle) build.Puzzle {
	w := p.(*mario.World).Clone()
	w.Rules = mario.Platformer
	w.Start = mario.Field{X: 1, Y: w.Height() + 1}
	return w
}
