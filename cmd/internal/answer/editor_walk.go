package answer

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/stage"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var walkVerb = &Verb{Name: "walk", ReadsInput: true, keys: []string{"route"}, prepare: always(walkOn)}

// A walk is a puzzle that is played by hand. It tells nothing of the graph beyond the moves that were made.
type walk struct {
	Sheet *sheet          `json:"sheet"`
	Stage json.RawMessage `json:"-"`
	Route []string        `json:"route"`
	Moves []string        `json:"moves"`
	Cost  string          `json:"cost"`
	// Refusal is the rule against the move that was tried. Choices are the places where it could end, if there are several.
	Refusal string   `json:"refusal"`
	Choices []string `json:"choices"`
	// Mark is set at a goal, and for the claim that there is no path.
	Mark    string `json:"mark"`
	Correct bool   `json:"correct"`
	// NeedsPlaces reports that the kinds of move alone do not tell the route.
	NeedsPlaces bool `json:"needs_places"`
}

func walkOn(ctx context.Context, t *task) (Result, error) {
	solution, err := t.solution(ctx)
	if err != nil {
		return nil, err
	}
	g := solution.Graph
	w := &walk{Sheet: t.sheet(), Choices: []string{}}
	places := []string{g.Name(graph.Start)}
	if t.Route != nil {
		places = legalPart(g, t.Route.List)
	}
	if next := w.nextPlace(t, g, places); next != "" {
		places = w.tryStep(t, g, places, next)
	}
	if err := w.mark(t, solution, places); err != nil {
		return nil, err
	}
	return w, w.draw(g, places)
}

// legalPart cuts a route where it stops being legal, as it may after an edit.
func legalPart(g *graph.Graph, places []string) []string {
	legal := []string{g.Name(graph.Start)}
	from := graph.Start
	for _, place := range places[min(len(places), 1):] {
		to, isVertex := g.Find(place)
		if _, isEdge := g.Edge(from, to); !isVertex || !isEdge || g.IsGoal(from) || slices.Contains(legal, place) {
			break
		}
		legal = append(legal, place)
		from = to
	}
	return legal
}

// nextPlace returns where the request wants to go, or "" if that is nowhere or is not clear.
func (w *walk) nextPlace(t *task, g *graph.Graph, places []string) string {
	move := t.Editor.Move
	if move == "" {
		return t.Editor.Place
	}
	here := places[len(places)-1]
	from, _ := g.Find(here)
	var ends []string
	for e := range g.Out(from) {
		if g.MoveName(e.Move) == move {
			ends = append(ends, g.Name(e.To))
		}
	}
	unvisited := slices.DeleteFunc(slices.Clone(ends), func(end string) bool { return slices.Contains(places, end) })
	switch {
	case len(ends) > 1 && len(unvisited) > 0:
		w.Choices = unvisited
	case len(ends) > 0:
		return ends[0]
	case t.isOff(move):
		w.Refusal = move + " is switched off"
	default:
		w.Refusal = cmp.Or(t.puzzle.WhyNoMove(here, move), "the graph leaves that move out, since it stays here, or another gets to the same place as cheaply")
	}
	return ""
}

// tryStep returns the places with one more, if the rules allow the step.
func (w *walk) tryStep(t *task, g *graph.Graph, places []string, next string) []string {
	if err := t.puzzle.CheckPlace(next); err != nil {
		w.Refusal = err.Error()
		return places
	}
	tried, err := verify.Route(t.puzzle, g, slices.Concat(places, []string{next}))
	switch {
	case err != nil:
		w.Refusal = "several moves end on " + next + "; choose a kind of move"
	case tried.Step > 0 && t.movesOff(g) != "":
		w.Refusal = tried.Rule + ", without " + t.movesOff(g)
	case tried.Step > 0:
		w.Refusal = tried.Rule
	default:
		return append(places, g.Name(tried.End))
	}
	return places
}

func (w *walk) mark(t *task, solution *Solution, places []string) error {
	mark := t.newMark(solution)
	if t.Editor.NoPath {
		mark.judgeNoPath()
	} else if err := t.markSteps(mark, solution, &Steps{List: places}, true); err != nil || !mark.ReachesGoal {
		return err
	}
	w.Mark, w.Correct = mark.Reason(), mark.Correct
	if mark.NoPath && !mark.Correct {
		w.Mark = "Wrong: there is a path" // Its cost is still to be found.
	}
	return nil
}

// draw shows the graph of the moves made, and of no others.
func (w *walk) draw(g *graph.Graph, places []string) (err error) {
	route := &graph.Route{Vertices: []graph.Vertex{graph.Start}, Cost: g.StartCost()}
	taken := map[graph.Edge]bool{}
	from := graph.Start
	for i, place := range places[1:] {
		to, _ := g.Find(place)
		e, _ := g.Edge(from, to)
		taken[e] = true
		route.Vertices = append(route.Vertices, graph.Vertex(i+1)) // So the subgraph numbers them.
		route.Moves = append(route.Moves, e.Move)
		route.Cost += e.Cost
		for other := range g.Out(from) {
			w.NeedsPlaces = w.NeedsPlaces || other.Move == e.Move && other.To != to
		}
		from = to
	}
	w.Route, w.Moves, w.Cost = places, words.Map(route.Moves, g.MoveName), g.FormatCost(route.Cost)
	trail := g.Subgraph(graph.Start, func(e graph.Edge) bool { return taken[e] }, g.IsGoal)
	w.Stage, err = stage.Model(trail, export.Options{Route: route, HideLegend: true})
	return err
}

// IsNo implements [Result].
func (w *walk) IsNo() bool { return w.Refusal != "" }

// Write implements [Result].
func (w *walk) Write(out io.Writer) error { return writeWithStage(out, w, w.Stage) }
