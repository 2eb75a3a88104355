package dot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// costOf returns the attribute that holds an edge's cost, and its text, which is "" if there is none.
func (f *finisher) costOf(set *attributes) (a attribute, text string) {
	text = strings.TrimSpace(set[costAttribute].in(f.text))
	if text != "" || f.options.CostAttribute != "" {
		return costAttribute, text
	}
	return weightAttribute, strings.TrimSpace(set[weightAttribute].in(f.text))
}

// readCosts reads the costs, chooses the number of decimal places for them all, and gives them to the arcs.
func (f *finisher) readCosts() error {
	if f.options.IgnoreCosts || f.options.CostsOnlyChoose && f.parallel == 0 {
		return nil
	}
	f.costs = slices.Repeat([]decimal{one}, len(f.used))
	at := f.about["start_cost"]
	startCost, err := f.parseCost("start_cost", cmp.Or(at.in(f.text), "0"), at)
	if err != nil {
		return err
	}
	needed := startCost.places()
	for i, set := range f.edgeSets.all() {
		a, text := f.costOf(set)
		if !f.used[i] || text == "" {
			continue
		}
		key := cmp.Or(f.options.CostAttribute, "cost")
		if a == weightAttribute {
			key = "weight"
		}
		f.costs[i], err = f.parseCost(key, text, set[a])
		if err != nil {
			return err
		}
		needed = max(needed, f.costs[i].places())
	}

	d := f.digraph
	if needed > 0 {
		d.decimals = placesThatFit(needed, append(f.costliestExits(), startCost))
	}
	f.rounded = f.rounded || d.decimals < needed
	d.startCost, _ = startCost.units(d.decimals)
	next := slices.Clone(d.first) // the next arc of each row
	f.eachArc(func(from, _, set int32) {
		d.arcs[next[from]].Cost, _ = f.costs[set].units(d.decimals)
		next[from]++
	})
	return nil
}

func (f *finisher) parseCost(key, text string, at value) (decimal, error) {
	cost, err := parseDecimal(text)
	if err != nil && f.options.CostsOnlyChoose {
		return one, nil
	}
	if err != nil {
		return cost, scan.ErrorAt(f.text, int(at), "the %s %s %v", key, scan.Quote(text), err)
	}
	f.rounded = f.rounded || cost.cut
	return cost, nil
}

// costliestExits returns the cost of each node's most expensive edge. A route leaves a node only
// once, so none costs more than their sum.
func (f *finisher) costliestExits() []decimal {
	costliest := make([]decimal, f.nodes.length)
	f.eachArc(func(from, to, set int32) {
		if from != to && f.costs[set].approximate() > costliest[from].approximate() {
			costliest[from] = f.costs[set]
		}
	})
	return costliest
}
