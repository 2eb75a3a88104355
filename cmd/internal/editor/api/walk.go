package api

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze/verify"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/stage"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// walk is the verb for a puzzle that is played by hand. It tells nothing about the graph beyond the moves that were made.
type walk struct {
	Route  []string `key:"route" help:"the places so far"`
	Move   string   `key:"move" help:"go on by this kind of move"`
	Place  string   `key:"place" help:"go on to this place"`
	NoPath bool     `key:"no_path" help:"claim that there is no path"`

	draft *draft
}

func (*walk) About() verb.About { return verb.About{Name: "walk"} }

type walked struct {
	Sheet *sheet   `json:"sheet"`
	Route []string `json:"route"`
	Moves []string `json:"moves"`
	Cost  string   `json:"cost"`
	// Refusal is the rule against the move that was tried.
	Refusal string `json:"refusal"`
	// Choices are the places where that move could end, if there are several.
	Choices []string `json:"choices"`
	// Mark is set at a goal, and for the claim that there is no path.
	Mark    string `json:"mark"`
	Correct bool   `json:"correct"`
	// NeedsPlaces reports that the kinds of move alone do not tell the route.
	NeedsPlaces bool `json:"needs_places"`
}

func (v *walk) Answer(ctx context.Context, t *verb.Task) (verb.Result, error) {
	g, err := t.Build(ctx)
	if err != nil {
		return nil, err
	}
	grader, err := verify.NewGrader(ctx, t.Puzzle, g, t.SearchOptions())
	if err != nil {
		return nil, err
	}
	w := &walked{Sheet: sheetOf(t.Puzzle, t.Origin.Count), Route: legalPart(g, v.Route), Choices: []string{}}
	if next := v.nextPlace(t, g, w); next != "" {
		v.tryStep(t, g, w, next)
	}
	if err := v.grade(grader, w); err != nil {
		return nil, err
	}
	model, err := w.draw(g)
	return staged[*walked]{w, model}, err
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
func (v *walk) nextPlace(t *verb.Task, g *graph.Graph, w *walked) string {
	move, places := v.Move, w.Route
	if move == "" {
		return v.Place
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
	case v.draft.isOff(move):
		w.Refusal = move + " is switched off"
	default:
		w.Refusal = cmp.Or(t.Puzzle.WhyNoMove(here, move), "the graph leaves that move out, because it goes nowhere, or another move reaches the same place at no higher cost")
	}
	return ""
}

// tryStep adds a place to the route, if the rules allow the step.
func (v *walk) tryStep(t *verb.Task, g *graph.Graph, w *walked, next string) {
	if err := t.Puzzle.CheckPlace(next); err != nil {
		w.Refusal = err.Error()
		return
	}
	tried, err := verify.Route(t.Puzzle, g, slices.Concat(w.Route, []string{next}))
	switch {
	case err != nil:
		w.Refusal = "several moves end on " + next + "; choose a kind of move"
	case tried.Step > 0 && v.draft.movesOff(g) != "":
		w.Refusal = tried.Rule + ", without " + v.draft.movesOff(g)
	case tried.Step > 0:
		w.Refusal = tried.Rule
	default:
		w.Route = append(w.Route, g.Name(tried.End))
	}
}

func (v *walk) grade(grader *verify.Grader, w *walked) error {
	answer := verify.Answer{List: w.Route, Form: verify.AsPlaces}
	if v.NoPath {
		answer.Form = verify.NoPath
	}
	grade, err := grader.Grade(answer)
	switch {
	case grade.NoPath && !grade.Correct:
		w.Mark = "Wrong: there is a path" // Its cost is still to be found.
	case grade.NoPath || grade.ReachesGoal:
		w.Mark, w.Correct = grade.Reason, grade.Correct
	}
	return err
}

// draw shows the graph of the moves made, and of no others.
func (w *walked) draw(g *graph.Graph) (json.RawMessage, error) {
	route := &graph.Route{Vertices: []graph.Vertex{graph.Start}, Cost: g.StartCost()}
	taken := map[graph.Edge]bool{}
	from := graph.Start
	for i, place := range w.Route[1:] {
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
	w.Moves, w.Cost = words.Map(route.Moves, g.MoveName), g.FormatCost(route.Cost)
	trail := g.Subgraph(graph.Start, func(e graph.Edge) bool { return taken[e] }, g.IsGoal)
	return stage.Model(trail, export.Options{Route: route, HideLegend: true})
}
