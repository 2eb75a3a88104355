package build

import (
	"context"
	"errors"
	"fmt"

	"github.com/jumpgraph/jumpgraph/graph"
)

// Rules describe a puzzle whose states are values of type S.
type Rules[S comparable] struct {
	Start S
	// Moves names the kinds of move.
	Moves []string
	// Next calls add for each move from a state, in the order that breaks ties.
	// It is called once for each vertex, lowest first.
	Next func(from S, add func(to S, move graph.Move, cost int64))
	// IsGoal may be nil, for a puzzle with no goal.
	IsGoal func(S) bool

	// Name names a state. If it is nil, fmt.Sprint does.
	Name func(S) string
	// StartCost is paid by every route before its first move.
	StartCost int64
	// Parse, which may be nil, is the inverse of Name. With it, [graph.Graph.Locate]
	// can tell a state that is out of reach from a name that means nothing.
	Parse func(name string) (S, error)
	// Scene, which may be nil, says how to draw the puzzle.
	Scene *graph.Scene
	// Place, which may be nil, gives each state a cell of its own in pictures. Use it
	// instead of Scene.Place, which needs vertex numbers. Explore then supplies what the
	// scene lacks: a Width and a Height that just hold the states, a Column, a Title,
	// and a Grid if it has Text. To show the whole puzzle, and not only what the start
	// reaches, set the size yourself, and let Scene.Tile give the bricks and the goals.
	Place func(S) graph.Cell
}

// Explore finds every state that the start reaches, breadth first, in O(n+m)
// expected time. It drops a move that stays in place, and of several moves
// between the same two states it keeps the first of the cheapest.
// A price in [Options.Costs] replaces the cost that the rules give.
func Explore[S comparable](ctx context.Context, rules Rules[S], options Options) (*graph.Graph, error) {
	if rules.Next == nil {
		return nil, errors.New("the rules have no Next function")
	}
	prices, err := options.Prices(rules.Moves)
	if err != nil {
		return nil, err
	}

	states := []S{rules.Start}
	vertexOf := map[S]graph.Vertex{rules.Start: graph.Start}
	b := graph.Builder{
		Moves:     rules.Moves,
		StartCost: rules.StartCost,
		HasGoal:   rules.IsGoal != nil,
		Scene:     rules.Scene,
	}
	var row []graph.Edge
	add := func(to S, move graph.Move, cost int64) {
		v, seen := vertexOf[to]
		if !seen {
			v = graph.Vertex(len(states))
			vertexOf[to] = v
			states = append(states, to)
		}
		if int(move) < len(prices) {
			if _, priced := options.Costs[rules.Moves[move]]; priced {
				cost = prices[move]
			}
		}
		row = append(row, graph.Edge{To: v, Move: move, Cost: cost})
	}

	// states is also the queue of the search.
	var simplifier simplifier
	for v := graph.Start; int(v) < len(states); v++ {
		row = row[:0]
		rules.Next(states[v], add)
		b.AddVertex(rules.IsGoal != nil && rules.IsGoal(states[v]))
		simplifier.addRow(&b, v, row, len(states))
		if err := options.Check(ctx, len(states), b.Size()); err != nil {
			return nil, err
		}
	}

	b.Name = func(v graph.Vertex) string {
		if rules.Name == nil {
			return fmt.Sprint(states[v])
		}
		return rules.Name(states[v])
	}
	if rules.Parse != nil {
		b.Locate = func(place string) ([]graph.Vertex, error) {
			state, err := rules.Parse(place)
			if err != nil {
				return nil, err
			}
			if v, reached := vertexOf[state]; reached {
				return []graph.Vertex{v}, nil
			}
			return nil, nil
		}
	}
	if rules.Place != nil {
		cells := make([]graph.Cell, len(states))
		for v, state := range states {
			cells[v] = rules.Place(state)
		}
		b.Scene, err = sceneWithCells(rules.Scene, cells, b.Name)
		if err != nil {
			return nil, err
		}
	}
	return b.Graph()
}

// A simplifier adds rows without their loops and parallel edges.
type simplifier struct {
	// best[v] is 1 + the index in the current row of the edge to v that is kept. It is
	// 0 if the row has no edge to v, and is 0 again when the row has been added.
	best []int32
}

func (s *simplifier) addRow(b *graph.Builder, from graph.Vertex, row []graph.Edge, order int) {
	s.best = append(s.best, make([]int32, order-len(s.best))...)
	for i, e := range row {
		if kept := s.best[e.To]; kept == 0 || e.Cost < row[kept-1].Cost {
			s.best[e.To] = int32(i + 1)
		}
	}
	for i, e := range row {
		if s.best[e.To] != int32(i+1) {
			continue
		}
		s.best[e.To] = 0
		if e.To != from {
			b.AddEdge(e.To, e.Move, e.Cost)
		}
	}
}
