package edges

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

var jsonBeginning = regexp.MustCompile(`^(\{\s*(["']|\}?\s*$|//)|\[\s*([\[{]|\]?\s*$))`)

// isJSON looks at the first line that is not a title.
func isJSON(text string) bool {
	s := scanner{text: text}
	s.next()
	for _, line := range s.sample() {
		if jsonBeginning.MatchString(line.line()) {
			return true
		}
		if !scan.MayBeTitle(line.line()) || strings.ContainsAny(line.line(), "[{") {
			break
		}
	}
	return false
}

// readJSON reads one graph after another.
func readJSON(file *draft.File) error {
	text, titles := scan.OnlyJSON(file.Text)
	decoder := json.NewDecoder(strings.NewReader(text))
	for {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return explainJSON(file, text, int(decoder.InputOffset()))
		}
		end := int(decoder.InputOffset())
		whole := jsonValue{text[end-len(raw) : end], end - len(raw)}
		r := nodeLinkReader{file: file, draft: file.NewDraft(whole.offset)}
		r.draft.Notes = input.Notes(titles)
		titles = nil
		if err := r.read(whole); err != nil {
			return err
		}
		if strings.TrimSpace(text[end:]) == "" {
			return nil
		}
	}
}

// explainJSON finds the error in the text after an offset. Unlike a decoder, Unmarshal tells exactly where it is.
func explainJSON(file *draft.File, text string, offset int) error {
	err := json.Unmarshal([]byte(text[offset:]), new(json.RawMessage))
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	if !isSyntax || strings.HasPrefix(syntax.Error(), "unexpected end") {
		return file.ErrorAt(len(strings.TrimRight(file.Text, " \t\n")), "the JSON ends too soon; is a } or a ] missing?")
	}
	offset += int(syntax.Offset) - 1
	if rest := text[offset:]; strings.HasPrefix(rest, "NaN") || strings.HasPrefix(rest, "Infinity") {
		return file.ErrorAt(offset, `JSON has no NaN or Infinity; remove this value, or write "inf" for an edge that is left out`)
	}
	return file.ErrorAt(offset, "this is not valid JSON: %v", syntax)
}
