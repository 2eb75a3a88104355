package verb

import (
	"encoding/json"
	"io"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These are the parts that several results have.

// A Header begins every JSON object that answers a puzzle.
type Header struct {
	Puzzle string `json:"puzzle"`
	Input  string `json:"input"`
}

func (t *Task) header() Header { return Header{t.Kind.About().Name, t.Origin.String()} }

// A Failure takes the place of the answer to a puzzle that has an error.
type Failure struct {
	Header
	Message message.Message
}

// Write writes the failure as a line of JSON.
func (f Failure) Write(w io.Writer) error {
	return WriteJSONLine(w, struct {
		Header
		Error string `json:"error"`
	}{f.Header, f.Message.InOneLine().Error()})
}

// Text is a result that is plain text, such as a generated puzzle or a brief verdict.
type Text struct {
	Text string
	No   bool
}

func (t Text) IsNo() bool { return t.No }

func (t Text) Write(w io.Writer) error {
	_, err := io.WriteString(w, t.Text)
	return err
}

type routeFields struct {
	Cost  *json.Number `json:"cost"`
	Moves []string     `json:"moves"`
	Route []string     `json:"route"`
}

// costField keeps a cost with decimals exact, which a float64 would not.
func costField(g *graph.Graph, cost int64) *json.Number { return new(json.Number(g.FormatCost(cost))) }

func fieldsOfRoute(g *graph.Graph, route *graph.Route) routeFields {
	if route == nil {
		return routeFields{nil, []string{}, []string{}}
	}
	return routeFields{costField(g, route.Cost), words.Map(route.Moves, g.MoveName), words.Map(route.Vertices, g.Name)}
}

type levelFields struct {
	InputFormat    mario.Format `json:"input_format"`
	Rules          mario.Rules  `json:"rules"`
	FarthestColumn int          `json:"farthest_column,omitzero"`
}

// fieldsOfLevel returns nil if there is no level, and JSON then leaves the fields out.
func fieldsOfLevel(level *kind.Level, g *graph.Graph) *levelFields {
	if level == nil {
		return nil
	}
	return &levelFields{level.Format(), level.Rules, kind.FarthestColumn(g)}
}

// WriteJSONLine writes an object and a line end.
func WriteJSONLine[Object any](w io.Writer, object Object) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}
