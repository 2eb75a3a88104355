package scan

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
)

// These turn the JSON of one level into rows of characters.

// rowsOfJSON takes a list of rows, a string of lines, or an object that holds either.
func rowsOfJSON(level json.RawMessage) (rows []json.RawMessage, err error) {
	if level[0] == '{' && !json.Valid(level) || level[0] == '[' && !bytes.HasSuffix(level, []byte("]")) {
		return nil, errors.New("this line is not JSON; it may be cut short, or have NaN in it")
	}
	if level[0] == '{' {
		_, level = levelIn(level)
	}
	var lines string
	switch {
	case level == nil:
		return nil, errors.New(`this object has no key "scene" or "level" with a level in it`)
	case level[0] == '"' && json.Unmarshal(level, &lines) == nil:
		for line := range strings.Lines(strings.Trim(UnifyLineEnds(lines), "\n")) {
			row, _ := json.Marshal(strings.TrimSuffix(line, "\n"))
			rows = append(rows, row)
		}
	case json.Unmarshal(level, &rows) != nil:
		return nil, errors.New("this level must be a list of rows, like the others in this file")
	}
	if len(rows) == 0 {
		return nil, errors.New("this level has no rows")
	}
	return rows, nil
}

// levelIn returns an object's member with the key scene or level, or else its only one that is a grid. The level is nil if there is none.
func levelIn(object json.RawMessage) (key string, level json.RawMessage) {
	var members map[string]json.RawMessage
	json.Unmarshal(object, &members) // What is no object has no members.
	for _, key := range []string{"scene", "level"} {
		if value := members[key]; value != nil && (value[0] == '[' || value[0] == '"' && shapeOf(string(value)) == jsonLevel) {
			return key, value
		}
	}
	for other, value := range members {
		if value[0] != '[' || shapeOf(string(value)) != jsonLevel {
			continue
		}
		if level != nil {
			return "", nil
		}
		key, level = other, value
	}
	return key, level
}

func holdsLevel(object string) bool {
	_, level := levelIn([]byte(object))
	return level != nil
}

// tilesOfJSON takes a string, or a list of numbers or of characters.
func tilesOfJSON(row json.RawMessage, order string) (string, error) {
	var text string
	var numbers []float64
	var cells []string
	switch {
	case row[0] != '"' && bytes.Contains(row, []byte("null")):
		return "", errors.New("a cell is null")
	case row[0] == '"' && json.Unmarshal(row, &text) == nil:
		cells = []string{text}
	case !bytes.ContainsRune(row, '"') && json.Unmarshal(row, &numbers) == nil:
		return tilesOfNumbers(numbers, order)
	case json.Unmarshal(row, &cells) != nil:
		return "", errors.New("the cells must be all numbers or all strings")
	}
	text = strings.TrimRight(strings.Join(cells, ""), "\r\n") // Python's readlines keeps the end of each line.
	switch {
	case order != "" && strings.Trim(text, "0123456789") == "" && len(cells) == 1:
		return tilesOfTexts(strings.Split(text, ""), order)
	case order != "" && strings.Trim(text, "0123456789") == "":
		return tilesOfTexts(cells, order)
	case len(cells) > 1 && len(text) != len(cells):
		return "", errors.New("a cell is not one character")
	}
	return text, nil
}
