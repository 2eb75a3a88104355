package option

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These are the types of options that are more than a plain string or number.
// The errors of their UnmarshalJSON methods say what the value must be.

// Text is a value as it is typed after a flag. In JSON it may also be a number, or a
// list, which stands for its items with commas between them. So [10, 8] is the field "10,8".
type Text string

func (t *Text) UnmarshalJSON(data []byte) error {
	items := []json.RawMessage{data}
	if data[0] == '[' {
		items = nil
		if err := json.Unmarshal(data, &items); err != nil {
			return err
		}
	}
	parts := make([]string, len(items))
	for i, item := range items {
		isNumber := item[0] == '-' || '0' <= item[0] && item[0] <= '9'
		if isNumber || len(items) > 1 && (string(item) == "true" || string(item) == "false") { // A state may have a bool.
			parts[i] = string(item)
			continue
		}
		err := json.Unmarshal(item, &parts[i])
		if err != nil || string(item) == "null" {
			return errors.New("one value: a string, a number, or a list of those such as [10, 8]")
		}
	}
	*t = Text(strings.Join(parts, ","))
	return nil
}

// A Place names a vertex, or several. Its flag can be given only once.
type Place string

// UnmarshalJSON implements [json.Unmarshaler]. It accepts what [Text] does.
func (p *Place) UnmarshalJSON(data []byte) error { return (*Text)(p).UnmarshalJSON(data) }

// Names are words with commas between them. Their flag may be repeated.
type Names []string

// Set adds the words of a text.
func (n *Names) Set(text string) error {
	*n = append(*n, strings.Fields(strings.ReplaceAll(text, ",", " "))...)
	return nil
}

// UnmarshalJSON implements [json.Unmarshaler]. It accepts what [Text] does.
func (n *Names) UnmarshalJSON(data []byte) error {
	var text Text
	if err := text.UnmarshalJSON(data); err != nil {
		return err
	}
	return n.Set(string(text))
}

// A TextList is the values of a flag that may be repeated. In JSON one value needs no list around it.
type TextList []string

// Set adds one value.
func (l *TextList) Set(text string) error {
	*l = append(*l, text)
	return nil
}

func (l *TextList) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	var texts []Text
	if err := json.Unmarshal(data, &texts); err != nil {
		return errors.New("a list of strings or numbers")
	}
	*l = words.Map(texts, func(t Text) string { return string(t) })
	return nil
}

// Steps are the moves or the places of an answer to verify: as a person typed them,
// or in JSON as a list, such as solve gives.
type Steps struct {
	Typed string
	List  TextList // nil if they were typed
}

// Set takes the steps as they were typed.
func (s *Steps) Set(text string) error {
	s.Typed = text
	return nil
}

func (s *Steps) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &s.Typed)
	}
	if err := s.List.UnmarshalJSON(data); err != nil {
		return fmt.Errorf("a string, or %w", err)
	}
	return nil
}

// A File is one that an option names. The command line reads it, and the stream gets its content.
type File struct {
	// Name is what messages call it: its path, or the stream's key.
	Name string
	Text string
}

// Set takes the path. The command line reads the file when it has parsed all flags.
func (f *File) Set(path string) error {
	f.Name = path
	return nil
}

// UnmarshalJSON implements [json.Unmarshaler]. The string is the content.
func (f *File) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &f.Text) }
