package option

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// These are the types of the flags that can be repeated, and whose JSON needs some care.

// Places are several of [Place]. In JSON, a list that has a number is one place, so [2, 2] is the
// field 2,2. Several places are a list of strings or of lists, as in ["2,2", "4,6"] or [[2, 2], [4, 6]].
type Places []string

// Set adds one place.
func (p *Places) Set(text string) error { return (*TextList)(p).Set(text) }

func (p *Places) UnmarshalJSON(data []byte) error {
	var items []json.RawMessage
	beginsWith := func(signs string) func(json.RawMessage) bool {
		return func(item json.RawMessage) bool { return strings.IndexByte(signs, item[0]) >= 0 }
	}
	isList := json.Unmarshal(data, &items) == nil
	if isList && slices.ContainsFunc(items, beginsWith("-0123456789tf")) && !slices.ContainsFunc(items, beginsWith("[")) {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	if err := (*TextList)(p).UnmarshalJSON(data); err != nil {
		return errors.New(`a place, or a list of places such as ["2,2", "4,6"]`)
	}
	return nil
}

// Pairs each name two places, as in "1,2 2,4". In JSON a pair can also be a list of two places.
type Pairs []string

// Set adds one pair.
func (p *Pairs) Set(text string) error { return (*TextList)(p).Set(text) }

func (p *Pairs) UnmarshalJSON(data []byte) error {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) != nil {
		items = []json.RawMessage{data}
	}
	for _, item := range items {
		var typed string
		var places []Text
		switch {
		case json.Unmarshal(item, &typed) == nil:
			*p = append(*p, typed)
		case json.Unmarshal(item, &places) == nil && len(places) == 2:
			*p = append(*p, string(places[0]+"\t"+places[1]))
		default:
			return errors.New(`a list of edges, such as ["1,2 2,4"] or [["1,2", "2,4"]]`)
		}
	}
	return nil
}

// Items are texts that can be typed with commas between them. Unlike [Names], they may contain spaces.
type Items []string

// Set adds the items of a text.
func (l *Items) Set(text string) error {
	for item := range strings.SplitSeq(text, ",") {
		*l = append(*l, strings.TrimSpace(item))
	}
	return nil
}

func (l *Items) UnmarshalJSON(data []byte) error {
	var typed string
	if json.Unmarshal(data, &typed) == nil {
		return l.Set(typed)
	}
	return (*TextList)(l).UnmarshalJSON(data)
}
