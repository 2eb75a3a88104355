package analyze_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// A textbookLog is the steps of a literal algorithm, each as "took frontier updated".
type textbookLog []string

func (l *textbookLog) add(took graph.Vertex, frontier []graph.Vertex, updated map[graph.Vertex]int64) {
	*l = append(*l, fmt.Sprint(took, frontier, updated))
}

func literalBFS(g *graph.Graph) (log textbookLog) {
	distance := map[graph.Vertex]int64{0: 0}
	queue := []graph.Vertex{0}
	log.add(-1, queue, distance)
	for len(queue) > 0 {
		v := queue[0]
		queue = queue[1:]
		updated := map[graph.Vertex]int64{}
		if g.IsGoal(v) {
			log.add(v, queue, updated)
			break
		}
		for e := range g.Out(v) {
			if _, seen := distance[e.To]; !seen {
				distance[e.To] = distance[v] + 1
				updated[e.To] = distance[v] + 1
				queue = append(queue, e.To)
			}
		}
		log.add(v, queue, updated)
	}
	return log
}

func literalDFS(g *graph.Graph) (log textbookLog) {
	log.add(-1, []graph.Vertex{0}, map[graph.Vertex]int64{0: 0})
	seen := map[graph.Vertex]bool{}
	var visit func(path []graph.Vertex) bool
	visit = func(path []graph.Vertex) bool {
		v := path[len(path)-1]
		seen[v] = true
		updated := map[graph.Vertex]int64{v: int64(len(path) - 1)}
		delete(updated, 0)
		log.add(v, path, updated)
		if g.IsGoal(v) {
			return true
		}
		for e := range g.Out(v) {
			if !seen[e.To] && visit(append(path, e.To)) {
				return true
			}
		}
		return false
	}
	visit([]graph.Vertex{0})
	return log
}

func literalDijkstra(g *graph.Graph) (log textbookLog) {
	distance := map[graph.Vertex]int64{0: g.StartCost()}
	waiting := []graph.Vertex{0} // in the order of arrival
	inOrder := func() []graph.Vertex {
		return slices.SortedStableFunc(slices.Values(waiting), func(a, b graph.Vertex) int { return int(distance[a] - distance[b]) })
	}
	log.add(-1, waiting, distance)
	for len(waiting) > 0 {
		v := inOrder()[0]
		waiting = slices.DeleteFunc(waiting, func(w graph.Vertex) bool { return w == v })
		updated := map[graph.Vertex]int64{}
		if g.IsGoal(v) {
			log.add(v, inOrder(), updated)
			break
		}
		for e := range g.Out(v) {
			old, seen := distance[e.To]
			if !seen {
				waiting = append(waiting, e.To)
			}
			if !seen || distance[v]+e.Cost < old {
				distance[e.To] = distance[v] + e.Cost
				updated[e.To] = distance[e.To]
			}
		}
		log.add(v, inOrder(), updated)
	}
	return log
}

// literalTable is the recurrence. It fails if the recursion comes back to a vertex.
func literalTable(g *graph.Graph) (table map[graph.Vertex]int64, hasCycle bool) {
	table = map[graph.Vertex]int64{}
	calling := map[graph.Vertex]bool{}
	var cost func(v graph.Vertex) int64
	cost = func(v graph.Vertex) int64 {
		hasCycle = hasCycle || calling[v]
		if _, known := table[v]; known || hasCycle || g.IsGoal(v) {
			table[v] += 0
			return table[v]
		}
		calling[v] = true
		least := int64(math.MaxInt32)
		for e := range g.Out(v) {
			least = min(least, e.Cost+cost(e.To))
		}
		calling[v] = false
		table[v] = least
		return least
	}
	cost(0)
	return table, hasCycle
}

func logOf(trace *graph.Trace) (log textbookLog) {
	for _, step := range trace.Steps {
		updated := map[graph.Vertex]int64{}
		for _, u := range step.Updated {
			var distance int64
			fmt.Sscan(u.Distance, &distance)
			updated[u.Vertex] = distance
		}
		log.add(step.Took, step.Frontier, updated)
	}
	return log
}

