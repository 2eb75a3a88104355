package edges

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/draft"
)

// networkx's write_edgelist puts the attributes of an edge after it, as Python prints them: {'weight': 3}.

func isDictionary(text string) bool {
	return strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}")
}

// readDictionary fills r.attributes.
func (r *reader) readDictionary(c cell) error {
	r.attributes = r.attributes[:0]
	inside := c.text[:len(c.text)-1]
	for i := 1; i < len(inside) && strings.TrimSpace(inside[i:]) != ""; {
		entry := inside[i:]
		entry = entry[:indexOutside(entry, ",")]
		colon := indexOutside(entry, ":")
		if colon == len(entry) {
			return r.errorAt(c.offset+i, "expected a key and its value, as in {'weight': 3}")
		}
		value := strings.TrimLeft(entry[colon+1:], " ")
		offset := c.offset + i + len(entry) - len(value)
		r.attributes = append(r.attributes, draft.Attribute{Key: pythonText(entry[:colon]), Text: pythonText(value), Offset: offset})
		i += len(entry) + 1
	}
	return nil
}

// pythonText removes the quotes from a string, and the type from a value of numpy such as np.float64(2.5).
func pythonText(value string) string {
	value = strings.TrimSpace(value)
	if _, inside, isCall := strings.Cut(value, "("); isCall && strings.HasPrefix(value, "np.") {
		value = strings.TrimSuffix(inside, ")")
	}
	if value == "None" {
		return ""
	}
	if last := len(value) - 1; last > 0 && value[0] == value[last] && (value[0] == '\'' || value[0] == '"') {
		return value[1:last]
	}
	return value
}
