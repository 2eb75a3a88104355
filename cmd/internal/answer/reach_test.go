package answer_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// A subject is a puzzle, with the options that say how to read it.
type subject struct {
	*testing.T
	puzzle  string
	text    string
	options []string
}

func (s subject) ask(name string, options ...string) verb.Result {
	s.Helper()
	return firstResult(s.T, newRequest(s.T, s.puzzle, name, slices.Concat(s.options, options)...), s.text)
}

func (s subject) solves(from, to string) bool {
	return !s.ask("solve", "start", from, "goal", to).IsNo()
}

var ruleSets = []string{"classic", "platformer"}

// expectAllPairs holds reach to an oracle for every pair of places, both singly and in one
// list of queries. It returns how many pairs of two places are reachable.
func (s subject) expectAllPairs(places []string, want func(from, to string) bool) (yes int) {
	s.Helper()
	var queries strings.Builder
	for _, from := range places {
		for _, to := range places {
			fmt.Fprintln(&queries, from, to)
		}
	}
	inBulk := s.ask("reach", "queries_text", queries.String()).(verb.Reachabilities)
	for i, from := range places {
		for j, to := range places {
			singly := s.ask("reach", "from", from, "to", to)
			reaches := want(from, to)
			if singly.IsNo() == reaches || inBulk[i*len(places)+j].IsNo() == reaches {
				s.Fatalf("%s to %s should be %v, and singly is %v, with %q in\n%s", from, to, reaches, !singly.IsNo(), s.options, s.text)
			}
			if reaches && i != j {
				yes++
			}
		}
	}
	return yes
}

// randomWorld returns a world whose fields are drawn from these, and those that are free.
func randomWorld(rng *rand.Rand, fields string, lastColumn func(y int) string) (world string, free []string) {
	width, height := 2+rng.IntN(5), 2+rng.IntN(4)
	for y := height; y >= 1; y-- {
		for x := 1; x <= width; x++ {
			field := fields[rng.IntN(len(fields))]
			world += string(field)
			if !strings.ContainsRune("#X%=", rune(field)) {
				free = append(free, fmt.Sprint(x, ",", y))
			}
		}
		world += lastColumn(y) + "\n"
	}
	return world, free
}

func TestReachInAWorldEqualsSolve(t *testing.T) {
	testkit.Slow(t)
	yes := map[string]int{}
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 0))
		rules := ruleSets[seed%2]
		s := subject{T: t, puzzle: "mario", options: []string{"rules", rules}}
		s.options = append(s.options, "jump_height", fmt.Sprint(rng.IntN(3)), "glide", fmt.Sprint(rng.IntN(3)))
		format := "world"
		var free []string
		if seed%3 == 0 { // The finish is the last column, and the fields of free lie left of it.
			format = "tiles"
			s.text, free = randomWorld(rng, "-----oXXX"+[]string{"", "%"}[seed%2], func(int) string { return "-" })
		} else {
			s.text, free = randomWorld(rng, ".....G###", func(y int) string { return map[bool]string{true: "S", false: "."}[y == 2 && seed%5 > 0] })
		}
		s.options = append(s.options, "input_format", format)
		oracle := s
		if format == "tiles" { // No way leads through the finish and back.
			oracle.text = strings.ReplaceAll(s.text, "-\n", "\n")
		}
		if len(free) > 0 {
			yes[rules+" "+format] += s.expectAllPairs(free, oracle.solves)
		}
	}
	for kind, count := range yes {
		if count < 50 || len(yes) < 4 {
			t.Errorf("only %d pairs were reachable for %s, of %d kinds", count, kind, len(yes))
		}
	}
}

func TestReachThroughAFieldEqualsSolve(t *testing.T) {
	yes := 0
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 1))
		rules := ruleSets[seed%2]
		s := subject{T: t, puzzle: "mario", options: []string{"rules", rules}}
		var free []string
		s.text, free = randomWorld(rng, "....G###", func(int) string { return "." })
		for range min(len(free), 10) {
			from, via, to := free[rng.IntN(len(free))], free[rng.IntN(len(free))], free[rng.IntN(len(free))]
			s.options = []string{"rules", rules, "via", via}
			got := !s.ask("reach", "from", from, "to", to).IsNo()
			if got != s.solves(from, to) {
				t.Fatalf("%s through %s to %s is %v under %s rules in\n%s", from, via, to, got, rules, s.text)
			}
			if got {
				yes++
			}
		}
	}
	if yes < 100 {
		t.Errorf("only %d routes were found", yes)
	}
}

