package mario

import (
	"maps"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Text is a world as a file holds it.
type Text struct {
	// Own is the whole file, unless that has many levels. Then it is the JSON of this one.
	Own string
	// Before and After are what stands round one of many levels. The three parts of all levels, in order, make up the file.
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
		characters[graph.Brick], characters[graph.Empty] = w.usualBrickAndEmpty()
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

func (w *World) usualBrickAndEmpty() (brick, empty string) {
	count := func(character string) (total int) {
		for _, row := range w.rows {
			total += strings.Count(row, character)
		}
		return total
	}
	mostOf := func(characters ...string) (usual string, most int) {
		for _, character := range characters {
			if found := count(character); usual == "" || found > most {
				usual, most = character, found
			}
		}
		return usual, most
	}
	brick, bricks := mostOf("#", "1", "X")
	empty, empties := mostOf(".", "0", "-")
	switch {
	case bricks == 0 && empty == "0":
		brick = "1"
	case empties == 0 && brick == "1":
		empty = "0"
	}
	return brick, empty
}
