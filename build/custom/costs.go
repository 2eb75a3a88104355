package custom

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/graph"
)

// checkCost reads a float as its shortest decimal text, so 0.1 is exactly a tenth.
func checkCost(value starlark.Value) (decimal.Number, error) {
	if whole, isInt := int64Of(value); isInt && whole != math.MinInt64 {
		return decimal.Whole(whole), nil
	}
	var text string
	switch value := value.(type) {
	case starlark.String:
		return decimal.Number{}, fmt.Errorf("the cost %s is text; put it in int(...) or float(...)", brief(value))
	case starlark.Float:
		text = strconv.FormatFloat(float64(value), 'g', -1, 64)
	case starlark.Int:
		text = value.String()
	}
	cost, err := decimal.Parse(text)
	if err != nil {
		return cost, fmt.Errorf("the cost %s %w", brief(value), err)
	}
	return cost, nil
}

// A ledger keeps the costs of a search exact.
//
// A graph stores all its costs in one unit, which is known only when the search has ended. But the search must
// compare the moves from one state, to keep the cheapest. So from the first cost with decimals on, it gets the rank
// of each cost among those of its state. The ledger puts the real costs in their places afterwards.
// If all costs are whole, the search gets them as they are, and the ledger stays empty.
type ledger struct {
	// wholeRows counts the vertices before the first that has a cost with decimals.
	wholeRows int
	// costs has the different costs of each later vertex, in increasing order.
	costs []decimal.Number
	// zeros has for each of those vertices the index in costs of rank 0. Negative costs have negative ranks.
	zeros []int
	// places is the most decimal places of any cost.
	places int

	// isRounded is set if the graph has fewer places than that.
	isRounded bool
}

// record takes the costs of the next vertex, and appends to ranks what the search gets for each.
func (l *ledger) record(costs []decimal.Number, ranks []int64) []int64 {
	for _, cost := range costs {
		l.places = max(l.places, cost.Places())
	}
	if l.places == 0 {
		l.wholeRows++
		for _, cost := range costs {
			whole, _ := cost.Units(0)
			ranks = append(ranks, whole)
		}
		return ranks
	}
	first := len(l.costs)
	l.costs = append(l.costs, costs...)
	row := l.costs[first:]
	slices.SortFunc(row, decimal.Compare)
	row = slices.Compact(row)
	l.costs = l.costs[:first+len(row)]
	zero, _ := slices.BinarySearchFunc(row, decimal.Whole(0), decimal.Compare)
	l.zeros = append(l.zeros, first+zero)
	for _, cost := range costs {
		i, _ := slices.BinarySearchFunc(row, cost, decimal.Compare)
		ranks = append(ranks, int64(i-zero))
	}
	return ranks
}

// costOf returns the real cost of an edge of the search.
func (l *ledger) costOf(e graph.Edge) decimal.Number {
	if int(e.From) < l.wholeRows {
		return decimal.Whole(e.Cost)
	}
	return l.costs[l.zeros[int(e.From)-l.wholeRows]+int(e.Cost)]
}

// settle gives the builder its real costs. If any has decimals, it takes the graph out and puts it in again.
func (l *ledger) settle(b *graph.Builder, startCost decimal.Number) error {
	needed := max(l.places, startCost.Places())
	if needed == 0 {
		b.StartCost, _ = startCost.Units(0)
		return nil
	}
	ranked, err := b.Graph()
	if err != nil {
		return err
	}
	// A route leaves a vertex only once, so the largest cost of each limits its total.
	largest := make([]decimal.Number, ranked.Order())
	for e := range ranked.Edges() {
		largest[e.From] = decimal.Larger(largest[e.From], l.costOf(e))
	}
	b.Decimals = decimal.PlacesThatFit(needed, append(largest, startCost))
	b.StartCost, _ = startCost.Units(b.Decimals)
	l.isRounded = b.Decimals < needed

	b.Grow(ranked.Order(), ranked.Size())
	for v := range ranked.Vertices() {
		b.AddVertex(ranked.IsGoal(v))
		if ranked.HasNegativeLoop(v) {
			b.AddNegativeLoop()
		}
		for e := range ranked.Out(v) {
			cost, _ := l.costOf(e).Units(b.Decimals)
			b.AddEdge(e.To, e.Move, cost)
		}
	}
	l.costs, l.zeros = nil, nil // The puzzle keeps its exploration, which no longer needs these.
	return nil
}

// CostsAreRounded reports whether the graph that [Puzzle.Build] returned last has fewer decimal places than
// the rules gave its costs. That happens if the total of a route could otherwise be too large to be exact.
func (p *Puzzle) CostsAreRounded() bool {
	e := p.latest.Load()
	return e != nil && e.ledger.isRounded
}
