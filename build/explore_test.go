package build_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// clique joins every number below size to every other.
func clique(size int) build.Rules[int] {
	return build.Rules[int]{Moves: []string{"step"}, Next: func(_ int, add func(int, graph.Move, int64)) {
		for to := range size {
			add(to, 0, 1)
		}
	}}
}

func TestExploreKeepsToItsLimits(t *testing.T) {
	endless := build.Rules[int]{Moves: []string{"step"}, Next: func(from int, add func(int, graph.Move, int64)) { add(from+1, 0, 1) }}
	if _, err := build.Explore(t.Context(), endless, build.Options{MaxNodes: 1000}); !errors.Is(err, build.ErrTooLarge) {
		t.Errorf("endless rules: %v", err)
	}
	if _, err := build.Explore(t.Context(), clique(6), build.Options{MaxNodes: 6}); err != nil {
		t.Errorf("6 vertices and 30 edges, both at the limit: %v", err)
	}
	if _, err := build.Explore(t.Context(), clique(7), build.Options{MaxNodes: 8}); !errors.Is(err, build.ErrTooLarge) {
		t.Errorf("42 edges where 40 are allowed: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := build.Explore(ctx, endless, build.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestExploreKeepsTheFirstCheapestOfParallelMoves(t *testing.T) {
	rules := build.Rules[string]{Start: "a", Moves: []string{"walk", "ride", "fly"}, Next: func(from string, add func(string, graph.Move, int64)) {
		if from == "a" {
			add("a", 0, 0)
			add("b", 0, 9)
			add("c", 2, 8)
			add("b", 1, 3)
			add("b", 2, 3)
		}
	}}
	for _, c := range []struct {
		costs map[string]int64
		want  []graph.Edge
	}{
		{nil, []graph.Edge{{To: 2, Move: 2, Cost: 8}, {To: 1, Move: 1, Cost: 3}}},
		{map[string]int64{"walk": 0}, []graph.Edge{{To: 1}, {To: 2, Move: 2, Cost: 8}}},
	} {
		g, err := build.Explore(t.Context(), rules, build.Options{Costs: c.costs})
		if err != nil {
			t.Fatal(err)
		}
		if got := slices.Collect(g.Edges()); !slices.Equal(got, c.want) {
			t.Errorf("prices %v: %v, want %v", c.costs, got, c.want)
		}
	}
	for _, costs := range []map[string]int64{{"swim": 1}, {"walk": -1}} {
		if _, err := build.Explore(t.Context(), rules, build.Options{Costs: costs}); err == nil {
			t.Errorf("prices %v gave no error", costs)
		}
	}
}

func TestExplorePlacesStates(t *testing.T) {
	rules := clique(4)
	rules.Start = 2 // so that states and vertices differ
	rules.Place = func(state int) graph.Cell { return graph.Cell{X: state, Y: 2 * state} }
	g, err := build.Explore(t.Context(), rules, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	scene := g.Scene()
	if scene.Title == "" || scene.Width != 4 || scene.Height != 7 || scene.Column(3) != 3 || scene.Place(graph.Start) != (graph.Cell{X: 2, Y: 4}) {
		t.Errorf("the scene is %+v, with the start in %v", scene, scene.Place(graph.Start))
	}

	rules.Scene = &graph.Scene{Backdrop: graph.Grid}
	g, err = build.Explore(t.Context(), rules, build.Options{})
	if err != nil || g.Scene().Column(0) != 1 {
		t.Errorf("a grid's columns must count from 1; the error is %v", err)
	}

	rules.Scene = &graph.Scene{Tile: func(graph.Cell) graph.Tile { return graph.Brick }}
	if scene := sceneOf(t, rules); scene.Backdrop != graph.Grid {
		t.Error("bricks are drawn only on a grid, so a scene with tiles must get one")
	}

	rules.Scene = nil
	rules.Place = func(state int) graph.Cell { return graph.Cell{X: state % 2} }
	if scene := sceneOf(t, rules); scene.Backdrop != graph.Grid || scene.Slot(0) != 0 || scene.Slot(1) != 1 || scene.Slot(2) != 0 {
		t.Error("states that share a cell must get slots in it")
	}

	rules.Scene = &graph.Scene{Width: 4}
	for want, place := range map[string]func(int) graph.Cell{
		"the cell {-1 0} of the state 0 is outside": func(state int) graph.Cell { return graph.Cell{X: state - 1} },
		"the cell {4 0} of the state 3 is outside":  func(state int) graph.Cell { return graph.Cell{X: state + 1} },
	} {
		rules.Place = place
		if _, err := build.Explore(t.Context(), rules, build.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func sceneOf(t *testing.T, rules build.Rules[int]) *graph.Scene {
	g, err := build.Explore(t.Context(), rules, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g.Scene()
}

func TestExpandCanFail(t *testing.T) {
	errBroken := errors.New("broken")
	brokenAt := -1
	rules := build.Rules[int]{Moves: []string{"step"}}
	rules.Expand = func(from int, add func(int, graph.Move, int64)) (bool, error) {
		if from == brokenAt {
			return false, errBroken
		}
		add(min(from+1, 5), 0, 1)
		return from == 5, nil
	}
	if g, err := build.Explore(t.Context(), rules, build.Options{}); err != nil || g.Order() != 6 || !g.IsGoal(5) || g.IsGoal(4) {
		t.Errorf("without an error: %v", err)
	}
	brokenAt = 3
	if _, err := build.Explore(t.Context(), rules, build.Options{}); err != errBroken {
		t.Errorf("got %v, want the rules' own error", err)
	}
}
