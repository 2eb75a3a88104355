package scan

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// ErrTileNumbers is wrapped by the error for a grid of numbers that stand for tiles.
var ErrTileNumbers = errors.New("the cells are numbers")

// TileOptions say how the grids of a file may be written. The caller checks the tiles and the widths of the rows.
type TileOptions struct {
	// Alphabets tell rows from titles: a line in any one of them is a row.
	Alphabets []string
	// Tiles is the alphabet in which | is a tile, and not always a border.
	Tiles string
	// AreTiles says that the grid is known to be in that alphabet.
	AreTiles bool
	// Exact is an alphabet that may have any signs in it. A text that is all rows of it is read as it stands.
	Exact string
	// Order, unless it is empty, has the tile for each whole number from 0.
	Order string
	// Unquoted has the tiles that may begin a list without quotes, as in [S, 0, G].
	Unquoted string
	// Empty has the tiles that stand for an empty field.
	Empty string
	// Examples lists some tiles for an error message.
	Examples string
}

// Levels reads one grid, or in JSON a list of grids, one on each line, or objects with the key scene or level.
// Each cell is one character, a tile.
func Levels(r io.Reader, options TileOptions) (*GridFile, error) {
	s, err := newScanner(r)
	if err != nil {
		return nil, err
	}
	file, err := s.levels(options)
	if err != nil {
		return nil, err
	}
	file.read = func(r io.Reader) (*GridFile, error) { return Levels(r, options) }
	return file, nil
}

func (s *scanner) levels(options TileOptions) (*GridFile, error) {
	inJSON := s.withOnlyJSON(options.Tiles)
	levels, err := inJSON.jsonLevels(options.Order != "" || options.Exact != "")
	if levels != nil || err != nil {
		return &GridFile{source: inJSON.source, levels: levels, notes: inJSON.notes, inLists: true, order: options.Order}, err
	}
	s.isLevel = true
	if options.Order != "" && isMostlyDigits(blankNumpyWords(s.text)) {
		return s.numberedTiles(options.Order)
	}
	if rows := s.exactRows(options.Exact); rows != nil {
		return s.fileOf(rows), nil
	}
	return tileReader{s, options}.read()
}

// isMeta reports whether a line is a comment, as some level files have them.
func isMeta(line string) bool { return strings.HasPrefix(line, "META ") }

// exactRows returns nil unless every line is in the alphabet.
func (s *scanner) exactRows(alphabet string) (rows []Row) {
	for line := range rawLines(strings.TrimRight(s.text, "\n")) {
		switch {
		case isMeta(line.text):
		case line.text == "" || strings.Trim(line.text, alphabet) != "":
			return nil
		default:
			rows = append(rows, sideBySide(line))
		}
	}
	return rows
}

// isMostlyDigits tells a grid of numbers from one of characters, some of which may be digits.
func isMostlyDigits(text string) bool {
	lead := 0
	for line := range strings.Lines(text) {
		if isMeta(line) {
			continue
		}
		for _, r := range line {
			switch {
			case strings.ContainsRune(separators+"[]().+\"\n", r):
			case unicode.IsDigit(r):
				lead++
			default:
				lead--
			}
		}
	}
	return lead > 0
}

// numberedTiles reads numbers that are not JSON, as a spreadsheet or numpy saves them.
func (s *scanner) numberedTiles(order string) (*GridFile, error) {
	s.text = blankNumpyWords(s.text)
	rows, err := s.cellRows()
	if err != nil {
		return nil, err
	}
	for y, row := range rows {
		rows[y].Cells = nil
		rows[y].Tiles, err = tilesOfTexts(row.Cells, order)
		if err != nil {
			return nil, s.errorAt(row.offset, "in this row, %v", err)
		}
	}
	file := s.fileOf(rows)
	file.order = order
	return file, nil
}

// tilesOfTexts is [tilesOfNumbers] for numbers that are still text.
func tilesOfTexts(cells []string, order string) (_ string, err error) {
	numbers := make([]float64, len(cells))
	for i, cell := range cells {
		numbers[i], err = strconv.ParseFloat(cell, 64)
		if err != nil {
			return "", fmt.Errorf("cell %d, %s, is not a number", i+1, Quote(cell))
		}
	}
	return tilesOfNumbers(numbers, order)
}

// tilesOfNumbers looks each number up in the order. Without an order, only 0 and 1 are allowed, and stand for themselves.
func tilesOfNumbers(numbers []float64, order string) (string, error) {
	known := cmp.Or(order, "01")
	tiles := make([]byte, len(numbers))
	for i, number := range numbers {
		switch {
		case number == math.Trunc(number) && 0 <= number && number < float64(len(known)):
			tiles[i] = known[int(number)]
		case order == "":
			return "", fmt.Errorf("%v is not a field, since %w", number, ErrTileNumbers)
		default:
			return "", fmt.Errorf("%v is not a tile; the given tile order has only the numbers 0 to %d", number, len(order)-1)
		}
	}
	return string(tiles), nil
}
