package whatif_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func forSeeds(t *testing.T, count uint64, check func(rng *rand.Rand)) {
	for seed := range count {
		check(rand.New(rand.NewPCG(seed, 0)))
		if t.Failed() {
			t.Fatalf("seed %d", seed)
		}
	}
}

// randomChange removes up to two each of a graph's vertices and edges, and perhaps a kind of move.
func randomChange(g *graph.Graph, rng *rand.Rand) (c whatif.Change) {
	edges := slices.Collect(g.Edges())
	if len(edges) == 0 {
		return c
	}
	for range rng.IntN(3) {
		c.Avoid = append(c.Avoid, g.Name(graph.Vertex(1+rng.IntN(g.Order()-1))))
	}
	if rng.IntN(3) == 0 {
		c.Without = []string{g.Moves()[rng.IntN(len(g.Moves()))]}
		return c
	}
	for range rng.IntN(3) {
		e := edges[rng.IntN(len(edges))]
		c.AvoidEdges = append(c.AvoidEdges, [2]string{g.Name(e.From), g.Name(e.To)})
	}
	return c
}

// walkWithout follows the rows of a graph from its start, and skips what a change forbids.
func walkWithout(g *graph.Graph, c whatif.Change) map[string][]string {
	all, kept := testkit.Rows(g), map[string][]string{}
	var visit func(name string)
	visit = func(name string) {
		kept[name] = slices.DeleteFunc(all[name], func(edge string) bool {
			move, head, _ := strings.Cut(edge, " ")
			return slices.Contains(c.Avoid, head) || slices.Contains(c.Without, move) || slices.Contains(c.AvoidEdges, [2]string{name, head})
		})
		for _, edge := range kept[name] {
			if _, head, isEdge := strings.Cut(edge, " "); isEdge && kept[head] == nil {
				visit(head)
			}
		}
	}
	visit(g.Name(graph.Start))
	return kept
}

func TestAChangeLeavesWhatTheStartStillReaches(t *testing.T) {
	forSeeds(t, 3000, func(rng *rand.Rand) {
		puzzle := testkit.RandomPuzzle(rng)
		before := testkit.Build(t, puzzle)
		change := randomChange(before, rng)
		got := testkit.Rows(testkit.Build(t, must(change.Apply(puzzle))))
		if want := walkWithout(before, change); !maps.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%v with %+v is\n%v, want\n%v", puzzle, change, got, want)
		}
	})
}

func edgeNames(g *graph.Graph, keep func(graph.Edge) bool) (names []string) {
	for e := range g.Edges() {
		if keep(e) {
			names = append(names, g.Name(e.From)+" "+g.Name(e.To))
		}
	}
	slices.Sort(names)
	return names
}

func TestAComparisonHasBothGraphsAndMarksWhatIsLost(t *testing.T) {
	forSeeds(t, 2000, func(rng *rand.Rand) {
		puzzle := testkit.RandomPuzzle(rng)
		before := testkit.Build(t, puzzle)
		change := randomChange(before, rng)
		if world, isWorld := puzzle.(*mario.World); isWorld && rng.IntN(2) == 0 {
			anyField := func() mario.Field {
				return mario.Field{X: 2 + rng.IntN(world.Width()-1), Y: 1 + rng.IntN(world.Height())}
			}
			change = whatif.Change{Bricks: []mario.Field{anyField()}, Empties: []mario.Field{anyField()}}
		}
		changed, err := change.Apply(puzzle)
		if err != nil {
			return // The two fields are the same.
		}
		after := testkit.Build(t, changed)
		c := must(whatif.Compare(before, after, change))

		every := func(graph.Edge) bool { return true }
		kept := edgeNames(after, every)
		lost := slices.DeleteFunc(edgeNames(before, every), func(name string) bool { return slices.Contains(kept, name) })
		isKept := func(e graph.Edge) bool { return !c.LostEdge(e) }
		if !slices.Equal(edgeNames(c.Graph, c.LostEdge), lost) || !slices.Equal(edgeNames(c.Graph, isKept), kept) {
			t.Errorf("%+v loses %v, want %v", change, edgeNames(c.Graph, c.LostEdge), lost)
		}
		for v := range c.Graph.Vertices() {
			name := c.Graph.Name(v)
			if _, remains := after.Find(name); remains == c.LostVertex(v) || c.AvoidedVertex(v) != slices.Contains(change.Avoid, name) {
				t.Errorf("%+v marks %s wrongly", change, name)
			}
		}
	})
}

