package mario

import (
	"maps"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Text is a world as a file holds it.
type Text struct {
	// Own is the whole file, unless that has many levels. Then it is the JSON of this one.
	Own string
	// Before and After are what stands around one of many levels. The three parts of all levels, in order, make up the file.
	Before, After string
}

// Text returns what the world was read from, in UTF-8, and changes only the fields that have been edited since. So a
// title, comments, separators and JSON keys stay. It marks a path as [World.Tiles] does. No number stands for
// that mark, so with it the numbers of a [ReadOptions.TileOrder] all become characters.
// A world that was not read gives its rows.
func (w *World) Text(path []Field) (text Text) {
	rows := w.Tiles(path)
	if w.source == nil {
		return Text{Own: strings.Join(rows, "\n") + "\n"}
	}
	text.Before, text.Own, text.After = w.source.Text(rows)
	return text
}

// CharacterFor returns what [World.SetTile] writes for a tile. It is the one that the world's file uses.
func (w *World) CharacterFor(tile graph.Tile) string { return w.characters[tile] }

// charactersFor chooses the character for each tile, so that an edit looks like the rest of the file.
func (o ReadOptions) charactersFor(w *World) map[graph.Tile]string {
	characters := maps.Clone(w.legend.characters)
	if w.format == WorldFormat {
		characters[graph.Brick], characters[graph.Empty] = usualBrickAndEmpty(w.source)
	}
	for tile, usual := range characters {
		isPlainTile := func(r rune) bool {
			look := w.legend.looks[byte(r)]
			isMark := strings.ContainsRune(w.legend.start+w.legend.goal, r)
			return w.legend.tiles[byte(r)] == tile && !isMark && (look == graph.Plain || look == graph.Ground || look == graph.Block)
		}
		if i := strings.IndexFunc(o.TileOrder, isPlainTile); i >= 0 && !strings.Contains(o.TileOrder, usual) {
			characters[tile] = o.TileOrder[i : i+1]
		}
	}
	return characters
}

// usualBrickAndEmpty returns the characters that a grid in the [WorldFormat] has most often for the two.
func usualBrickAndEmpty(grid *scan.Grid) (brick, empty string) {
	counts := map[string]int{}
	for _, character := range []string{"#", "1", "X", ".", "0", "-"} {
		counts[character] = countTiles(grid, character)
	}
	byCount := func(a, b string) int { return counts[a] - counts[b] }
	brick = slices.MaxFunc([]string{"#", "1", "X"}, byCount)
	empty = slices.MaxFunc([]string{".", "0", "-"}, byCount)
	switch { // 0 and 1 go together, even if the grid has only one of them so far.
	case empty == "0" && counts[brick] == 0:
		brick = "1"
	case brick == "1" && counts[empty] == 0:
		empty = "0"
	}
	return brick, empty
}
