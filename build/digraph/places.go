package digraph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These prefixes say whether a place is a node's ID, or its label or attribute name.
const idPrefix, namePrefix = "id:", "name:"

// find returns the one node that a place stands for.
func (d *Digraph) find(place string) (graph.Vertex, error) {
	found, err := d.locate(place)
	if err != nil {
		return 0, err
	}
	return found[0], nil
}

// locate serves [graph.Graph.Locate]. It returns one node, or an error with all the candidates.
func (d *Digraph) locate(place string) ([]graph.Vertex, error) {
	byID, byName := d.withID(place), d.withName(place)
	// A node may really be called id:7, so a prefix counts only where the whole text fits none.
	if byID == nil && byName == nil {
		if id, hasPrefix := strings.CutPrefix(place, idPrefix); hasPrefix {
			byID = d.withID(id)
		}
		if name, hasPrefix := strings.CutPrefix(place, namePrefix); hasPrefix {
			byName = d.withName(name)
		}
	}
	others := slices.DeleteFunc(slices.Clone(byName), func(v graph.Vertex) bool { return slices.Contains(byID, v) })
	found := slices.Concat(byID, others)
	switch {
	case len(found) == 0:
		return d.locateByShortName(place)
	case len(found) == 1:
		return found, nil
	case byID == nil:
		return found, fmt.Errorf("%d nodes have the label %s, such as %s and %s; give the ID of one",
			len(found), scan.Quote(strings.TrimPrefix(place, namePrefix)), scan.Quote(d.placeOf(found[0])), scan.Quote(d.placeOf(found[1])))
	}
	second := namePrefix + place
	if len(byName) > 1 {
		second = d.placeOf(others[0])
	}
	return found, fmt.Errorf("%s is the ID of one node, and the name or label of the node with the ID %s; write %s for the first, or %s for the second",
		scan.Quote(place), scan.Quote(d.name(others[0])), idPrefix+place, second)
}

func (d *Digraph) locateByShortName(place string) (found []graph.Vertex, err error) {
	if d.byShortName != nil && place != "" {
		found = slices.Clone(d.byShortName()[place])
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("no node is named %s", scan.Quote(place))
	case 1:
		return found, nil
	}
	return found, fmt.Errorf("%d nodes have the line %s, such as %s and %s; give the ID of one",
		len(found), scan.Quote(place), scan.Quote(d.placeOf(found[0])), scan.Quote(d.placeOf(found[1])))
}

func (d *Digraph) withID(id string) []graph.Vertex {
	if v, known := d.table.Names.Find(id); known {
		return []graph.Vertex{v}
	}
	return nil
}

func (d *Digraph) withName(name string) []graph.Vertex {
	if d.byAlias == nil || name == "" { // A digraph without a start asks for "", and needs no index for that.
		return nil
	}
	return d.byAlias()[name]
}

// placeOf returns a node's ID, with the prefix if another node goes by that text too.
func (d *Digraph) placeOf(v graph.Vertex) string {
	if slices.ContainsFunc(d.withName(d.name(v)), func(other graph.Vertex) bool { return other != v }) {
		return idPrefix + d.name(v)
	}
	return d.name(v)
}

// aliases has a label both as it is written and as it is shown.
func (d *Digraph) aliases(v graph.Vertex) []string {
	details := d.table.Details
	return []string{details.WrittenLabel(v), details.Label(v), details.Alias(v)}
}

// indexBy lists for each text the nodes that have it.
func (d *Digraph) indexBy(textsOf func(graph.Vertex) []string) map[string][]graph.Vertex {
	index := map[string][]graph.Vertex{}
	for v := range graph.Vertex(d.table.Details.Nodes()) {
		for _, text := range textsOf(v) {
			if text == "" {
				continue
			}
			if nodes := index[text]; nodes == nil || nodes[len(nodes)-1] != v {
				index[text] = append(nodes, v)
			}
		}
	}
	return index
}
