package api

import (
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A sheet is a puzzle's input as cells, top row first. The page changes them, and sends them back as the rows of a [draft].
type sheet struct {
	Form string     `json:"form"`
	Rows [][]string `json:"rows"`
	// Tiles is only for the tilesForm.
	Tiles *tileSet `json:"tiles,omitzero"`
	// Count is how many puzzles the text holds.
	Count int `json:"count"`
}

// The forms of a sheet.
const (
	tilesForm   = "tiles"   // a grid whose characters are known
	cellsForm   = "cells"   // a grid of any text
	stonesForm  = "stones"  // one row of increasing positions
	numbersForm = "numbers" // one row of any numbers
)

// A tileSet has the characters for each thing in a grid. The first is the one to write.
type tileSet struct {
	Brick    string `json:"brick"`
	Empty    string `json:"empty"`
	Platform string `json:"platform"`
	Start    string `json:"start"`
	Goal     string `json:"goal"`
	// HasOneGoal reports that there may be no second.
	HasOneGoal bool `json:"has_one_goal"`
}

func sheetOfNumbers(form string, numbers []int64) *sheet {
	row := words.Map(numbers, func(number int64) string { return strconv.FormatInt(number, 10) })
	return &sheet{Form: form, Rows: [][]string{row}}
}

// sheetOf returns nil for a puzzle that has no cells. count is the number of puzzles in its text.
func sheetOf(p build.Puzzle, count int) (s *sheet) {
	switch p := p.(type) {
	case river.Stones:
		s = sheetOfNumbers(stonesForm, p)
	case slide.Board:
		s = sheetOfNumbers(numbersForm, p)
	case *mario.World:
		s = sheetOfWorld(p)
	case *custom.Puzzle:
		if cells, numbers := p.Input(); cells != nil {
			s = &sheet{Form: cellsForm, Rows: cells}
		} else if numbers != nil {
			s = sheetOfNumbers(numbersForm, numbers)
		}
	}
	if s != nil {
		s.Count = count
	}
	return s
}

func sheetOfWorld(w *mario.World) *sheet {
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
	if w.Rules != mario.Platformer {
		tiles.Platform = ""
	}
	return s
}

// tilesToWrite uses only the characters that a grid is written in.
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