func TestReachInADigraphEqualsSolve(t *testing.T) {
	places := strings.Fields("a b c d e f")
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 2))
		s := subject{T: t, puzzle: "dot", text: "digraph { a b c d e f " + []string{"", "c [start=true] d [goal=true] "}[seed%2]}
		for range rng.IntN(10) {
			s.text += places[rng.IntN(6)] + " -> " + places[rng.IntN(6)] + " "
		}
		s.text += "}"
		s.expectAllPairs(places, s.solves)
	}
}

// frogReaches tries every sequence of jumps.
func frogReaches(stones []int, stone, jump int, target string) bool {
	if target == fmt.Sprint(stone, ":", jump) {
		return true
	}
	return slices.ContainsFunc([]int{jump - 1, jump, jump + 1}, func(next int) bool {
		return next > 0 && slices.Contains(stones, stone+next) && frogReaches(stones, stone+next, next, target)
	})
}

func TestReachInRiversAndBoardsEqualsBruteForce(t *testing.T) {
	yes := 0
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 3))
		stones := []int{0}
		for range 4 {
			stones = append(stones, stones[len(stones)-1]+1+rng.IntN(3))
		}
		var states []string
		for _, stone := range stones {
			for jump := range 5 {
				states = append(states, fmt.Sprint(stone, ":", jump))
			}
		}
		river := subject{T: t, puzzle: "river", text: fmt.Sprint(stones)}
		yes += river.expectAllPairs(states, func(from, to string) bool {
			var stone, jump int
			fmt.Sscanf(from, "%d:%d", &stone, &jump)
			return frogReaches(stones, stone, jump, to)
		})
	}
	if yes < 100 {
		t.Errorf("only %d pairs of states were reachable", yes)
	}
	board := subject{T: t, puzzle: "slide", text: "0 5 7 1 3"}
	board.expectAllPairs(strings.Fields("0 1 2 3 4"), func(from, to string) bool { return from <= to })
}

// With --all, a field has the edges that it would have as the start.
func TestAllOfAWorldIsEveryStandingField(t *testing.T) {
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 4))
		rules := ruleSets[seed%2]
		s := subject{T: t, puzzle: "mario", options: []string{"rules", rules}}
		world, free := randomWorld(rng, "..#", func(y int) string { return map[bool]string{true: "#", false: "."}[y == 1] })
		s.text = world
		start, options := "", []string{"all", "true"}
		if seed%3 > 0 && len(free) > 0 {
			start = free[rng.IntN(len(free))]
			options = append(options, "start", start)
		}
		all := s.ask("stats", options...).(*verb.Measures).Graph

		rows := strings.Fields(world)
		if rules == "platformer" { // He can stand on the top row.
			rows = slices.Insert(rows, 0, strings.Repeat(".", len(rows[0])))
		}
		wanted := 0
		for i := range rows {
			for x := range rows[i] {
				name := fmt.Sprint(x+1, ",", len(rows)-i)
				stands := rows[i][x] == '.' && i+1 < len(rows) && rows[i+1][x] == '#'
				if !stands && start != name {
					continue
				}
				wanted++
				alone := s.ask("stats", "start", name).(*verb.Measures).Graph
				got, want := testkit.Rows(all)[name], testkit.Rows(alone)[name]
				if got == nil || !slices.Equal(got, want) {
					t.Fatalf("%s has %v, want %v, under %s rules in\n%s", name, got, want, rules, world)
				}
			}
		}
		if all.Order() != wanted || all.HasStart() != (start != "") || all.HasStart() && all.Name(0) != start {
			t.Fatalf("n = %d, want %d, from %s under %s rules in\n%s", all.Order(), wanted, all.Name(0), rules, world)
		}
	}
}
