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
// The text is known to be valid, so it only needs to be cut at its commas. A json.Decoder takes twice as long.
func (v jsonValue) members() iter.Seq2[string, jsonValue] {
	return func(yield func(string, jsonValue) bool) {
		if !v.isObject() && !v.isList() {
			return
		}
		rest := v.slice(1, len(v.text)-1)
		for rest.text != "" {
			var member, key jsonValue
			member, rest = rest.cut(",")
			if v.isObject() {
				key, member = member.cut(":")
			}
			if !yield(key.plain(), member) {
				return
			}
		}
	}
}

// cut returns what stands before and after the first sign that is outside all strings and brackets.
func (v jsonValue) cut(sign string) (before, after jsonValue) {
	i := indexOutside(v.text, sign)
	if i == len(v.text) {
		return v, jsonValue{}
	}
	return v.slice(0, i), v.slice(i+1, len(v.text))
}

// slice returns a part of the text without the spaces around it.
func (v jsonValue) slice(start, end int) jsonValue {
	text := strings.TrimLeft(v.text[start:end], " \t\n")
	return jsonValue{strings.TrimRight(text, " \t\n"), v.offset + end - len(text)}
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
