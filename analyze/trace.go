package analyze

import (
	"context"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// An Algorithm is a search that can be traced.
type Algorithm string

const (
	// BFS is breadth-first search. It marks a vertex when it is queued. Its distances count moves.
	BFS Algorithm = "bfs"
	// DFS is recursive depth-first search. Its frontier is the path from the start, and its distances count moves.
	// It also records when each vertex is discovered and finished.
	DFS Algorithm = "dfs"
	// Dijkstra takes the cheapest vertex that is waiting, and of equals the one that was queued first.
	// It rejects a graph with a negative cost.
	Dijkstra Algorithm = "dijkstra"
	// DP is dynamic programming. It fills in the cheapest cost from each vertex to a goal,
	// from the end, and rejects a cycle. Its frontier is the start, until that is filled in.
	DP Algorithm = "dp"
)

var searches = map[Algorithm]struct {
	title, frontier, distance string
	run                       func(*tracer) error
}{
	BFS:      {"Breadth-first search", "queue", "moves from the start", (*tracer).breadthFirst},
	DFS:      {"Depth-first search", "path", "depth", (*tracer).depthFirst},
	Dijkstra: {"Dijkstra's algorithm", "priority queue", "cost from the start", (*tracer).dijkstra},
	DP:       {"Dynamic programming", "wanted", "cost to a goal", (*tracer).fillTable},
}

// Trace runs an algorithm as a textbook gives it, and records every step. The empty
// algorithm is DP if a cost is negative, BFS if all edges cost the same, and otherwise Dijkstra.
//
// Edges are looked at in the order of [graph.Graph.Out]. A search stops when it takes a goal or has nothing
// left. Only DP needs a goal. The record can be quadratic in size, so [Options.MaxSteps] bounds it.
func Trace(ctx context.Context, g *graph.Graph, algorithm Algorithm, options Options) (*graph.Trace, error) {
	if algorithm == "" {
		algorithm = usualAlgorithm(g)
	}
	search, known := searches[algorithm]
	if !known {
		return nil, fmt.Errorf("there is no algorithm %q; the algorithms are %s, %s, %s and %s", algorithm, BFS, DFS, Dijkstra, DP)
	}
	if !g.HasStart() {
		return nil, graph.ErrNoStart
	}
	t := &tracer{
		Trace:  graph.Trace{Title: search.title, Frontier: search.frontier, Distance: search.distance},
		g:      g,
		budget: newBudget(ctx, options, "recording every step"),
		tree:   make([]*graph.Edge, g.Order()),
	}
	if err := search.run(t); err != nil {
		return nil, err
	}
	return &t.Trace, nil
}

func usualAlgorithm(g *graph.Graph) Algorithm {
	if g.HasNegativeCost() {
		return DP
	}
	cost := int64(-1)
	for e := range g.Edges() {
		if cost >= 0 && e.Cost != cost {
			return Dijkstra
		}
		cost = e.Cost
	}
	return BFS
}

// A tracer keeps the record for an algorithm.
type tracer struct {
	graph.Trace
	g       *graph.Graph
	budget  *budget
	tree    []*graph.Edge  // the edge that gave each vertex its distance
	updated []graph.Update // in the step that is under way
	times   []graph.Time   // likewise
}

func (t *tracer) update(v graph.Vertex, distance string, by *graph.Edge) {
	t.tree[v] = by
	t.updated = append(t.updated, graph.Update{Vertex: v, Distance: distance, Edge: by})
}

// record ends a step.
func (t *tracer) record(took graph.Vertex, frontier []graph.Vertex, sentence string) error {
	const bytesPerStep, bytesPerUpdate = 200, 80
	const stepsPerWaitingVertex = 100 // Whoever reads the trace will make a name for each.
	t.budget.spend(stepsPerStoredByte*(bytesPerStep+bytesPerUpdate*len(t.updated)) + stepsPerWaitingVertex*len(frontier))
	t.Steps = append(t.Steps, graph.Step{Took: took, Frontier: slices.Clone(frontier), Updated: t.updated, Times: t.times, Sentence: sentence})
	t.updated, t.times = nil, nil
	return t.budget.check()
}

// conclude adds the verdict to the last step.
func (t *tracer) conclude(verdict string) {
	t.Steps[len(t.Steps)-1].Sentence += " " + verdict
}

// endAtGoal records the step that takes a goal, and follows the tree back from there.
func (t *tracer) endAtGoal(goal graph.Vertex, frontier []graph.Vertex, sentence string) error {
	if err := t.record(goal, frontier, sentence); err != nil {
		return err
	}
	var edges []graph.Edge
	for e := t.tree[goal]; e != nil; e = t.tree[e.From] {
		edges = append(edges, *e)
	}
	slices.Reverse(edges)
	if err := t.setRoute(edges); err != nil {
		return err
	}
	t.conclude("It is a goal: " + t.describeRoute())
	return nil
}

func (t *tracer) endWithNothingLeft() {
	if t.g.HasGoal() {
		t.conclude("Nothing is left, so there is no path to a goal.")
	} else {
		t.conclude("Nothing is left, so the search is over.")
	}
}

func (t *tracer) setRoute(edges []graph.Edge) (err error) {
	t.Route = &graph.Route{Vertices: []graph.Vertex{graph.Start}}
	total := sumOf(t.g.StartCost())
	for _, e := range edges {
		t.Route.Vertices = append(t.Route.Vertices, e.To)
		t.Route.Moves = append(t.Route.Moves, e.Move)
		total = total.plus(e.Cost)
	}
	t.Route.Cost, err = total.cost()
	return err
}
