package answer

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// editorVerbs serve the editor's page, which comes with them. So unlike the others they may change in any release.
var editorVerbs = []*Verb{viewVerb, previewVerb, walkVerb}

// EditorOptions are the part of a request that only the editor sends.
type EditorOptions struct {
	// Number picks one puzzle of a text, from 1.
	Number int `json:"number"`
	// Without names the kinds of move that are switched off.
	Without []string `json:"without"`
	// These are for view. Rank picks the route to draw, from 1 for the cheapest, and Inspect names the selected vertex.
	Rank    int    `json:"rank"`
	Inspect string `json:"inspect"`
	// These are for walk. Each is a way to go on from the end of [Request.Route].
	Move   string `json:"move"`
	Place  string `json:"place"`
	NoPath bool   `json:"no_path"`
}

// only keeps the input of this number, or the last if there are fewer.
func only(number int, all iter.Seq[placedInput]) iter.Seq[placedInput] {
	return func(yield func(placedInput) bool) {
		for p := range all {
			if p.origin.Number == 0 || p.origin.Number == min(number, p.origin.Count) {
				p.origin.Number = 0
				yield(p)
				return
			}
		}
	}
}

// priceForEditor drops the prices of moves that the puzzle no longer has. It makes those that are
// switched off as dear as can be, so that of two moves to one vertex the graph keeps the other.
func (t *task) priceForEditor(ctx context.Context) {
	isAdjusted := t.Editor.Number > 0 && len(t.Cost)+len(t.Editor.Without) > 0
	if !isAdjusted || !t.kind.canPrice() {
		return
	}
	wanted := t.Cost
	t.Request = new(*t.Request)
	t.Cost = Prices{}
	g, err := t.puzzle.Build(ctx, t.buildOptions())
	if err != nil { // The verb will meet it too.
		return
	}
	for _, move := range g.Moves() {
		if price, isPriced := wanted[move]; isPriced {
			t.Cost[move] = price
		}
		if t.isOff(move) {
			t.Cost[move] = math.MaxInt64
		}
	}
}

func (k *Kind) canPrice() bool { return slices.Contains(k.inputKeys, "cost") }

func (t *task) isOff(move string) bool { return slices.Contains(t.Editor.Without, move) }

// movesOff lists those of a graph's kinds that are switched off, or returns "".
func (t *task) movesOff(g *graph.Graph) string {
	return strings.Join(slices.DeleteFunc(g.Moves(), func(move string) bool { return !t.isOff(move) }), " and ")
}

// nameMovesOff keeps a figure from passing for the whole puzzle.
func (f *Figure) nameMovesOff(t *task) {
	if off := t.movesOff(f.Graph); off != "" {
		f.Options.Title = fmt.Sprintf("%.80s, without %.100s", f.Graph.Title(), off)
	}
}

// withoutMovesOff returns what a vertex reaches by the moves that are on, and that vertex's number there.
func (t *task) withoutMovesOff(g *graph.Graph, from graph.Vertex) (*graph.Graph, graph.Vertex) {
	if t.movesOff(g) == "" {
		return g, from
	}
	isOn := func(e graph.Edge) bool { return !t.isOff(g.MoveName(e.Move)) }
	return g.Subgraph(from, isOn, g.IsGoal), graph.Start
}

// EditableKinds names the kinds of puzzle that the editor has.
func EditableKinds() (names []string) {
	for _, kind := range Kinds {
		if kind.sheet != nil {
			names = append(names, kind.Name)
		}
	}
	return names
}

// writeWithStage gives a figure, if there is one, a line of its own. As a field it would be parsed again, and it is large.
func writeWithStage[Object any](w io.Writer, object Object, model json.RawMessage) error {
	if err := writeJSONLine(w, object); err != nil {
		return err
	}
	_, err := w.Write(model)
	return err
}
