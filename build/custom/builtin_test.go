package custom_test

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// described is all that a user can tell of a graph, whatever its numbering.
func described(t *testing.T, p build.Puzzle) (rows map[string][]string, costs map[string]int64, route []string) {
	g := testkit.Build(t, p)
	costs = map[string]int64{"start": g.StartCost()}
	for e := range g.Edges() {
		costs[g.Name(e.From)+" "+g.Name(e.To)] = e.Cost
	}
	if best, err := analyze.Cheapest(t.Context(), g, analyze.Options{}); err == nil {
		for _, v := range best.Vertices {
			route = append(route, g.Name(v))
		}
	}
	return testkit.Rows(g), costs, route
}

func TestRuleFilesGiveTheThreePuzzles(t *testing.T) {
	for seed := range rounds(200, 20) {
		pick := func(families []build.Family) build.Recipe {
			return build.Recipe{Family: families[seed%uint64(len(families))].Name, Size: 5 + int(seed%11), Seed: seed, Density: 0.35}
		}
		world, _ := mario.Generate(pick(mario.Families()))
		stones, _ := river.Generate(pick(river.Families()))
		board, _ := slide.Generate(pick(slide.Families()))
		board[0] = int64(seed % 4)
		for _, c := range []struct {
			name, text string
			puzzle     build.Puzzle
		}{{"mario", strings.Join(world.Rows(), "\n"), world}, {"river", fmt.Sprint(stones), stones}, {"slide", fmt.Sprint(board), board}} {
			rows, costs, route := described(t, builtIn(t, c.name, c.text, nil))
			wantRows, wantCosts, wantRoute := described(t, c.puzzle)
			if !reflect.DeepEqual(rows, wantRows) || !reflect.DeepEqual(costs, wantCosts) || !slices.Equal(route, wantRoute) {
				t.Fatalf("%s on\n%s\ngives %v, %v\nwant %v, %v", c.name, c.text, rows, route, wantRows, wantRoute)
			}
		}
	}
}

const noRoute = -1

func leastCost(t *testing.T, name, input string, options map[string]string) int {
	cost, err := analyze.LeastCost(t.Context(), testkit.Build(t, builtIn(t, name, input, options)), analyze.Options{})
	if err != nil {
		return noRoute
	}
	return int(cost)
}

// relax is the Bellman-Ford algorithm. It shares no code with what is tested.
func relax[S comparable](start S, isGoal func(S) bool, next func(S, func(S, int))) int {
	distance := map[S]int{start: 0}
	for changed := true; changed; {
		changed = false
		for s := range distance {
			next(s, func(to S, cost int) {
				if old, seen := distance[to]; !seen || distance[s]+cost < old {
					distance[to] = distance[s] + cost
					changed = true
				}
			})
		}
	}
	least := noRoute
	for s, d := range distance {
		if isGoal(s) && (least == noRoute || d < least) {
			least = d
		}
	}
	return least
}

// A board counts from 0,0 at the top left, unlike a rule file.
type board [][]byte

func randomBoard(random *rand.Rand, cells, marks string) (b board, first image.Point) {
	const width, height = 6, 5
	for range height {
		row := make([]byte, width)
		for x := range row {
			row[x] = cells[random.IntN(len(cells))]
		}
		b = append(b, row)
	}
	for i, place := range random.Perm(width * height)[:len(marks)] {
		b[place/width][place%width] = marks[i]
		if i == 0 {
			first = image.Pt(place%width, place/width)
		}
	}
	return b, first
}

// at returns 0 outside.
func (b board) at(p image.Point) byte {
	if !p.In(image.Rect(0, 0, len(b[0]), len(b))) {
		return 0
	}
	return b[p.Y][p.X]
}

func (b board) isOpen(p image.Point) bool { return b.at(p) != 0 && b.at(p) != '#' }
func (b board) isGoal(p image.Point) bool { return b.at(p) == 'G' }
func (b board) String() string            { return string(bytes.Join(b, []byte("\n"))) }

var directions = []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

type step = func(image.Point, int)

