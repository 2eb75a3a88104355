package answer

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/words"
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
		switch first := item[0]; {
		case first == '-' || '0' <= first && first <= '9':
			parts[i] = string(item)
		case first != '"' || json.Unmarshal(item, &parts[i]) != nil:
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
	if json.Unmarshal(data, &texts) != nil {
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
	return s.List.UnmarshalJSON(data)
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
		cost, err := strconv.ParseInt(strings.TrimSpace(number), 10, 64)
		if err != nil || cost < 0 {
			return fmt.Errorf("%q is not a move, =, and a whole number from 0 to 2^63-1", entry)
		}
		if err := p.add(move, cost); err != nil {
			return err
		}
	}
	return nil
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
	var costs map[string]*int64 // pointers, or null would be read as 0
	if json.Unmarshal(data, &costs) != nil {
		return wanted
	}
	for move, cost := range costs {
		if cost == nil || *cost < 0 || p.add(move, *cost) != nil {
			return wanted
		}
	}
	return nil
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
