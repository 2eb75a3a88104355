package mario

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// Read returns the worlds of a file: one, or in JSON any number. A grid is in the [WorldFormat] if it can
// be, and then has the classic rules. A tile map has the platformer rules, and so
// has a world with a platform.
func Read(r io.Reader) ([]build.Input[*World], error) { return ReadOptions{}.Read(r) }

// Read is like the function [Read], with options.
func (o ReadOptions) Read(r io.Reader) ([]build.Input[*World], error) {
	worlds, err := input.Collect(ReadEach(r, o))
	if len(worlds) == 1 && worlds[0].Err != nil {
		return nil, worlds[0].Err
	}
	return worlds, err
}

// ReadEach is like [Read] for a file that may hold very many levels. It returns their number, and makes
// each only when its turn comes. A level that cannot be read has an Err, and an empty world.
func ReadEach(r io.Reader, options ReadOptions) (count int, worlds iter.Seq[build.Input[*World]], err error) {
	if err := options.Check(); err != nil {
		return 0, nil, err
	}
	file, err := scan.Levels(r, options.tileOptions())
	if err != nil {
		return 0, nil, input.Error(err)
	}
	options.PreferTiles = options.PreferTiles || file.Len() > 1
	return file.Len(), func(yield func(build.Input[*World]) bool) {
		for i := range file.Len() {
			grid, line, err := file.Grid(i)
			in := build.Input[*World]{Line: line, Err: err}
			if err == nil {
				in.Puzzle, in.Err = options.worldOf(grid)
				in.Notes = input.Notes(grid.Notes)
			}
			if in.Err == nil {
				in.Source = grid.Source()
			}
			in.Err = input.Error(in.Err)
			in.Puzzle = cmp.Or(in.Puzzle, new(World))
			if !yield(in) {
				return
			}
		}
	}, nil
}

func (o ReadOptions) worldOf(grid *scan.Grid) (*World, error) {
	format, err := o.checkCells(grid)
	if err != nil {
		return nil, err
	}
	rows, err := equalRows(grid)
	if err != nil {
		return nil, err
	}
	w := worldOfRows(rows, format)
	w.legend = o.legendOf(format)
	if err := w.readMarks(grid); err != nil {
		return nil, err
	}
	if format == WorldFormat {
		w.readPlatforms(grid)
	}
	w.source = grid
	w.characters = o.charactersFor(w)
	if o.format() != "" || format != TileFormat {
		return w, nil
	}
	return w, o.checkMarksOfAWorld(grid)
}

// equalRows returns the rows of a file, if they make a rectangle.
func equalRows(grid *scan.Grid) ([]string, error) {
	rows := make([]string, len(grid.Rows))
	first := grid.Rows[0]
	if grid.HasTitle && first.Tiles != "" && strings.Trim(first.Tiles, worldPlatform) == "" {
		return nil, grid.ErrorAt(0, 0, "this could underline the title or be a row of platforms; remove it or the title")
	}
	for i, row := range grid.Rows {
		if len(row.Tiles) == 0 {
			return nil, grid.ErrorAt(i, 0, "this row has no fields")
		}
		if len(row.Tiles) != len(first.Tiles) && row.Line() == first.Line() {
			return nil, grid.ErrorAt(i, min(len(row.Tiles), len(first.Tiles)),
				"this row has %d fields, but the first has %d; make the rows equally long", len(row.Tiles), len(first.Tiles))
		}
		if len(row.Tiles) != len(first.Tiles) {
			return nil, grid.ErrorAt(i, len(first.Tiles),
				"this row has %d fields, but the one on line %d has %d; make the rows equally long, and write a dot for each empty field",
				len(row.Tiles), first.Line(), len(first.Tiles))
		}
		rows[i] = row.Tiles
	}
	return rows, nil
}

// worldOfRows makes a world without marks. The rows are top first, and it keeps the slice.
func worldOfRows(rows []string, format Format) *World {
	slices.Reverse(rows)
	legend := legends[format]
	return &World{
		Rules:      legend.rules,
		JumpHeight: DefaultJumpHeight,
		Glide:      DefaultGlide,
		format:     format,
		rows:       rows,
		legend:     legend,
		characters: legend.characters,
	}
}

// readPlatforms gives a world that has a platform the only rules that know one.
func (w *World) readPlatforms(grid *scan.Grid) {
	hasPlatform := func(row scan.Row) bool { return strings.Contains(row.Tiles, worldPlatform) }
	i := slices.IndexFunc(grid.Rows, hasPlatform)
	if i < 0 {
		return
	}
	w.Rules = Platformer
	line := grid.Rows[i].Line()
	grid.Notes.Add(line, "the = on line %d is a one-way platform, so the default rules are platformer; a brick is #", line)
}

