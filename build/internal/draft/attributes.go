package draft

import (
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// An attribute has the same meaning in GraphML, in JSON and as a column of CSV. This file gives it that meaning.

// An Attribute is a value of a graph, a node or an edge.
type Attribute struct {
	Key, Text string
	Offset    int
}

// Attributes may have a key twice. The later value then replaces the earlier, as it does a default.
type Attributes []Attribute

// Get returns the value of a key, in either letter case. Its text is "" if there is none.
func (list Attributes) Get(key string) (found Attribute) {
	for _, a := range list {
		isExact := a.Key == key
		if isExact || found.Key != key && strings.EqualFold(a.Key, key) {
			found = a
		}
	}
	found.Text = strings.TrimSpace(found.Text)
	return found
}

func (a Attribute) isTrue() bool {
	return a.Text == "1" || strings.EqualFold(a.Text, "true") || strings.EqualFold(a.Text, "yes")
}

var knownKeys = []string{"start_cost", "has_goal", "start", "goal", "label", "name", "pos", "x", "y", "cost", "weight", "kind", "style"}

// Uses reports whether an attribute has any meaning here.
func (f *File) Uses(key string) bool {
	return slices.Contains(knownKeys, strings.ToLower(key)) || key != "" && strings.EqualFold(key, f.Options.CostAttribute)
}

// described is what the attributes of a graph have told so far.
type described struct {
	texts *texts
	// These count the edges.
	withCost, withoutCost int
	hasNumericLabel       bool
	// otherNumber is the key of the first number that an edge has in place of a cost.
	otherNumber string
}

// DescribeGraph reads the attributes of the graph itself.
func (d *Draft) DescribeGraph(list Attributes) {
	d.HasGoal = list.Get("has_goal").isTrue()
	startCost := list.Get("start_cost")
	d.SetStartCost(startCost.Text, startCost.Offset)
}

// DescribeNode reads the attributes of a node.
func (d *Draft) DescribeNode(v graph.Vertex, list Attributes) error {
	d.texts.setNode(v, list)
	if list.Get("goal").isTrue() {
		d.Goals = append(d.Goals, v)
	}
	if start := list.Get("start"); start.isTrue() {
		return d.MarkStart(v, start.Offset)
	}
	return nil
}

// AddDescribedEdge adds an edge with the cost, kind and label that its attributes give, unless they leave it out.
func (d *Draft) AddDescribedEdge(e Edge, list Attributes, offset int) (err error) {
	cost := d.CostAmong(list)
	if !d.file.Options.KeepInvisible && strings.Contains(list.Get("style").Text, "invis") {
		d.Invisible++
		return nil
	}
	if cost.Text == "" {
		d.lookForNumbers(list)
	}
	e.Label = d.texts.addEdgeLabel(list.Get("label").Text)
	return d.AddEdgeOfKind(e, list.Get("kind").Text, cost, offset)
}

// AddEdgeOfKind adds an edge, unless it costs infinity. The kind and the cost may be empty.
func (d *Draft) AddEdgeOfKind(e Edge, kind string, cost Attribute, offset int) (err error) {
	switch {
	case decimal.IsInfinity(cost.Text):
		d.Infinite++
		return nil
	case cost.Text == "":
		d.withoutCost++
	default:
		d.withCost++
	}
	e.Cost = d.Cost(cost.Key, cost.Text, cost.Offset)
	e.Move, err = d.Move(kind, offset)
	if err != nil {
		return err
	}
	return d.AddEdge(e, offset)
}

// CostAmong returns the attribute that is an edge's cost.
func (d *Draft) CostAmong(list Attributes) Attribute {
	if key := d.file.Options.CostAttribute; key != "" {
		return list.Get(key)
	}
	if cost := list.Get("cost"); cost.Text != "" {
		return cost
	}
	return list.Get("weight")
}

// lookForNumbers finds what the author may have meant as the cost of an edge that has none.
func (d *Draft) lookForNumbers(list Attributes) {
	notCosts := []string{"", "id", "key", "edge id", "index", "kind"}
	for _, a := range list {
		key := strings.ToLower(a.Key)
		switch {
		case slices.Contains(notCosts, key) || !decimal.IsNumber(strings.TrimSpace(a.Text)):
		case key == "label":
			d.hasNumericLabel = true
		case d.otherNumber == "":
			d.otherNumber = a.Key
		}
	}
}

func (d *Draft) noteAttributes() {
	switch {
	case d.withoutCost == 0:
	case d.file.Options.CostAttribute != "":
		d.NoteMissingAttribute()
	case d.hasNumericLabel:
		d.NoteNumericLabels()
	case d.withCost > 0:
		d.NoteCosts(build.Other, "each edge that has no cost costs 1 (%d in all)", d.withoutCost)
	case d.otherNumber != "":
		d.NoteCosts(build.UnusedNumbers, "each edge costs 1, because its number is called %s, and not cost or weight", scan.Quote(d.otherNumber))
	}
}
