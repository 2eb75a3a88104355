package custom_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/graph"
)

func buildRules(t *testing.T, source string, options build.Options) (*custom.Puzzle, *graph.Graph) {
	t.Helper()
	p, err := read(t, source, "", custom.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	g, err := p.Build(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return p, g
}

func TestCostsAreExactOrRounded(t *testing.T) {
	for _, c := range []struct {
		startCost, costs, want string
		isRounded              bool
	}{
		{"0", "1, 0.1, 0.25, 2.0, 1e3", "0 1 0.1 0.25 2 1000", false},
		{"-0.5", "3, -4", "-0.5 3 -4", false},
		{"-1", "-9223372036854775807", "-1 -9223372036854775807", false},
		{"0", "0.1 + 0.2, 1", "0 0.30000000000000004 1", false},
		{"0", "60, -60, 0.1 + 0.2", "0 60 -60 0.3", true},
		{"0", "9223372036854775807, 0.25", "0 9223372036854775807 0", true},
	} {
		const rules = "start = 0\nstart_cost = %s\ncosts = [%s]\ndef moves(i):\n    if i < len(costs): move('on', i + 1, cost=costs[i])"
		p, g := buildRules(t, fmt.Sprintf(rules, c.startCost, c.costs), build.Options{})
		got := g.FormatCost(g.StartCost())
		for e := range g.Edges() {
			got += " " + g.FormatCost(e.Cost)
		}
		if got != c.want || p.CostsAreRounded() != c.isRounded {
			t.Errorf("%s: %s, rounded: %v; want %s", c.costs, got, p.CostsAreRounded(), c.want)
		}
	}
}

func TestCostsBeyondTheLimitsAreErrors(t *testing.T) {
	for cost, want := range map[string]string{
		"float('nan')": "is not a number", "1e19": "larger than the limit", "1 << 63": "larger than the limit",
		"-(1 << 63)": "less than the limit", "True": "is not a number",
	} {
		p, _ := read(t, "start = 0\ndef moves(i): move('on', 1, cost="+cost+")", "", custom.Settings{})
		if _, err := p.Build(t.Context(), build.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", cost, err, want)
		}
	}
}

func TestPricesAndEdgesHaveTheUnitsOfTheGraph(t *testing.T) {
	const rules = "start = 0\ndef moves(i):\n    move('run', 1)\n    move('walk', 1, cost=2.75)"
	p, g := buildRules(t, rules, build.Options{Costs: map[string]int64{"run": 3}})
	all, err := p.Edges(graph.Start)
	want := []graph.Edge{{To: 1, Move: 0, Cost: 300}, {To: 1, Move: 1, Cost: 275}}
	if err != nil || g.Decimals() != 2 || !slices.Equal(all, want) || g.OutEdge(graph.Start, 0) != want[1] {
		t.Errorf("the moves are %v, %v, with %d decimals", all, err, g.Decimals())
	}
}

// The same moves must give the same graph, whether they count in whole hundredths or have decimals.
func TestDecimalsGiveTheGraphOfWholeCosts(t *testing.T) {
	const rules = "start = 0\ntable = [%s]\ndef moves(i):\n    for kind, to, cost in table[i]: move(kind, to, cost=cost%s)"
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 1))
		var table strings.Builder
		for range 6 {
			step := []int{100, 100, 5}[rng.IntN(3)]
			table.WriteString("[")
			for kind := range 5 {
				fmt.Fprintf(&table, "('m%d', %d, %d),", kind, rng.IntN(6), step*(rng.IntN(7)-2))
			}
			table.WriteString("],")
		}
		describe := func(g *graph.Graph, scale int64) (facts []string) {
			for v := range g.Vertices() {
				facts = append(facts, fmt.Sprint(g.Name(v), g.HasNegativeLoop(v)))
				for e := range g.Out(v) {
					facts = append(facts, fmt.Sprint(e.To, e.Move, e.Cost*scale))
				}
			}
			return facts
		}
		_, whole := buildRules(t, fmt.Sprintf(rules, &table, ""), build.Options{})
		_, exact := buildRules(t, fmt.Sprintf(rules, &table, " / 100"), build.Options{})
		scale := []int64{100, 10, 1}[exact.Decimals()]
		if got, want := describe(exact, scale), describe(whole, 1); !slices.Equal(got, want) {
			t.Fatalf("%s gives %q, want %q", &table, got, want)
		}
	}
}
