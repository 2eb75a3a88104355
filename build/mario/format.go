package mario

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Format is a way to write a grid.
type Format string

const (
	// WorldFormat has # or 1 for a brick, = for a platform, . 0 or - for an empty field,
	// S for the start and G for a goal.
	WorldFormat Format = "world"
	// TileFormat is that of the Video Game Level Corpus and the Mario AI Framework.
	TileFormat Format = "tiles"
)

// A legend says what the characters of a format mean.
type legend struct {
	alphabet    string
	start, goal string
	pathMark    byte
	stray       [256]bool // true for a character outside the alphabet
	tiles       [256]graph.Tile
	characters  map[graph.Tile]string // the usual one for each tile
	looks       map[byte]graph.Look   // nil where the tiles say it all
	rules       Rules                 // the default
}

func newLegend(rules Rules, brick, platform, empty, start, goal string) *legend {
	l := &legend{alphabet: brick + platform + empty + start + goal, start: start, goal: goal, pathMark: pathMarks[0], rules: rules}
	l.characters = map[graph.Tile]string{graph.Brick: brick[:1], graph.Empty: empty[:1]}
	if platform != "" {
		l.characters[graph.Platform] = platform[:1]
	}
	for code := range l.tiles {
		c := byte(code)
		switch {
		case strings.IndexByte(brick, c) >= 0:
			l.tiles[c] = graph.Brick
		case strings.IndexByte(platform, c) >= 0:
			l.tiles[c] = graph.Platform
		case strings.IndexByte(l.alphabet, c) < 0:
			l.stray[c] = true
		}
	}
	return l
}

const (
	worldBricks   = "#1"
	worldPlatform = "="
	worldEmpty    = ".0-"
)

var legends = map[Format]*legend{
	WorldFormat: newLegend(Classic, worldBricks, worldPlatform, worldEmpty, "Ss", "Gg"),
	TileFormat:  tileLegend,
}

var tileLegend = newLegend(Platformer, "X#SCULD?@Q!tT<>[]Bb*", "%", "-ox|12EgGkKrRyY", "M{", "F"+goalField).withLooks(tileLooks)

// goalField is a goal in the levels of the generator Sturgeon, which marks the start with {. Unlike F, it is one field.
const goalField = "}"

// declaredWorld is for a grid that is known to be a world. Without that knowledge, an X makes it a tile map.
var declaredWorld = newLegend(Classic, worldBricks+"X", worldPlatform, worldEmpty, "Ss", "Gg")

// tileLooks leaves out the bricks that can be broken, and the platforms, which look as in a world.
var tileLooks = map[graph.Look]string{
	graph.Ground: "X", graph.Block: "#D", graph.QuestionBlock: "?@!", graph.QBlock: "Q", graph.HiddenBlock: "12",
	graph.Pipe: "tT<>[]", graph.Cannon: "Bb*", graph.Coin: "o", graph.Enemy: "EgGkKrRyY",
}

func (l *legend) withLooks(characters map[graph.Look]string) *legend {
	l.looks = map[byte]graph.Look{}
	for look, all := range characters {
		for _, c := range []byte(all) {
			l.looks[c] = look
		}
	}
	return l
}
