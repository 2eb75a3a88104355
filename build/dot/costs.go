package dot

import (
	"cmp"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
)

// costOf returns the attribute that holds an edge's cost, and its text, which is "" if there is none.
func (f *finisher) costOf(set *attributes) (a attribute, text string) {
	text = strings.TrimSpace(set[costAttribute].in(f.text))
	if text != "" || f.options.CostAttribute != "" {
		return costAttribute, text
	}
	return weightAttribute, strings.TrimSpace(set[weightAttribute].in(f.text))
}

func (f *finisher) readCosts() {
	startCost := f.about["start_cost"]
	f.draft.SetStartCost(startCost.in(f.text), int(startCost))
	f.costs = make([]decimal.Number, len(f.used))
	for i, set := range f.edgeSets.All() {
		if !f.used[i] {
			continue
		}
		a, text := f.costOf(set)
		key := cmp.Or(f.options.CostAttribute, edgeKeys[a])
		f.costs[i] = f.draft.Cost(key, text, int(set[a]))
	}
}
