package scan

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
)

// A jsonShape is what a JSON value is to a file of levels. Its first item that is not empty decides.
type jsonShape int

const (
	jsonCell jsonShape = iota
	jsonRow
	jsonLevel
	jsonLevels
)

// shapeOf reads only as far as it must. A list of numbers or of single characters is a row.
func shapeOf(text string) jsonShape {
	decoder := json.NewDecoder(strings.NewReader(text))
	for lists := jsonShape(0); lists <= jsonLevels; {
		token, err := decoder.Token()
		cells, _ := token.(string)
		switch {
		case token == json.Delim('['):
			lists++
			continue
		case token == json.Delim(']') && lists > 1:
			lists--
			continue
		case err == nil && lists > 0 && (token == nil || token == ""): // A sample that failed tells nothing.
			continue
		case token == json.Delim('{') || strings.Contains(strings.Trim(cells, "\n"), "\n"):
			return lists + jsonLevel
		case len(cells) > 1 && lists > 0 && !decoder.More(): // A row stands alone in brackets, as in a table of one column.
			return lists - 1 + jsonRow
		case len(cells) > 1:
			return lists + jsonRow
		}
		return lists
	}
	return jsonLevels + 1
}

// jsonLevels finds the levels of a JSON file. It returns nil for other text, and for one plain
// grid unless that is wanted, since the reader of lists gives better errors for it.
func (s *scanner) jsonLevels(wantsPlainGrid bool) (levels []extent, err error) {
	text := strings.TrimLeft(s.text, " \t\n")
	if !beginsLikeJSON(text) {
		return nil, nil
	}
	shape := shapeOf(text)
	if shape < jsonLevel {
		return nil, nil
	}
	if shape > jsonLevels {
		return nil, s.errorAt(len(s.text)-len(text), "the lists are nested too deeply; save an array of levels, rows and columns, with one number for each tile")
	}
	if lines := s.jsonLines(); lines != nil {
		return lines, s.checkHasLevels(lines)
	}
	finder := levelFinder{text: s.text, decoder: json.NewDecoder(strings.NewReader(s.text)), line: 1}
	err = finder.findAll()
	isOneGrid := len(finder.levels) <= 1 && shape == jsonLevel
	switch {
	case err != nil && isOneGrid: // It may be source code.
		return nil, nil
	case err != nil:
		return nil, s.jsonError(err, finder.decoder)
	case isOneGrid && text[0] == '[' && !wantsPlainGrid:
		return nil, nil
	case isOneGrid && text[0] == '{' && !holdsLevel(text):
		return nil, nil
	}
	return finder.levels, s.checkHasLevels(finder.levels)
}

func beginsLikeJSON(text string) bool { return text != "" && strings.IndexByte(`[{"`, text[0]) >= 0 }

// jsonLines returns nil unless the text has a level on each line. It checks none but the first that is
// whole, so that a line which is cut short, or has Python's NaN in it, spoils no other.
func (s *scanner) jsonLines() (levels []extent) {
	hasWholeLevel := false
	for line := range rawLines(s.text) {
		line.text = strings.TrimRight(line.text, " \t")
		if line.text == "" {
			continue
		}
		if !beginsLikeJSON(line.text) {
			return nil
		}
		shape := shapeOf(line.text)
		if shape > jsonLevel {
			return nil
		}
		levels = append(levels, line.extent())
		hasWholeLevel = hasWholeLevel || shape == jsonLevel && json.Valid([]byte(line.text))
	}
	if !hasWholeLevel || len(levels) < 2 {
		return nil
	}
	return levels
}

// checkHasLevels gives a file of other objects, such as results, one error and not one for each.
func (s *scanner) checkHasLevels(levels []extent) error {
	for _, level := range levels {
		if text := level.in(s.text).text; text[0] != '{' || holdsLevel(text) {
			return nil
		}
	}
	if len(levels) == 0 {
		return s.errorAt(0, "the input contains no grid")
	}
	return s.errorAt(int(levels[0].offset), `no object has a level under the key "scene" or "level"`)
}

func (s *scanner) jsonError(err error, decoder *json.Decoder) error {
	offset := int(decoder.InputOffset())
	offset = len(s.text) - len(strings.TrimLeft(s.text[offset:], ", \t\n"))
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return s.errorAt(offset, "the file ends in the middle of a level or a list, so it may have been cut short")
	}
	return s.errorAt(offset, "a file of many levels must be JSON, but the text that begins here is not: %v", err)
}

type levelFinder struct {
	text    string
	decoder *json.Decoder
	levels  []extent
	// line is that of the offset counted.
	line, counted int
}

// findAll takes any number of values, each a level or a list of levels.
func (f *levelFinder) findAll() error {
	for f.decoder.More() {
		if shapeOf(f.text[f.decoder.InputOffset():]) != jsonLevels {
			if err := f.takeLevel(); err != nil {
				return err
			}
			continue
		}
		f.decoder.Token() // That is the opening bracket.
		for f.decoder.More() {
			if err := f.takeLevel(); err != nil {
				return err
			}
		}
		if _, err := f.decoder.Token(); err != nil {
			return err
		}
	}
	if _, err := f.decoder.Token(); err != io.EOF {
		return err
	}
	return nil
}

func (f *levelFinder) takeLevel() error {
	var level json.RawMessage
	if err := f.decoder.Decode(&level); err != nil {
		return err
	}
	offset := int(f.decoder.InputOffset()) - len(level)
	f.line += strings.Count(f.text[f.counted:offset], "\n")
	f.counted = offset
	f.levels = append(f.levels, extent{int32(offset), int32(len(level)), int32(f.line)})
	return nil
}
