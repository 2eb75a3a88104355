package build

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Rules describe a puzzle whose states are values of type S.
type Rules[S comparable] struct {
	Start S
	// Moves names the kinds of move.
	Moves []string
	// Next calls add for each move from a state. If two routes cost the same, the move that
	// was added first wins. Next is called once for each state: for vertex 0, then for vertex 1, and so on.
	Next func(from S, add func(to S, move graph.Move, cost int64))
	// IsGoal may be nil, for a puzzle with no goal.
	IsGoal func(S) bool
	// Expand replaces both Next and IsGoal, for rules that can fail. It adds the moves from a state
	// and reports whether that is a goal. An error stops the search, and Explore returns it as it is.
	Expand func(from S, add func(to S, move graph.Move, cost int64)) (isGoal bool, err error)
	// HasGoal goes with Expand. It says that the puzzle has a goal, even if the start reaches none.
	HasGoal bool
	// All, which may be nil, lists the states that [Options.All] adds. What they
	// reach is added too. Set NoStart if the puzzle has no start. Start is then an ordinary state.
	All     iter.Seq[S]
	NoStart bool

	// Name names a state. If it is nil, fmt.Sprint does.
	Name func(S) string
	// StartCost is paid by every route before its first move.
	StartCost int64
	// Parse, which may be nil, is the inverse of Name. With it, [graph.Graph.Locate]
	// can tell a state that is out of reach from a name that means nothing.
	Parse func(name string) (S, error)
	// Scene, which may be nil, says how to draw the puzzle.
	Scene *graph.Scene
	// Place, which may be nil, returns the cell in which a state is drawn. States that share a cell
	// are drawn side by side in it. Use this instead of Scene.Place, which needs vertex numbers.
	//
	// Explore then fills in the scene's Width, Height, Column, Slot and Title if you leave them empty.
	// It sets the Backdrop to Grid if the scene has Tile or Text, or if states share a cell. The default
	// size is just large enough for the states that are reached, so set it yourself to show the whole puzzle.
	Place func(S) graph.Cell
	// Index, which may be nil, gives each state a number of its own, from 0 up. States are
	// then found in a slice that is as long as the highest number, which is faster than a map.
	Index func(S) int
	// LookAhead, which may be nil, is called before Next with the states that are waiting, the next one
	// first. Slow rules can begin on them in other goroutines. It must not change them.
	LookAhead func(queue []S)
	// Finish, which may be nil, gets the builder when all states are in it. It can set
	// what is known only then, such as names of moves that Next has created during the search.
	Finish func(*graph.Builder) error
}

// Explore finds every state that the start reaches, breadth first, in O(n+m)
// expected time. It ignores a move from a state to itself. If several moves lead from one state
// to another, it keeps the cheapest, or the first if they cost the same.
// A cost in [Options.Costs] replaces the cost that the rules give.
func Explore[S comparable](ctx context.Context, rules Rules[S], options Options) (*graph.Graph, error) {
	switch {
	case rules.Expand == nil && rules.Next == nil:
		return nil, errors.New("the rules have no Next function")
	case rules.Expand != nil && (rules.Next != nil || rules.IsGoal != nil):
		return nil, errors.New("the rules have Expand, which replaces Next and IsGoal; remove those")
	}
	if options.All && rules.All == nil {
		return nil, fmt.Errorf("the rules have no All function, so %w", ErrCannotListAll)
	}
	prices, err := options.Prices(rules.Moves)
	if err != nil {
		return nil, err
	}

	allowed, err := options.Allowed(rules.Moves)
	if err != nil {
		return nil, err
	}

	found := stateList[S]{index: rules.Index, byState: map[S]graph.Vertex{}}
	b := graph.Builder{
		Moves:     rules.Moves,
		StartCost: rules.StartCost,
		HasGoal:   rules.HasGoal || rules.IsGoal != nil,
		Scene:     rules.Scene,

		AllowUnreached: options.All,
		NoStart:        rules.NoStart,
	}
	otherMoves := map[graph.Vertex][]graph.Edge{}
	b.AllMoves = func(v graph.Vertex) []graph.Edge { return otherMoves[v] }
	var row []simple.Arc
	add := func(to S, move graph.Move, cost int64) {
		if int(move) < len(prices) {
			if !allowed[move] {
				return
			}
			if _, priced := options.Costs[rules.Moves[move]]; priced {
				cost = prices[move]
			}
		}
		row = append(row, simple.Arc{To: found.number(to), Move: move, Cost: cost})
	}

	// The list of states is also the queue of the search, and next is its front.
	simplifier := simple.Simplifier{KeepMostExpensive: options.KeepMostExpensive}
	next := graph.Start
	for root := range rules.roots(options) {
		found.number(root)
		for ; int(next) < len(found.states); next++ {
			if rules.LookAhead != nil {
				rules.LookAhead(found.states[next:])
			}
			row = row[:0]
			isGoal, err := rules.expand(found.states[next], add)
			if err != nil {
				return nil, err
			}
			b.AddVertex(isGoal)
			kept, hasNegativeLoop := simplifier.Simplify(next, row, len(found.states))
			if len(simplifier.OtherKinds) > 0 && len(rules.Moves) > 0 {
				otherMoves[next] = slices.Clone(simplifier.OtherKinds)
			}
			if hasNegativeLoop {
				b.AddNegativeLoop()
			}
			for _, a := range kept {
				b.AddEdge(a.To, a.Move, a.Cost)
			}
			if err := options.Check(ctx, len(found.states), b.Size()); err != nil {
				return nil, err
			}
		}
	}

	states := found.states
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
			if v, reached := found.find(state); reached {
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
	if rules.Finish != nil {
		if err := rules.Finish(&b); err != nil {
			return nil, err
		}
	}
	return b.Graph()
}

func (rules *Rules[S]) expand(from S, add func(S, graph.Move, int64)) (isGoal bool, err error) {
	if rules.Expand != nil {
		return rules.Expand(from, add)
	}
	rules.Next(from, add)
	return rules.IsGoal != nil && rules.IsGoal(from), nil
}

// roots returns the states from which to search.
func (rules *Rules[S]) roots(options Options) iter.Seq[S] {
	return func(yield func(S) bool) {
		if yield(rules.Start) && options.All {
			rules.All(yield)
		}
	}
}
