package edges

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"
)

// A jsonValue is a piece of valid JSON, with its place in the file. The zero value is a missing one.
type jsonValue struct {
	text   string
	offset int
}

func (v jsonValue) isObject() bool  { return strings.HasPrefix(v.text, "{") }
func (v jsonValue) isList() bool    { return strings.HasPrefix(v.text, "[") }
func (v jsonValue) isMissing() bool { return v.text == "" || v.text == "null" }

// members returns the keys and values of an object, or the items of a list with "" as their keys.
// It ignores the decoder's errors, because the text is known to be valid.
func (v jsonValue) members() iter.Seq2[string, jsonValue] {
	return func(yield func(string, jsonValue) bool) {
		if !v.isObject() && !v.isList() {
			return
		}
		decoder := json.NewDecoder(strings.NewReader(v.text))
		decoder.Token() // the opening bracket
		var raw json.RawMessage
		for decoder.More() {
			var key string
			if v.isObject() {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			decoder.Decode(&raw)
			end := int(decoder.InputOffset())
			start := end - len(raw)
			if !yield(key, jsonValue{v.text[start:end], v.offset + start}) {
				return
			}
		}
	}
}

// fields returns the members of an object.
func (v jsonValue) fields() map[string]jsonValue {
	fields := map[string]jsonValue{}
	for key, member := range v.members() {
		fields[strings.ToLower(key)] = member
	}
	return fields
}

// plain returns a string without its quotes, "" for null, and any other value as it is written.
func (v jsonValue) plain() (text string) {
	switch {
	case v.isMissing():
		return ""
	case v.text[0] != '"':
		return v.text
	case !strings.Contains(v.text, `\`):
		return v.text[1 : len(v.text)-1]
	}
	json.Unmarshal([]byte(v.text), &text)
	return text
}

// name writes the list [1, 2] as 1,2, and a list inside it in round brackets. That is how a rule file names its states.
func (v jsonValue) name() string {
	if !v.isList() {
		return v.plain()
	}
	var parts []string
	for _, item := range v.members() {
		part := item.name()
		if item.isList() {
			part = fmt.Sprintf("(%s)", part)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ",")
}