// tryEachField changes one field at a time, and builds the graph again.
func tryEachField(t *testing.T, world *mario.World, change whatif.Change) (decisive []mario.Field) {
	hasRoute := func(w *mario.World) bool {
		g, err := w.Build(t.Context(), build.Options{Without: change.Without})
		if err != nil {
			t.Fatal(err)
		}
		rows := slices.Collect(maps.Values(walkWithout(g, change)))
		return slices.Contains(slices.Concat(rows...), "goal")
	}
	for x := 1; x <= world.Width(); x++ {
		for y := 1; y <= world.Height(); y++ {
			f, other := mario.Field{X: x, Y: y}, world.Clone()
			isGoal := slices.Contains(world.Goals, f) || x == world.GoalColumn && world.Tile(f) != graph.Brick
			if world.Tile(f) == graph.Empty {
				other.SetTile(f, graph.Brick)
			} else {
				other.SetTile(f, graph.Empty)
			}
			if f != world.Start && !isGoal && hasRoute(other) != hasRoute(world) {
				decisive = append(decisive, f)
			}
		}
	}
	return decisive
}

func TestDecisiveFieldsEqualBruteForce(t *testing.T) {
	for _, rules := range []mario.Rules{mario.Classic, mario.Platformer} {
		found := map[bool]int{}
		forSeeds(t, 500, func(rng *rand.Rand) {
			world := testkit.RandomWorld(rng, rules)
			g, change := testkit.Build(t, world), whatif.Change{}
			if rng.IntN(3) == 0 {
				change = randomChange(g, rng)
			}
			got := must(must(change.Apply(world)).Decisive(t.Context(), build.Options{}))
			if want := tryEachField(t, world, change); !slices.Equal(got, want) {
				t.Errorf("%s rules, %+v, in\n%s\ngot %v, want %v", rules, change, strings.Join(world.Rows(), "\n"), got, want)
			}
			found[analyze.HasRoute(g)] += len(got)
		})
		if found[true] < 100 || found[false] < 100 {
			t.Errorf("under the %s rules the worlds have too few decisive fields for a test: %v", rules, found)
		}
	}
}

func TestDecisiveFieldsHaveALimit(t *testing.T) {
	world := must(mario.Read(strings.NewReader("M------F\nXXXXXXXX")))[0].Puzzle
	for _, change := range []whatif.Change{{}, {Avoid: []string{"3,2"}}} {
		if _, err := must(change.Apply(world)).Decisive(t.Context(), build.Options{MaxOperations: 500}); !errors.Is(err, graph.ErrTooSlow) {
			t.Errorf("%+v: %v", change, err)
		}
	}
}

func TestAStoneStandsForAllItsStates(t *testing.T) {
	g := testkit.Build(t, must(whatif.Change{Avoid: []string{"6"}}.Apply(river.Stones{0, 1, 3, 5, 6, 8, 12, 17})))
	if got := slices.Sorted(maps.Keys(testkit.Rows(g))); !slices.Equal(got, []string{"0:0", "12:4", "17:5", "1:1", "3:2", "5:2", "8:3"}) {
		t.Errorf("got %v", got)
	}
}

func TestChangesThatAreErrors(t *testing.T) {
	world := must(mario.Read(strings.NewReader("S..G\n####")))[0].Puzzle
	for _, c := range []struct {
		puzzle build.Places
		change whatif.Change
		want   string
	}{
		{world, whatif.Change{Avoid: []string{"1,2"}}, "the start, 1,2, cannot be avoided"},
		{world, whatif.Change{Avoid: []string{"9,9"}}, "cannot avoid 9,9"},
		{world, whatif.Change{AvoidEdges: [][2]string{{"1,2", "3,2"}}}, "no such edge"},
		{world, whatif.Change{Without: []string{"fly"}}, `"fly"`},
		{world, whatif.Change{Bricks: []mario.Field{{X: 1, Y: 2}}}, "is the start"},
		{world, whatif.Change{Empties: []mario.Field{{X: 9, Y: 1}}}, "outside"},
		{slide.Board{0, 1}, whatif.Change{Bricks: []mario.Field{{X: 1, Y: 1}}}, "only a Mario world"},
	} {
		changed, err := c.change.Apply(c.puzzle)
		if err == nil {
			_, err = changed.Build(t.Context(), build.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %v, want %q", c.change, err, c.want)
		}
	}
}
