package dot

import (
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	parser "gonum.org/v1/gonum/graph/formats/dot"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// maxInput is lower than for the puzzles, since the syntax tree is many times the text.
const maxInput = 64 << 20

// Options say how to read a file. The zero value is ready to use.
type Options struct {
	// CostAttribute, unless it is "", is the one attribute that holds an edge's cost.
	// An edge without it costs 1.
	CostAttribute string
	// IgnoreCosts makes every edge cost 1, so that no cost in the file can be an error.
	IgnoreCosts bool
}

// Read returns the digraphs of a file.
func Read(r io.Reader) ([]build.Input[*Digraph], error) { return ReadWith(r, Options{}) }

// ReadCosts is [ReadWith] with only [Options.CostAttribute] set.
func ReadCosts(r io.Reader, attribute string) ([]build.Input[*Digraph], error) {
	return ReadWith(r, Options{CostAttribute: attribute})
}

// ReadWith is like [Read], with options.
func ReadWith(r io.Reader, options Options) ([]build.Input[*Digraph], error) {
	text, err := scan.Decode(r, maxInput)
	if err != nil {
		return nil, err
	}
	src := &source{text: scan.UnifyLineEnds(text)}
	if err := src.prepare(); err != nil {
		return nil, err
	}
	file, err := parser.ParseBytes(src.prepared)
	if err != nil {
		return nil, src.reword(err)
	}

	inputs := make([]build.Input[*Digraph], len(file.Graphs))
	line, counted := 1, 0
	for i, tree := range file.Graphs {
		offset := src.graphs[i]
		line += strings.Count(src.text[counted:offset], "\n")
		counted = offset
		w := newWalker(src, offset, options)
		if err := w.walk(tree); err != nil {
			return nil, err
		}
		inputs[i] = build.Input[*Digraph]{Puzzle: w.digraph, Line: line}
		for _, note := range w.digraph.notes {
			inputs[i].Notes = append(inputs[i].Notes, note.Text)
		}
	}
	return inputs, nil
}

// The parser's error type is internal to gonum, so the place is read from its message.
var parserMessage = regexp.MustCompile(`(?s)^(\d+):(\d+): error: (.*)`)

// reword turns the parser's complaint into an error with a place.
func (s *source) reword(err error) error {
	match := parserMessage.FindStringSubmatch(err.Error())
	if match == nil {
		return s.errorAt(0, "this is not DOT: %v", err)
	}
	line, _ := strconv.Atoi(match[1])
	column, _ := strconv.Atoi(match[2])
	offset := s.offsetOf(line, column)
	rest := s.text[offset:]
	unexpected := scan.Quote(rest[:tokenLength(rest)])
	switch expected, _, _ := strings.Cut(match[3], "; got:"); {
	case strings.TrimSpace(rest) == "":
		return s.errorAt(len(strings.TrimRight(s.text, " \t\n")), "the file ends too soon; is a } or a ] missing?")
	case strings.HasPrefix(rest, "<"):
		return s.errorAt(offset, "this HTML string cannot be read; write it in double quotes")
	case strings.Contains(expected, "digraph") || strings.Contains(expected, "end-of-file"):
		return s.errorAt(offset, "%s stands outside the graph; write digraph { a -> b }, and // before a comment", unexpected)
	default:
		expected = strings.NewReplacer("graphx", "graph", "id", "a name").Replace(expected)
		return s.errorAt(offset, "unexpected %s; %s", unexpected, expected)
	}
}

// offsetOf turns the parser's line and column into an offset. The parser counts
// a tab as four columns, and sees tabs only inside strings.
func (s *source) offsetOf(line, column int) int {
	offset := 0
	atLine := 1
	atColumn := 1
	for _, r := range string(s.prepared) {
		if atLine > line || atLine == line && atColumn >= column {
			break
		}
		_, size := utf8.DecodeRuneInString(s.text[offset:])
		offset += size
		switch r {
		case '\n':
			atLine++
			atColumn = 1
		case '\t':
			atColumn += 4
		default:
			atColumn++
		}
	}
	return offset
}