// byHand makes a random input for each rule file, and works out its answer.
var byHand = map[string]func(*rand.Rand) (input string, cost int){
	"maze": func(random *rand.Rand) (string, int) {
		b, start := randomBoard(random, "..#", "SG")
		return b.String(), relax(start, b.isGoal, func(p image.Point, add step) {
			for _, d := range directions {
				if b.isOpen(p.Add(d)) {
					add(p.Add(d), 1)
				}
			}
		})
	},
	"knight": func(random *rand.Rand) (string, int) {
		b, start := randomBoard(random, ".#", "SG")
		return b.String(), relax(start, b.isGoal, func(p image.Point, add step) {
			for i := range 25 {
				if d := image.Pt(i%5-2, i/5-2); d.X*d.X+d.Y*d.Y == 5 && b.isOpen(p.Add(d)) {
					add(p.Add(d), 1)
				}
			}
		})
	},
	"number-maze": func(random *rand.Rand) (string, int) {
		b, _ := randomBoard(random, "012345", "")
		return b.String(), relax(image.Pt(0, 0), image.Pt(5, 4).Eq, func(p image.Point, add step) {
			for _, d := range directions {
				if to := p.Add(d.Mul(int(b.at(p) - '0'))); b.isOpen(to) {
					add(to, 1)
				}
			}
		})
	},
	"rolling-ball": func(random *rand.Rand) (string, int) {
		b, start := randomBoard(random, "...#", "SG")
		return b.String(), relax(start, b.isGoal, func(p image.Point, add step) {
			for _, d := range directions {
				to, cost := p, 0
				for ; b.isOpen(to.Add(d)); cost++ {
					to = to.Add(d)
				}
				add(to, cost)
			}
		})
	},
	"keys": func(random *rand.Rand) (string, int) {
		b, start := randomBoard(random, "....#ABC", "SGabc")
		type state struct {
			at   image.Point
			keys [3]bool
		}
		return b.String(), relax(state{at: start}, func(s state) bool { return b.isGoal(s.at) }, func(s state, add func(state, int)) {
			for _, d := range directions {
				to := state{s.at.Add(d), s.keys}
				if key := strings.IndexByte("abc", b.at(to.at)); key >= 0 {
					to.keys[key] = true
				}
				if door := strings.IndexByte("ABC", b.at(to.at)); b.isOpen(to.at) && (door < 0 || s.keys[door]) {
					add(to, 1)
				}
			}
		})
	},
	"ladders": func(random *rand.Rand) (string, int) {
		b, start := randomBoard(random, "...Bb##-", "MG")
		blocks := func(p image.Point) bool { return strings.IndexByte("\x00Bb", b.at(p)) >= 0 }
		return b.String(), relax(start, b.isGoal, func(p image.Point, add step) {
			below := p.Add(image.Pt(0, 1))
			falls := b.at(p) != '#' && b.at(p) != '-' && b.at(below) != '#' && !blocks(below)
			for _, d := range directions {
				if allowed := d.Y == 1 || d.Y == 0 && !falls || d.Y == -1 && b.at(p) == '#'; allowed && !blocks(p.Add(d)) {
					add(p.Add(d), 1)
				}
			}
		})
	},
	// This is the greedy method: each jump covers the next stretch of cells.
	"jump-game": func(random *rand.Rand) (string, int) {
		var numbers []int
		for range 2 + random.IntN(10) {
			numbers = append(numbers, random.IntN(4))
		}
		jumps := 0
		for first, end := 0, 1; end < len(numbers); jumps++ {
			farthest := 0
			for i := first; i < end; i++ {
				farthest = max(farthest, i+numbers[i])
			}
			if farthest < end {
				return fmt.Sprint(numbers), noRoute
			}
			first, end = end, farthest+1
		}
		return fmt.Sprint(numbers), jumps
	},
	"snakes": func(random *rand.Rand) (string, int) {
		leadsTo, text := map[int]int{}, ""
		for row := range 5 {
			var cells []string
			for square := 5*row + 1; square <= 5*row+5; square++ {
				cells = append(cells, "-1")
				if 1 < square && square < 25 && random.IntN(4) > 0 {
					leadsTo[square] = 1 + random.IntN(min(square+3, 25))
					cells[len(cells)-1] = strconv.Itoa(leadsTo[square])
				}
			}
			if row%2 == 1 {
				slices.Reverse(cells)
			}
			text = strings.Join(cells, ",") + "\n" + text
		}
		return text, relax(1, func(s int) bool { return s == 25 }, func(s int, add func(int, int)) {
			for to := s + 1; to <= min(s+6, 25); to++ {
				add(cmp.Or(leadsTo[to], to), 1)
			}
		})
	},
}

