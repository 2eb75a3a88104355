package stream

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// An object is a line of JSON. Its members are in the order written, so that the error
// for a line with several mistakes is always the same.
type object []option.Member

// get returns nil if the key is missing.
func (o object) get(key string) json.RawMessage {
	for _, m := range o {
		if m.Key == key {
			return m.Value
		}
	}
	return nil
}

// parseObject splits a line into its members. Decoding it straight into a struct would
// miss repeated keys, and keys in the wrong letter case.
func parseObject(line []byte) (object, error) {
	if !utf8.Valid(line) {
		return nil, errors.New("the line is not UTF-8")
	}
	if err := json.Unmarshal(line, new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("the line is not JSON: %w; write each request on one line", err)
	}
	members, err := option.Members(line)
	if err != nil {
		return nil, errors.New(`a request is a JSON object, such as {"puzzle": "slide", "verb": "solve", "text": "0 5 7"}`)
	}
	return members, nil
}

// request checks the object's keys against its puzzle and verb, and decodes their values.
func (o object) request(service Service) (*answer.Request, error) {
	var names [2]string
	for i, key := range []string{"puzzle", "verb"} {
		if o.get(key) == nil {
			return nil, fmt.Errorf("the request has no %q", key)
		}
		if err := option.Unmarshal(key, o.get(key), &names[i]); err != nil {
			return nil, err
		}
	}
	request, err := answer.Find(service.Kinds, service.Verbs, names[0], names[1])
	if err != nil {
		return nil, err
	}

	keys := []string{"id", "puzzle", "verb"}
	if request.ReadsInput() {
		keys = append(keys, "text")
	}
	// The service's options come first, so that they take a key that the verb has too.
	options := slices.Concat(service.Options, request.Options())
	options = slices.DeleteFunc(options, func(o *option.Option) bool { return !o.HasKey() })
	seen := map[string]bool{}
	for _, m := range o {
		key := m.Key
		if i := slices.IndexFunc(options, func(o *option.Option) bool { return o.Matches(key) }); i >= 0 {
			key = options[i].Key
			err = options[i].SetJSON(m.Value)
		} else if !slices.Contains(keys, key) {
			keys = append(keys, words.Map(options, func(o *option.Option) string { return o.Key })...)
			err = fmt.Errorf("%s %s has no key %.40q; the keys are %s", names[0], names[1], key, strings.Join(keys, ", "))
		}
		if seen[key] {
			return nil, fmt.Errorf("%q is given twice", key)
		}
		if err != nil {
			return nil, err
		}
		seen[key] = true
	}
	return request, nil
}

// text returns the input, or nil if there is none. A list or an object stands for the JSON file that contains it.
func (o object) text() (text *string, err error) {
	switch value := o.get("text"); {
	case value == nil:
		return nil, nil
	case value[0] == '[' || value[0] == '{':
		return new(string(value)), nil
	default:
		err = option.Unmarshal("text", value, &text)
		return text, err
	}
}
