package option

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Prices are the costs of kinds of move.
type Prices map[string]int64

// Set adds prices that are written as in "jump=3,fall=0".
func (p *Prices) Set(text string) error {
	for entry := range strings.SplitSeq(text, ",") {
		move, number, _ := strings.Cut(entry, "=")
		cost, ok := parseCost(number)
		if !ok {
			return fmt.Errorf("%q must have the form jump=3, with a whole number from 0 to 2^63-1", entry)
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
		return fmt.Errorf("the cost of %s is given twice", move)
	}
	if *p == nil {
		*p = Prices{}
	}
	(*p)[move] = cost
	return nil
}

func (p *Prices) UnmarshalJSON(data []byte) error {
	wanted := errors.New(`an object with one whole number from 0 to 2^63-1 for each move, as in {"jump": 3}`)
	// Decoding into a map would miss a move that is priced twice.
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

// Set takes "name=value", or several of those with commas between them. A value may have commas too.
func (s *Settings) Set(text string) error {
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
			return fmt.Errorf("%q must have the form name=value", entry)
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
		if typed.UnmarshalJSON(data) != nil || s.Set(string(typed)) != nil {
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
