package stream

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// A request is an [answer.Request] with the input that it asks about.
type request struct {
	answer.Request
	Text *string `json:"text"`
	// These are facts about its verb.
	readsInput, runsRuleFile bool
}

// An object is a line of JSON. Its members are in the order written, so that the error
// for a line with several faults is always the same.
type object []answer.Member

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
// pass over repeated keys, and keys in the wrong letter case.
func parseObject(line []byte) (object, error) {
	if !utf8.Valid(line) {
		return nil, errors.New("the line is not UTF-8")
	}
	if err := json.Unmarshal(line, new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("the line is not JSON: %w; write each request on one line", err)
	}
	members, err := answer.Members(line)
	if err != nil {
		return nil, errors.New(`a request is a JSON object, such as {"puzzle": "slide", "verb": "solve", "text": "0 5 7"}`)
	}
	return members, nil
}

// request checks the object's keys against its puzzle and verb, and decodes their values.
func (o object) request(frontEnd answer.FrontEnd) (*request, error) {
	r := &request{Request: answer.NewRequest("", "")}
	for _, key := range []string{"puzzle", "verb"} {
		if o.get(key) == nil {
			return nil, fmt.Errorf("the request has no %q", key)
		}
		if err := r.set(key, o.get(key)); err != nil {
			return nil, err
		}
	}
	kind, verb, err := frontEnd.Find(r.Puzzle, r.Verb)
	if err != nil {
		return nil, err
	}

	r.Request = answer.NewRequest(r.Puzzle, r.Verb)
	r.readsInput = verb.ReadsInput
	r.runsRuleFile = kind.RunsRuleFile(verb)

	keys := []string{"id", "puzzle", "verb"}
	if verb.ReadsInput {
		keys = append(keys, "text")
	}
	keys = append(keys, kind.Keys(verb)...)
	if frontEnd.IsEditor {
		keys = append(keys, "editor")
	}
	seen := map[string]bool{}
	for _, m := range o {
		key := cmp.Or(synonyms[m.Key], m.Key)
		if !slices.Contains(keys, key) {
			return nil, fmt.Errorf("%s %s has no key %.40q; the keys are %s", r.Puzzle, r.Verb, m.Key, strings.Join(keys, ", "))
		}
		if seen[key] {
			return nil, fmt.Errorf("%q is given twice", key)
		}
		seen[key] = true
		if err := r.set(key, m.Value); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// synonyms are the keys for flags that have two names.
var synonyms = map[string]string{"count": "k"}

// set decodes one value. null leaves the default, as if the key were not there.
func (r *request) set(key string, value json.RawMessage) error {
	if string(value) == "null" {
		return nil
	}
	if key == "text" && (value[0] == '[' || value[0] == '{') { // It is the input as a JSON file would hold it.
		r.Text = new(string(value))
		return nil
	}
	err := json.Unmarshal(fmt.Appendf(nil, "{%q:%s}", key, value), r)
	if err == nil {
		return nil
	}
	wanted := err.Error() // Package answer's own types say what they want.
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted = inPlainWords[mismatch.Type.Kind()]
	}
	return fmt.Errorf("%q must be %s", key, wanted)
}

var inPlainWords = map[reflect.Kind]string{
	reflect.Bool:    "true or false",
	reflect.String:  "a string",
	reflect.Float64: "a number",
	reflect.Int:     "a whole number below 2^63, without quotes or a point",
	reflect.Int64:   "a whole number below 2^63, without quotes or a point",
	reflect.Uint64:  "a whole number from 0 to 2^64-1, without quotes or a point",
}
