package analyze

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
)

// These are the four algorithms of [Trace]. They are written to be read beside a textbook, and not for speed.

func (t *tracer) breadthFirst() error {
	depth := make([]int, t.g.Order())
	marked := setOf(t.g, []graph.Vertex{graph.Start})
	queue := []graph.Vertex{graph.Start}
	t.update(graph.Start, "0", nil)
	if err := t.record(graph.NoVertex, queue, t.sayQueuedStart()); err != nil {
		return err
	}
	for len(queue) > 0 {
		v := queue[0]
		queue = queue[1:]
		if t.g.IsGoal(v) {
			return t.endAtGoal(v, queue, t.sayTaken(v)+".")
		}
		for e := range t.g.Out(v) {
			if !marked[e.To] {
				marked[e.To] = true
				depth[e.To] = depth[v] + 1
				queue = append(queue, e.To)
				t.update(e.To, strconv.Itoa(depth[e.To]), &e)
			}
		}
		if err := t.record(v, queue, t.sayQueued(v)); err != nil {
			return err
		}
	}
	t.endWithNothingLeft()
	return nil
}

// depthFirst keeps the stack of the recursion itself, since a path may be millions long.
func (t *tracer) depthFirst() error {
	discovered := make([]int, t.g.Order()) // the time, or 0
	clock := 0
	discover := func(v graph.Vertex) {
		clock++
		discovered[v] = clock
		t.times = append(t.times, graph.Time{Vertex: v, Discovered: clock})
	}
	tried := make([]int, t.g.Order()) // how many of each vertex's edges
	path := []graph.Vertex{graph.Start}
	t.update(graph.Start, "0", nil)
	if err := t.record(graph.NoVertex, path, "Begin at the start, "+t.name(graph.Start)+"."); err != nil {
		return err
	}
	for len(path) > 0 {
		v := path[len(path)-1]
		switch {
		case t.g.IsGoal(v):
			discover(v)
			return t.endAtGoal(v, path, t.sayEntered(v))
		case discovered[v] == 0:
			discover(v)
			if err := t.record(v, path, t.sayEntered(v)); err != nil {
				return err
			}
		case tried[v] == t.g.OutDegree(v):
			clock++
			t.times = append(t.times, graph.Time{Vertex: v, Discovered: discovered[v], Finished: clock})
			path = path[:len(path)-1]
		default:
			e := t.g.OutEdge(v, tried[v])
			tried[v]++
			if discovered[e.To] == 0 {
				t.update(e.To, strconv.Itoa(len(path)), &e)
				path = append(path, e.To)
			}
		}
	}
	last := &t.Steps[len(t.Steps)-1]
	last.Times = append(last.Times, t.times...) // The search has backed out of the whole path.
	t.endWithNothingLeft()
	return nil
}

// dijkstra keeps its queue as a sorted list and not as a heap, since every step shows it in order.
func (t *tracer) dijkstra() error {
	if t.g.HasNegativeCost() {
		return errors.New("this graph has a negative cost, with which Dijkstra's algorithm can give a wrong answer; use bfs or dfs, or dp if it has no cycle")
	}
	distance := slices.Repeat([]Total{unreachable}, t.g.Order())
	distance[graph.Start] = Total(t.g.StartCost())
	arrival := make([]int, t.g.Order()) // how many vertices were queued before each
	queued := 1
	queue := []graph.Vertex{graph.Start}
	t.update(graph.Start, t.formatTotal(distance[graph.Start]), nil)
	if err := t.record(graph.NoVertex, queue, t.sayQueuedStart()); err != nil {
		return err
	}
	for len(queue) > 0 {
		v := queue[0]
		queue = queue[1:]
		if t.g.IsGoal(v) {
			return t.endAtGoal(v, queue, t.sayCheapest(v, distance[v]))
		}
		var changes []string
		for e := range t.g.Out(v) {
			old, through := distance[e.To], distance[v].Plus(e.Cost)
			if through == tooLarge {
				return ErrOverflow
			}
			if through >= old {
				continue
			}
			if old == unreachable {
				arrival[e.To] = queued
				queued++
				queue = append(queue, e.To)
			}
			distance[e.To] = through
			t.update(e.To, t.formatTotal(through), &e)
			changes = append(changes, t.sayRelaxed(e.To, old, through))
		}
		slices.SortFunc(queue, func(a, b graph.Vertex) int {
			return cmp.Or(cmp.Compare(distance[a], distance[b]), cmp.Compare(arrival[a], arrival[b]))
		})
		if err := t.record(v, queue, t.sayCheapest(v, distance[v])+" "+sayChanges(changes)); err != nil {
			return err
		}
	}
	t.endWithNothingLeft()
	return nil
}

// fillTable goes in reverse topological order, so a vertex's successors are filled in before it is.
func (t *tracer) fillTable() error {
	order, acyclic := routeOrder(t.g, slices.Repeat([]bool{true}, t.g.Order()))
	if !acyclic && t.g.HasNegativeCost() {
		return errors.New("this graph has both a cycle and a negative cost, so neither dp nor dijkstra works; use bfs or dfs")
	}
	if err := checkEnds(t.g); err != nil {
		return err
	}
	if !acyclic {
		return errors.New("dp cannot fill in its table, because this graph has a cycle; use bfs or dijkstra")
	}
	toGoal := map[graph.Vertex]int64{} // It has only the vertices that reach a goal.
	wanted := []graph.Vertex{graph.Start}
	if err := t.record(graph.NoVertex, wanted, t.sayWanted()); err != nil {
		return err
	}
	for _, v := range slices.Backward(order) {
		if err := t.fillIn(v, toGoal); err != nil {
			return err
		}
		if v == graph.Start {
			wanted = nil
		}
		if err := t.record(v, wanted, t.sayFilled(v, toGoal)); err != nil {
			return err
		}
	}
	_, hasRoute := toGoal[graph.Start]
	return t.readTable(hasRoute)
}

// fillIn gives v the least cost that any of its moves leads to.
func (t *tracer) fillIn(v graph.Vertex, toGoal map[graph.Vertex]int64) (err error) {
	var best *graph.Edge
	var least sum
	for e := range t.g.Out(v) {
		onward, leadsOn := toGoal[e.To]
		through := sumOf(onward).plus(e.Cost)
		if leadsOn && !t.g.IsGoal(v) && (best == nil || through.less(least)) {
			best, least = &e, through
		}
	}
	if best == nil && !t.g.IsGoal(v) {
		return nil
	}
	toGoal[v], err = least.cost()
	t.update(v, t.g.FormatCost(toGoal[v]), best)
	return err
}

// readTable follows the best move of each vertex, from the start.
func (t *tracer) readTable(hasRoute bool) error {
	if !hasRoute {
		t.conclude("That is the start, so there is no path to a goal.")
		return nil
	}
	var edges []graph.Edge
	for e := t.tree[graph.Start]; e != nil; e = t.tree[e.To] {
		edges = append(edges, *e)
	}
	if err := t.setRoute(edges); err != nil {
		return err
	}
	t.conclude(t.sayStartFilled())
	return nil
}
