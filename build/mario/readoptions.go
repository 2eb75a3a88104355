package mario

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// ErrTileNumbers is wrapped by the error for a grid of numbers that was read without a [ReadOptions.TileOrder].
var ErrTileNumbers = scan.ErrTileNumbers

// ErrUnknownTile is wrapped by the error for a grid that needs another [Format], or a [Legend].
var ErrUnknownTile = errors.New("a character is not a tile")

// ErrAmbiguous is wrapped by the error for a grid that could be a world or a tile map. A [Format] settles it.
var ErrAmbiguous = errors.New("the grid can be read in two ways")

// These are the orders in which two generators number their tiles.
const (
	MarioGANOrder       = "XS-?QE<>[]oBb"
	MarioDiffusionOrder = "-<>?BEQSX[]bo"
)

// ReadOptions say how a file is written. The zero value tells that by its characters.
type ReadOptions struct {
	Format Format
	// TileOrder, unless it is empty, has the character for each number from 0. A grid of characters is still read as that.
	TileOrder string
	// Legend, unless it is nil, replaces the alphabet of the [TileFormat].
	Legend *Legend
	// PreferTiles takes a grid for a tile map if it can be one and has no marks of a world. A file of many levels is always read so,
	// since a generator's emptiest levels could pass for worlds.
	PreferTiles bool
}

// Check rejects options that cannot be used together. [ReadEach] does so too.
func (o ReadOptions) Check() error {
	if o.Format != "" && legends[o.Format] == nil {
		return fmt.Errorf("there is no format %q; the formats are %s and %s", o.Format, WorldFormat, TileFormat)
	}
	if o.Legend != nil && o.Format == WorldFormat {
		return errors.New("a legend can be used only with a tile map, not with the world format")
	}
	for _, c := range o.TileOrder {
		if !strings.ContainsRune(o.legendOf(o.format()).alphabet, c) {
			return fmt.Errorf("%q is not a tile", c)
		}
	}
	return nil
}

// format returns "" if only the cells can tell.
func (o ReadOptions) format() Format {
	switch {
	case o.Format != "" || o.Legend == nil && o.TileOrder == "":
		return o.Format
	case o.Legend == nil && strings.Trim(o.TileOrder, tileLegend.alphabet) != "" && strings.Trim(o.TileOrder, legends[WorldFormat].alphabet) == "":
		return WorldFormat
	}
	return TileFormat
}

func (o ReadOptions) legendOf(format Format) *legend {
	if o.Legend != nil {
		return o.Legend.legend
	}
	if o.Format == WorldFormat {
		return declaredWorld
	}
	return legends[format]
}

// tileOptions tell the reader about Mario's alphabets.
func (o ReadOptions) tileOptions() scan.TileOptions {
	world := legends[WorldFormat].alphabet
	plainWorld := strings.ReplaceAll(world, worldPlatform, "")
	options := scan.TileOptions{
		// Titles such as ==Bob== are made of = and of letters that are tiles. So a line with
		// = in it is a row only if the rest of it is in the world format too.
		Alphabets: []string{world, plainWorld + tileLegend.alphabet},
		Tiles:     tileLegend.alphabet,
		AreTiles:  o.format() == TileFormat,
		Order:     o.TileOrder,
		Unquoted:  plainWorld,
		Empty:     worldEmpty,
		Examples:  "# . S G",
	}
	if o.Legend != nil {
		options.Alphabets = []string{o.Legend.alphabet}
		options.Tiles = o.Legend.alphabet
		options.Exact = o.Legend.alphabet
	}
	return options
}
