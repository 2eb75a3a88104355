package custom

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
)

// A state is its parts packed into a few bytes. Unlike a Starlark tuple it is quick to
// compare, and holds no pointers for the collector to follow. Each part is a tag and a varint: the
// number itself, or the length of the string or the tuple that follows.
type state string

const (
	intTag byte = iota
	boolTag
	stringTag
	tupleTag
)

// longestState is in packed bytes. A state that grows with every move would otherwise fill the memory.
const longestState = 1000

var errStateTooLong = fmt.Errorf("the state is longer than the limit of %d bytes; keep only the parts that later moves depend on", longestState)

// appendParts packs parts, and fails on one that cannot be in a state.
func appendParts(packed []byte, parts starlark.Tuple) (_ []byte, err error) {
	head := func(tag byte, number int) []byte { return binary.AppendVarint(append(packed, tag), int64(number)) }
	for _, part := range parts {
		switch part := part.(type) {
		case starlark.Int:
			number, fits := part.Int64()
			if !fits {
				return nil, errors.New("a part of the state is larger than the limit of 2^63-1; if the puzzle has no end, make its moves stop at some border")
			}
			packed = binary.AppendVarint(append(packed, intTag), number)
		case starlark.Bool:
			truth := 0
			if part {
				truth = 1
			}
			packed = head(boolTag, truth)
		case starlark.String:
			packed = append(head(stringTag, len(part)), part...)
		case starlark.Tuple:
			packed = head(tupleTag, len(part))
			if len(packed) <= longestState {
				packed, err = appendParts(packed, part)
			}
		default:
			err = whyNoPart(part)
		}
		if err != nil {
			return nil, err
		}
		if len(packed) > longestState {
			return nil, errStateTooLong
		}
	}
	return packed, nil
}

var adviceOnParts = map[string]string{
	"list":     "put it in tuple(...)",
	"set":      "put it in tuple(sorted(...))",
	"dict":     "write tuple(sorted(d.items()))",
	"float":    "divide with // to get a whole number",
	"NoneType": `write -1 or "" for nothing`,
}

func whyNoPart(part starlark.Value) error {
	cause := fmt.Sprintf("a part of a state is an integer, a string, a bool or a tuple, but %s is a %s", brief(part), part.Type())
	if advice, known := adviceOnParts[part.Type()]; known {
		cause += "; " + advice
	}
	return errors.New(cause)
}

// appendTo unpacks the parts.
func (s state) appendTo(parts starlark.Tuple) starlark.Tuple {
	for s != "" {
		var part starlark.Value
		part, s = s.cutPart()
		parts = append(parts, part)
	}
	return parts
}

func (s state) cutHead() (tag byte, number int64, rest state) {
	number, size := binary.Varint([]byte(s[1:min(len(s), 1+binary.MaxVarintLen64)]))
	return s[0], number, s[1+size:]
}

func (s state) cutPart() (part starlark.Value, rest state) {
	tag, number, rest := s.cutHead()
	switch tag {
	case intTag:
		return starlark.MakeInt64(number), rest
	case boolTag:
		return starlark.Bool(number != 0), rest
	case stringTag:
		return starlark.String(rest[:number]), rest[number:]
	}
	tuple := make(starlark.Tuple, number)
	for i := range tuple {
		tuple[i], rest = rest.cutPart()
	}
	return tuple, rest
}

// cutInt reports whether the state begins with an integer.
func (s state) cutInt() (number int64, rest state, isInt bool) {
	if s == "" || s[0] != intTag {
		return 0, s, false
	}
	_, number, rest = s.cutHead()
	return number, rest, true
}

func (s state) hasString() bool {
	for s != "" {
		tag, _, rest := s.cutHead()
		if tag == stringTag {
			return true
		}
		s = rest
	}
	return false
}

// String returns the default name, as in 3,4,(1,2).
func (s state) String() string { return joinParts(s.appendTo(nil)) }

func joinParts(parts starlark.Tuple) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		switch part := part.(type) {
		case starlark.String:
			texts[i] = string(part)
		case starlark.Tuple:
			texts[i] = "(" + joinParts(part) + ")"
		default:
			texts[i] = part.String()
		}
	}
	return strings.Join(texts, ",")
}

// splitParts undoes joinParts, as far as the commas outside any brackets.
func splitParts(name string) (texts []string) {
	depth, first := 0, 0
	for i, c := range name {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == ',' && depth == 0:
			texts = append(texts, strings.TrimSpace(name[first:i]))
			first = i + 1
		}
	}
	return append(texts, strings.TrimSpace(name[first:]))
}

// parsePart reads a part as the type of another, or as what it looks like if that is nil.
func parsePart(text string, like starlark.Value) (part starlark.Value, ok bool) {
	inside, isTuple := insideBrackets(text)
	number, err := strconv.ParseInt(text, 10, 64)
	switch _, isString := like.(starlark.String); {
	case isString:
		return starlark.String(text), true
	case isTuple:
		part = parseTuple(inside)
	case err == nil:
		part = starlark.MakeInt64(number)
	case strings.EqualFold(text, "true") || strings.EqualFold(text, "false"):
		part = starlark.Bool(strings.EqualFold(text, "true"))
	default:
		part = starlark.String(text)
	}
	return part, like == nil || like.Type() == part.Type()
}

func parseTuple(inside string) (tuple starlark.Tuple) {
	if strings.TrimSpace(inside) == "" {
		return starlark.Tuple{}
	}
	for _, text := range splitParts(strings.TrimSuffix(inside, ",")) {
		part, _ := parsePart(text, nil)
		tuple = append(tuple, part)
	}
	return tuple
}

func insideBrackets(text string) (inside string, ok bool) {
	if !strings.HasPrefix(text, "(") || !strings.HasSuffix(text, ")") || len(splitParts(text)) > 1 {
		return text, false
	}
	return text[1 : len(text)-1], true
}
