package scan

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// These find where the cells of a level in JSON stand. The level has been read before, so they meet no errors.

// cellsInJSON returns the cells of a level, row after row.
func (t *table) cellsInJSON(level span) (cells []cell) {
	if level.text[0] == '{' {
		key, _ := levelIn([]byte(level.text))
		items, keys := itemsOf(level)
		for i, item := range items {
			if keys[i] == key { // Of repeated keys the last counts, as it did in reading.
				level = item
			}
		}
	}
	if level.text[0] == '"' {
		return charactersOf(level)
	}
	rows, _ := itemsOf(level)
	for _, row := range rows {
		cells = append(cells, t.cellsInJSONRow(row)...)
	}
	return cells
}

func (t *table) cellsInJSONRow(row span) (cells []cell) {
	if row.text[0] == '"' {
		return charactersOf(row)
	}
	items, _ := itemsOf(row)
	var characters []cell
	for _, item := range items {
		cells = append(cells, t.separateCell(item.unquote()))
		if item.text[0] != '"' {
			continue
		}
		inItem := charactersOf(item)
		if len(inItem) == 1 {
			inItem[0] = t.separateCell(inItem[0].span)
		}
		characters = append(characters, inItem...)
	}
	// Strings of digits are numbers of tiles, if the table has an order. All other strings hold tiles.
	isText := slices.ContainsFunc(characters, func(c cell) bool { return !isNumber(c.text) })
	if characters != nil && (t.order == "" || isText || len(items) == 1) {
		return characters
	}
	return cells
}

// itemsOf returns the values in a list or an object, and their keys.
func itemsOf(value span) (items []span, keys []string) {
	decoder := json.NewDecoder(strings.NewReader(value.text))
	opener, _ := decoder.Token()
	for decoder.More() {
		var key json.Token
		if opener == json.Delim('{') {
			key, _ = decoder.Token()
		}
		var item json.RawMessage
		if decoder.Decode(&item) != nil {
			break
		}
		end := int(decoder.InputOffset())
		name, _ := key.(string)
		items = append(items, value.slice(end-len(item), end))
		keys = append(keys, name)
	}
	return items, keys
}

var (
	jsonCharacter = regexp.MustCompile(`\\u....|\\.|.`)
	jsonLineEnd   = regexp.MustCompile(`^\\([nr]|u000[aAdD])$`)
)

// charactersOf returns those of a string, where an escape is one, and leaves out the ends of its lines.
func charactersOf(quoted span) (cells []cell) {
	inside := quoted.slice(1, len(quoted.text)-1)
	for _, match := range jsonCharacter.FindAllStringIndex(inside.text, -1) {
		if character := inside.slice(match[0], match[1]); !jsonLineEnd.MatchString(character.text) {
			cells = append(cells, cell{span: character})
		}
	}
	return cells
}