func TestRuleFilesGiveAnswersWorkedOutByOtherMeans(t *testing.T) {
	for name, makeCase := range byHand {
		answers := map[int]bool{}
		for seed := range rounds(150, 15) {
			input, want := makeCase(rand.New(rand.NewPCG(seed, 16)))
			answers[want] = true
			if got := leastCost(t, name, input, nil); got != want {
				t.Fatalf("%s on\n%s\ncosts %d, want %d", name, input, got, want)
			}
		}
		if !testing.Short() && (!answers[noRoute] || len(answers) < 4) {
			t.Errorf("%s was tried only on the answers %v", name, answers)
		}
	}
}

func TestJugsAndTheFerry(t *testing.T) {
	if jugs, ferry := leastCost(t, "jugs", "", nil), leastCost(t, "wolf-goat-cabbage", "", nil); jugs != 6 || ferry != 7 {
		t.Errorf("the jugs take %d moves and the ferry %d, but the well-known answers are 6 and 7", jugs, ferry)
	}
	// By Bézout's identity, just the multiples of the greatest common divisor can be measured.
	for i := range 6 * 8 * 9 {
		small, large, wanted := 1+i%6, 1+i/6%8, 1+i/48
		divisor := new(big.Int).GCD(nil, nil, big.NewInt(int64(small)), big.NewInt(int64(large))).Int64()
		options := map[string]string{"small": fmt.Sprint(small), "large": fmt.Sprint(large), "wanted": fmt.Sprint(wanted)}
		if can := wanted%int(divisor) == 0 && wanted <= max(small, large); can != (leastCost(t, "jugs", "", options) != noRoute) {
			t.Fatalf("%v should be %v", options, can)
		}
	}
}

func TestOptionsChangeTheThreePuzzles(t *testing.T) {
	for _, c := range []struct {
		name, input, option, value string
		before, after              int
	}{
		{"mario", ".G\n.#\n..\nS.\n##", "jump_height", "3", noRoute, 1},
		{"mario", "..G\n..#\nS..\n#..", "jump_length", "2", noRoute, 1},
		{"river", "0 1 4 9", "change", "2", noRoute, 3},
		{"slide", "0 9 8 1", "stride", "3", 9, 1},
	} {
		before, after := leastCost(t, c.name, c.input, nil), leastCost(t, c.name, c.input, map[string]string{c.option: c.value})
		if before != c.before || after != c.after {
			t.Errorf("%+v gives %d and %d", c, before, after)
		}
	}
}

func TestEverySampleHasARouteAndAPicture(t *testing.T) {
	for _, file := range custom.BuiltIn() {
		g := testkit.Build(t, builtIn(t, file.Name, file.Sample, nil))
		solution := testkit.Solution(t, g)
		for _, options := range []export.Options{solution, testkit.Search(t, g), {Width: 200}} {
			if err := export.Write(io.Discard, export.SVG, g, options); err != nil || solution.Route == nil {
				t.Errorf("%s has the route %v, and %v", file.Name, solution.Route, err)
			}
		}
		if hasBoard := g.Scene() != nil && g.Scene().Backdrop != graph.Blank; hasBoard != (file.Sample != "") {
			t.Errorf("%s does not lie on its input", file.Name)
		}
	}
}

// rounds returns how often to repeat a random test: fewer times under -short.
func rounds(full, short uint64) uint64 {
	if testing.Short() {
		return short
	}
	return full
}