// graphsToTrace returns a world, a river, a board, and a graph with cycles, ties and free moves.
func graphsToTrace(t *testing.T, seed uint64) []*graph.Graph {
	random := rand.New(rand.NewPCG(seed, 15))
	recipe := build.Recipe{Family: "random", Size: 3 + random.IntN(10), Seed: seed, Density: 0.3}
	stones, _ := river.Generate(recipe)
	board, _ := slide.Generate(recipe)
	board[0] = int64(seed % 3)
	recipe.Family = []string{"random", "playable", "blocked"}[seed%3]
	world, _ := mario.Generate(recipe)
	tangle, err := build.Explore(t.Context(), build.Rules[int]{
		Moves:  []string{"edge"},
		IsGoal: func(s int) bool { return s >= 10 },
		Next: func(_ int, add func(int, graph.Move, int64)) {
			for range random.IntN(4) {
				add(random.IntN(12), 0, random.Int64N(4))
			}
		},
	}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return []*graph.Graph{testkit.Build(t, world), testkit.Build(t, stones), testkit.Build(t, board), tangle}
}

func TestTracesAreThoseOfTheTextbook(t *testing.T) {
	literal := map[analyze.Algorithm]func(*graph.Graph) textbookLog{analyze.BFS: literalBFS, analyze.DFS: literalDFS, analyze.Dijkstra: literalDijkstra}
	for seed := range uint64(300) {
		for kind, g := range graphsToTrace(t, seed) {
			best, _ := analyze.Cheapest(t.Context(), g, analyze.Options{})
			for _, algorithm := range []analyze.Algorithm{analyze.BFS, analyze.DFS, analyze.Dijkstra, ""} {
				trace, err := analyze.Trace(t.Context(), g, algorithm, analyze.Options{})
				if err != nil || (trace.Route == nil) != (best == nil) {
					t.Fatalf("seed %d, kind %d, %q: %v, or the wrong verdict", seed, kind, algorithm, err)
				}
				if algorithm != "" && !slices.Equal(logOf(trace), literal[algorithm](g)) {
					t.Fatalf("seed %d, kind %d, %s:\n%q\nwant\n%q", seed, kind, algorithm, logOf(trace), literal[algorithm](g))
				}
				if best != nil && (algorithm == "" || algorithm == analyze.Dijkstra) && trace.Route.Cost != best.Cost {
					t.Fatalf("seed %d, kind %d, %q: cost %d, want %d", seed, kind, algorithm, trace.Route.Cost, best.Cost)
				}
				if verdict := trace.Steps[len(trace.Steps)-1].Sentence; strings.Contains(verdict, "no path") != (best == nil) {
					t.Fatalf("seed %d, kind %d, %q ends with %q", seed, kind, algorithm, verdict)
				}
			}
		}
	}
}

func TestTheTableIsThatOfTheRecurrence(t *testing.T) {
	for seed := range uint64(300) {
		for kind, g := range graphsToTrace(t, seed) {
			table, hasCycle := literalTable(g)
			trace, err := analyze.Trace(t.Context(), g, analyze.DP, analyze.Options{})
			if hasCycle != (err != nil) {
				t.Fatalf("seed %d, kind %d: %v, but a cycle: %v", seed, kind, err, hasCycle)
			}
			if hasCycle {
				continue
			}
			filled := map[graph.Vertex]bool{}
			for _, step := range trace.Steps[1:] {
				got := fmt.Sprint(math.MaxInt32)
				if step.Updated != nil {
					got = step.Updated[0].Distance
				}
				isTooEarly := !g.IsGoal(step.Took) && slices.ContainsFunc(slices.Collect(g.Out(step.Took)), func(e graph.Edge) bool { return !filled[e.To] })
				if got != fmt.Sprint(table[step.Took]) || isTooEarly {
					t.Fatalf("seed %d, kind %d: %s, want %d", seed, kind, step.Sentence, table[step.Took])
				}
				filled[step.Took] = true
			}
			best, _ := analyze.Cheapest(t.Context(), g, analyze.Options{})
			if len(filled) != len(table) || fmt.Sprint(trace.Route) != fmt.Sprint(best) {
				t.Fatalf("seed %d, kind %d: %d of %d are filled, with the route %v for %v", seed, kind, len(filled), len(table), trace.Route, best)
			}
		}
	}
}

func TestTracesStop(t *testing.T) {
	g := testkit.Build(t, make(slide.Board, 5000))
	if _, err := analyze.Trace(t.Context(), g, analyze.DFS, analyze.Options{MaxSteps: 1e6}); !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("past the limit: %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := analyze.Trace(cancelled, g, analyze.BFS, analyze.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("after an interrupt: %v", err)
	}
	dear := testkit.Build(t, slide.Board{math.MaxInt64, 1, 1, math.MaxInt64})
	for _, algorithm := range []analyze.Algorithm{analyze.BFS, analyze.DFS, analyze.Dijkstra, analyze.DP} {
		if _, err := analyze.Trace(t.Context(), dear, algorithm, analyze.Options{}); !errors.Is(err, analyze.ErrOverflow) {
			t.Errorf("%s on too dear a board: %v", algorithm, err)
		}
	}
}

func ExampleTrace() {
	g, _ := slide.Board{0, 5, 75, 7}.Build(context.Background(), build.Options{})
	trace, _ := analyze.Trace(context.Background(), g, analyze.Dijkstra, analyze.Options{})
	for _, step := range trace.Steps[2:] {
		fmt.Println(step.Sentence)
	}
	// Output:
	// Take 1, the cheapest in the queue, at distance 5. That adds 3 at distance 12.
	// Take 3, the cheapest in the queue, at distance 12. It is a goal: the path found has 2 moves and costs 12.
}

func TestDepthFirstTimesAreThoseOfTheTextbook(t *testing.T) {
	forMixedGraphs(t, func(g *graph.Graph, _ *rand.Rand) {
		want, clock := map[graph.Vertex]graph.Time{}, 0
		var visit func(v graph.Vertex) (foundGoal bool)
		visit = func(v graph.Vertex) bool {
			clock++
			want[v] = graph.Time{Vertex: v, Discovered: clock}
			if g.IsGoal(v) {
				return true
			}
			for e := range g.Out(v) {
				if want[e.To].Discovered == 0 && visit(e.To) {
					return true
				}
			}
			clock++
			want[v] = graph.Time{Vertex: v, Discovered: want[v].Discovered, Finished: clock}
			return false
		}
		visit(graph.Start)

		got := map[graph.Vertex]graph.Time{}
		for _, step := range must(analyze.Trace(ctx, g, analyze.DFS, defaults)).Steps {
			for _, time := range step.Times {
				got[time.Vertex] = time
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
