package dot

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// attributes are the ones that this package reads from a node or an edge. Many edges
// may point to one value, so it is copied before a change.
type attributes struct {
	costs            [2]string // by the walker's costKeys
	kind, label, key string
	start, goal      bool
	arrowAtTail      bool // drawn with an arrowhead at its tail
}

// with returns base after these assignments.
func (w *walker) with(base *attributes, assignments []*ast.Attr) *attributes {
	changed := *base
	for _, a := range assignments {
		key := unquote(a.Key)
		value := unquote(a.Val)
		if i := slices.Index(w.costKeys, key); i >= 0 {
			changed.costs[i] = strings.TrimSpace(value)
		}
		switch key {
		case "kind":
			changed.kind = value
		case "label":
			changed.label = value
		case "key":
			changed.key = value
		case "start":
			changed.start = isTrue(value)
		case "dir":
			changed.arrowAtTail = value == "back" || value == "both"
		case "goal":
			changed.goal = isTrue(value)
		}
	}
	if changed == *base {
		return base
	}
	return new(changed)
}

// isTrue reads a boolean as Graphviz does.
func isTrue(value string) bool {
	number, _ := strconv.Atoi(value)
	return number != 0 || strings.EqualFold(value, "true") || strings.EqualFold(value, "yes")
}

var isNumber = regexp.MustCompile(`^\s*-?(\d+\.?\d*|\.\d+)\s*$`).MatchString

// finish turns the attributes that the walk gathered into marks, costs and kinds.
func (w *walker) finish() (err error) {
	d := w.digraph
	if len(d.names) == 0 {
		return w.src.errorAt(w.offset, "this graph has no nodes")
	}
	for node, attrs := range w.nodes {
		if attrs.start && d.Start != "" {
			return w.src.errorAt(w.offset, "both %s and %s have start=true; keep one", scan.Quote(d.Start), scan.Quote(d.names[node]))
		}
		if attrs.start {
			d.Start = d.names[node]
			d.markedStart = d.names[node]
		}
		if attrs.goal {
			d.Goals = append(d.Goals, d.names[node])
		}
	}
	d.hasGoal = isTrue(w.graph["has_goal"])
	if !w.options.IgnoreCosts {
		d.startCost, err = w.parseCost("start_cost", cmp.Or(w.graph["start_cost"], "0"))
		if err != nil {
			return err
		}
	}

	d.out = make([][]arc, len(d.names))
	for _, e := range w.edges {
		a := arc{to: e.to, cost: 1}
		if i := slices.IndexFunc(e.attrs.costs[:], func(cost string) bool { return cost != "" }); i >= 0 {
			a.cost, err = w.parseCost(w.costKeys[i], e.attrs.costs[i])
			if err != nil {
				return err
			}
		}
		a.kind, err = w.kind(cmp.Or(e.attrs.kind, "edge"))
		if err != nil {
			return err
		}
		d.out[e.from] = append(d.out[e.from], a)
	}
	w.takeNotes()
	return nil
}

func (w *walker) parseCost(key, value string) (int64, error) {
	whole, fraction, _ := strings.Cut(value, ".")
	cost, err := strconv.ParseInt(whole, 10, 64)
	fault := "is larger than the limit of 2^63-1"
	switch {
	case err == nil && cost >= 0 && strings.Trim(fraction, "0") == "":
		return cost, nil
	case !isNumber(value):
		fault = "is not a whole number"
	case value[0] == '-':
		fault = "is negative; costs start at 0"
	case strings.Trim(fraction, "0") != "" || whole == "":
		fault = "is a fraction; scale the costs to whole numbers"
	}
	return 0, w.src.errorAt(w.src.findAttribute(w.offset, key, value), "the %s %s %s", key, scan.Quote(value), fault)
}

func (w *walker) kind(name string) (graph.Move, error) {
	d := w.digraph
	i := slices.Index(d.kinds, name)
	if i < 0 {
		i = len(d.kinds)
		d.kinds = append(d.kinds, name)
	}
	if i > math.MaxUint8 {
		offset := w.src.findAttribute(w.offset, "kind", name)
		return 0, w.src.errorAt(offset, "the edges are of more than the limit of %d kinds", math.MaxUint8+1)
	}
	return graph.Move(i), nil
}
