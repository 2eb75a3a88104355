package answer

import (
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A sheet is a puzzle's input as cells, top row first. The editor changes them, and writes them back into the text.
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

// sheet returns nil for a puzzle that has none.
func (t *task) sheet() *sheet {
	if t.kind.sheet == nil {
		return nil
	}
	s := t.kind.sheet(t.puzzle)
	if s != nil {
		s.Count = t.origin.Count
	}
	return s
}
