package answer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These are the types of a request's values that are more than a plain string or number.
// The errors of their UnmarshalJSON methods say what the value must be.

// Text is a value as it is typed after a flag. In JSON it may also be a number, or a
// list, which stands for its items with commas between them. So [10, 8] is the field "10,8".
type Text string

// UnmarshalJSON implements [json.Unmarshaler].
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

// A TextList is the values of a flag that may be repeated. In JSON one value needs no list round it.
type TextList []string

// UnmarshalJSON implements [json.Unmarshaler].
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

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Steps) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &s.Typed)
	}
	if err := s.List.UnmarshalJSON(data); err != nil {
		return fmt.Errorf("a string, or %w", err)
	}
	return nil
}

// A File is the content of a file that a flag names, and what messages call it.
type File struct {
	Name, Text string
}

// UnmarshalJSON implements [json.Unmarshaler]. The string is the content, and there is no name.
func (f *File) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &f.Text) }

// Prices are the costs of kinds of move.
type Prices map[string]int64

// Set adds prices that are written as in "jump=3,fall=0".
func (p *Prices) Set(text string) error {
	for entry := range strings.SplitSeq(text, ",") {
		move, number, _ := strings.Cut(entry, "=")
		cost, ok := parseCost(number)
		if !ok {
			return fmt.Errorf("%q is not a move, =, and a whole number from 0 to 2^63-1", entry)
		}
		if err := p.add(move, cost); err != nil {
			return err
		}
	}
	return nil
}

func parseCost(text string) (cost int64, ok bool) {
	cost, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	return cost, err == nil && cost >= 0
}

func (p *Prices) add(move string, cost int64) error {
	move = strings.ToLower(strings.TrimSpace(move))
	if _, twice := (*p)[move]; twice {
		return fmt.Errorf("%s is priced twice", move)
	}
	if *p == nil {
		*p = Prices{}
	}
	(*p)[move] = cost
	return nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (p *Prices) UnmarshalJSON(data []byte) error {
	wanted := errors.New(`an object with one whole number from 0 to 2^63-1 for each move, as in {"jump": 3}`)
	// Decoding into a map would pass over a move that is priced twice.
	members, err := Members(data)
	if err != nil {
		return wanted
	}
	for _, m := range members {
		cost, ok := parseCost(string(m.Value))
		if !ok {
			return wanted
		}
		if err := p.add(m.Key, cost); err != nil {
			return wanted
		}
	}
	return nil
}

// Settings are the values of a rule file's options, by name.
type Settings map[string]string

// Add takes "name=value", or several of those with commas between them. A value may have commas too.
func (s *Settings) Add(text string) error {
	if *s == nil {
		*s = Settings{}
	}
	last := ""
	for entry := range strings.SplitSeq(text, ",") {
		name, value, isNew := strings.Cut(entry, "=")
		name = strings.TrimSpace(name)
		_, twice := (*s)[name]
		switch {
		case !isNew && last == "" || isNew && name == "":
			return fmt.Errorf("%q is not a name, =, and a value", entry)
		case !isNew:
			(*s)[last] += "," + entry
		case twice:
			return fmt.Errorf("%s is set twice", name)
		default:
			(*s)[name] = strings.TrimSpace(value)
			last = name
		}
	}
	return nil
}

// UnmarshalJSON implements [json.Unmarshaler]. It takes an object, or what would follow the flag.
func (s *Settings) UnmarshalJSON(data []byte) error {
	wanted := errors.New(`an object with one value for each option, as in {"jump_height": 3}`)
	members, err := Members(data)
	if err != nil {
		var typed Text
		if typed.UnmarshalJSON(data) != nil || s.Add(string(typed)) != nil {
			return wanted
		}
		return nil
	}
	*s = Settings{}
	for _, m := range members {
		value := Text(m.Value)
		isBool := value == "true" || value == "false"
		if _, twice := (*s)[m.Key]; twice || !isBool && value.UnmarshalJSON(m.Value) != nil {
			return wanted
		}
		(*s)[m.Key] = string(value)
	}
	return nil
}

// A Member is one key of a JSON object, with its value.
type Member struct {
	Key   string
	Value json.RawMessage
}

// Members returns those of a JSON object in the order written, repeated keys
// included. Any other value is an error.
func Members(object []byte) (members []Member, err error) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return nil, errors.New("it is not a JSON object")
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		m := Member{Key: fmt.Sprint(key)}
		if err := decoder.Decode(&m.Value); err != nil {
			return nil, err
		}
		members = append(members, m)
	}
	return members, nil
}

// parseRange reads "A..B", or "A" for A..A.
func parseRange(text string) (first, last int64, err error) {
	low, high, isRange := strings.Cut(text, "..")
	if !isRange {
		high = low
	}
	first, errFirst := strconv.ParseInt(strings.TrimSpace(low), 10, 64)
	last, errLast := strconv.ParseInt(strings.TrimSpace(high), 10, 64)
	if errFirst != nil || errLast != nil || first > last {
		return 0, 0, fmt.Errorf("%q is not a whole number, or a range from low to high such as 2..30", text)
	}
	return first, last, nil
}

// parseOpenRange reads a range of counts, in which "A.." and "..B" leave an end open.
func parseOpenRange(text string) (first, last int64, err error) {
	closed := strings.TrimSpace(text)
	if strings.HasPrefix(closed, "..") {
		closed = "0" + closed
	}
	if strings.HasSuffix(closed, "..") {
		closed += strconv.FormatInt(math.MaxInt64, 10)
	}
	first, last, err = parseRange(closed)
	if err != nil || first < 0 {
		return 0, 0, fmt.Errorf("%q is not a count, or a range from low to high such as 3.. or 2..5", text)
	}
	return first, last, nil
}
