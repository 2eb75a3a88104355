package custom

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"

	"go.starlark.net/starlark"
)

// A grid is the value of that name in a rule file.
type grid struct {
	// rows has an index into values for each cell, top row first. A cell is then found faster, and needs no new value.
	rows   [][]int32
	values []starlark.Value // strings
}

func newGrid(rows []scan.Row) *grid {
	g := new(grid)
	indexOf := map[string]int32{}
	for _, row := range rows {
		indexes := make([]int32, len(row.Cells))
		for i, cell := range row.Cells {
			index, isKnown := indexOf[cell]
			if !isKnown {
				index = int32(len(g.values))
				indexOf[cell] = index
				g.values = append(g.values, starlark.String(cell))
			}
			indexes[i] = index
		}
		g.rows = append(g.rows, indexes)
	}
	return g
}

var (
	_ starlark.Mapping   = (*grid)(nil)
	_ starlark.Container = (*grid)(nil)
	_ starlark.HasAttrs  = (*grid)(nil)
)

func (g *grid) width() int  { return len(g.rows[0]) }
func (g *grid) height() int { return len(g.rows) }

func (g *grid) holds(x, y int64) bool {
	return 1 <= x && x <= int64(g.width()) && 1 <= y && y <= int64(g.height())
}

// at counts from 1,1 at the bottom left.
func (g *grid) at(x, y int64) string { return g.text(g.indexAt(x, y)) }

func (g *grid) indexAt(x, y int64) int32 { return g.rows[g.height()-int(y)][x-1] }
func (g *grid) text(index int32) string  { return string(g.values[index].(starlark.String)) }

func (g *grid) String() string        { return fmt.Sprintf("<grid of %d by %d>", g.width(), g.height()) }
func (g *grid) Type() string          { return "grid" }
func (g *grid) Freeze()               {}
func (g *grid) Truth() starlark.Bool  { return true }
func (g *grid) Hash() (uint32, error) { return 0, errors.New("a grid cannot be a key") }
func (g *grid) AttrNames() []string   { return []string{"find", "height", "width"} }

// Get serves grid[x, y].
func (g *grid) Get(key starlark.Value) (cell starlark.Value, found bool, err error) {
	x, y, isPair := pairOf(key)
	if !isPair {
		return nil, false, fmt.Errorf("a cell is grid[x, y] with two whole numbers, and not grid[%s]", brief(key))
	}
	if !g.holds(x, y) {
		return starlark.None, true, nil
	}
	return g.values[g.indexAt(x, y)], true, nil
}

// Has serves "(x, y) in grid".
func (g *grid) Has(key starlark.Value) (bool, error) {
	x, y, isPair := pairOf(key)
	if !isPair {
		return false, errors.New(`"in grid" takes a cell, as in (x, y) in grid; to look for a text, write grid.find(text)`)
	}
	return g.holds(x, y), nil
}

func pairOf(value starlark.Value) (x, y int64, isPair bool) {
	pair, isTuple := value.(starlark.Tuple)
	if !isTuple || len(pair) != 2 {
		return 0, 0, false
	}
	x, hasX := int64Of(pair[0])
	y, hasY := int64Of(pair[1])
	return x, y, hasX && hasY
}

func int64Of(value starlark.Value) (int64, bool) {
	if number, isInt := value.(starlark.Int); isInt {
		return number.Int64()
	}
	return 0, false
}

// Attr returns nil for a name that a grid does not have, and Starlark then words the error.
func (g *grid) Attr(name string) (starlark.Value, error) {
	switch name {
	case "width":
		return starlark.MakeInt(g.width()), nil
	case "height":
		return starlark.MakeInt(g.height()), nil
	case "find":
		return starlark.NewBuiltin("grid.find", g.find), nil
	}
	return nil, nil
}

func (g *grid) find(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var text string
	if err := starlark.UnpackPositionalArgs(b.Name(), args, named, 1, &text); err != nil {
		return nil, err
	}
	const cellsPerStep = 4
	thread.Steps += uint64(g.width() * g.height() / cellsPerStep)
	wanted := int32(slices.Index(g.values, starlark.Value(starlark.String(text))))
	var found []starlark.Value
	for i, row := range g.rows {
		for j, cell := range row {
			if cell == wanted {
				found = append(found, starlark.Tuple{starlark.MakeInt(j + 1), starlark.MakeInt(g.height() - i)})
			}
		}
	}
	return starlark.NewList(found), nil
}
