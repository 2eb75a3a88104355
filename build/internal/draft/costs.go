package draft

import (
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// Cost reads the value of an attribute, which errors call by its key. "" costs 1. So does a
// text that cannot be read, and [Draft.Finish] reports that, if the options care about it.
func (d *Draft) Cost(key, text string, offset int) decimal.Number {
	if text == "" || d.file.Options.IgnoreCosts {
		return decimal.Whole(1)
	}
	cost, err := decimal.Parse(text)
	if err != nil {
		d.RejectCost(key, text, offset, err)
		return decimal.Whole(1)
	}
	d.isCut = d.isCut || cost.IsCut()
	return cost
}

// RejectCost records why a cost cannot be read. The cause ends a sentence that begins with the cost.
func (d *Draft) RejectCost(key, text string, offset int, cause error) {
	if d.costErr == nil && d.file.costErr == nil && d.costsMatter() {
		d.costErr = d.file.ErrorAt(offset, "the %s %s %v", key, scan.Quote(text), cause)
	}
}

func (d *Draft) costsMatter() bool {
	return !d.file.Options.IgnoreCosts && !d.file.Options.CostsOnlyChoose
}

// SetStartCost reads the graph's attribute start_cost, which may be "".
func (d *Draft) SetStartCost(text string, offset int) {
	if text != "" && !d.file.Options.IgnoreCosts {
		d.startCost = d.Cost("start_cost", text, offset)
	}
}

// chooseDecimals sets the unit of all costs.
func (d *Draft) chooseDecimals() {
	needed := max(d.codes.places(), d.startCost.Places())
	if needed > 0 {
		d.Decimals = decimal.PlacesThatFit(needed, append(d.largestExits(), d.startCost))
	}
	d.StartCost, _ = d.startCost.Units(d.Decimals)
	if d.isCut || d.Decimals < needed {
		d.NoteCosts(build.Other, "the costs are rounded to %d decimal places, so that every sum stays exact", d.Decimals)
	}
}

// largestExits returns for each node the cost that is furthest from 0, among the edges that
// leave it. A route leaves a node only once, so these limit its total.
func (d *Draft) largestExits() []decimal.Number {
	largest := make([]decimal.Number, d.Names.Len())
	for _, e := range d.edges.All() {
		cost := d.codes.decode(e.code).Cost
		if e.from != e.to {
			largest[e.from] = decimal.Larger(largest[e.from], cost)
		}
		if d.goesBack(e) {
			largest[e.to] = decimal.Larger(largest[e.to], cost)
		}
	}
	return largest
}
