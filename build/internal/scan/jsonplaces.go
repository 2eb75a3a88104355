package scan

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// These find where the cells of a level in JSON stand. The level has been read before, so they meet no errors.

// placesInJSON returns the place of each cell, row after row. isIndexed says that digits are numbers of tiles.
func placesInJSON(level span, isIndexed bool) (places []place) {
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
		places = append(places, placesInRow(row, isIndexed)...)
	}
	return places
}

func placesInRow(row span, isIndexed bool) (places []place) {
	if row.text[0] == '"' {
		return charactersOf(row)
	}
	items, _ := itemsOf(row)
	var characters []place
	for _, item := range items {
		if item.text[0] == '"' {
			characters = append(characters, charactersOf(item)...)
		}
		places = append(places, place{item.unquote(), item.text[0] != '"'})
	}
	isText := slices.ContainsFunc(characters, func(p place) bool { return !isNumber(p.text) })
	if characters != nil && (!isIndexed || isText || len(items) == 1) {
		return characters
	}
	return places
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
func charactersOf(quoted span) (places []place) {
	inside := quoted.slice(1, len(quoted.text)-1)
	for _, match := range jsonCharacter.FindAllStringIndex(inside.text, -1) {
		if character := inside.slice(match[0], match[1]); !jsonLineEnd.MatchString(character.text) {
			places = append(places, place{span: character})
		}
	}
	return places
}