// strays counts the cells that a legend does not know, and finds the first.
func (l *legend) strays(grid *scan.Grid) (count, firstRow, firstCell int) {
	for i, row := range grid.Rows {
		inRow := 0
		for _, c := range []byte(row.Tiles) {
			if l.stray[c] {
				inRow++
			}
		}
		if count == 0 && inRow > 0 {
			firstRow = i
			firstCell = len(row.Tiles) - len(strings.TrimLeft(row.Tiles, l.alphabet))
		}
		count += inRow
	}
	return count, firstRow, firstCell
}

// checkCells returns the format that the cells fit. If they fit neither, the error is
// about the format with fewer strays, which is probably the one that was meant.
func (o ReadOptions) checkCells(grid *scan.Grid) (Format, error) {
	given := o.format()
	fitsTiles := func() bool {
		strays, _, _ := tileLegend.strays(grid)
		return strays == 0
	}
	if given == "" && o.PreferTiles && fitsTiles() && !hasMarksOfAWorld(grid) {
		return TileFormat, nil
	}
	format := cmp.Or(given, WorldFormat)
	count, row, cell := o.legendOf(format).strays(grid)
	hasSky := func(r scan.Row) bool { return strings.Contains(r.Tiles, "-") }
	if count > 0 && given == "" && slices.ContainsFunc(grid.Rows, hasSky) {
		if tileCount, tileRow, tileCell := tileLegend.strays(grid); tileCount < count {
			format = TileFormat
			count, row, cell = tileCount, tileRow, tileCell
		}
	}
	if count == 0 {
		return format, nil
	}
	stray, _ := utf8.DecodeRuneInString(grid.Rows[row].Tiles[cell:])
	hasOthersThanDigits := func(r scan.Row) bool { return strings.Trim(r.Tiles, "0123456789") != "" }
	if !slices.ContainsFunc(grid.Rows, hasOthersThanDigits) {
		return "", grid.ErrorAt(row, cell, "%q is not a field, since %v", stray, ErrTileNumbers).Wrapping(ErrTileNumbers)
	}
	if o.Legend != nil {
		return "", grid.ErrorAt(row, cell, "%q is not a tile; the legend has only %s", stray, o.Legend.alphabet)
	}
	if format == TileFormat {
		return "", grid.ErrorAt(row, cell, "%q is not a tile; a tile map has only %s", stray, tileLegend.alphabet).Wrapping(ErrUnknownTile)
	}
	err := grid.ErrorAt(row, cell, "%q is not a field; write # for a brick, . for an empty field, S for the start and G for a goal", stray)
	if fitsTiles() {
		return "", err.Wrapping(ErrUnknownTile)
	}
	return "", err
}

func (w *World) readMarks(grid *scan.Grid) error {
	errorAt := func(f Field, format string, first Field) error {
		return grid.ErrorAt(w.Height()-f.Y, f.X-1, format, first)
	}
	starts := w.find(w.legend.start)
	if len(starts) > 1 {
		return errorAt(starts[1], "this is a second start, after the one at %v; keep one", starts[0])
	}
	if len(starts) == 1 {
		w.Start = starts[0]
	}
	goals := w.find(w.legend.goal)
	if len(starts) == 0 && w.format == TileFormat {
		w.Start, _ = w.Foothold(1)
	}
	// Only the usual tile maps have a flag that stands for its whole column.
	hasFlag := w.legend == tileLegend && len(w.find(goalField)) == 0
	if w.format == WorldFormat || !hasFlag && len(goals) > 0 {
		w.Goals = goals
		return nil
	}

	w.GoalColumn = w.Width()
	for _, flag := range goals {
		if flag.X != goals[0].X {
			return errorAt(flag, "this is a second finish, after the one at %v; keep one", goals[0])
		}
		w.GoalColumn = flag.X
	}
	return nil
}

// find returns the fields that hold one of these characters, top row first.
func (w *World) find(marks string) (found []Field) {
	for y := w.Height(); y >= 1; y-- {
		row := w.rows[y-1]
		// Few rows have a mark. IndexByte skips the rest so much faster than the
		// loop below that a world of 2,000 by 2,000 is built in 30% less time.
		if !slices.ContainsFunc([]byte(marks), func(mark byte) bool { return strings.IndexByte(row, mark) >= 0 }) {
			continue
		}
		for i, c := range []byte(row) {
			if strings.IndexByte(marks, c) >= 0 {
				found = append(found, Field{i + 1, y})
			}
		}
	}
	return found
}
