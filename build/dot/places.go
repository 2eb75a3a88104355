package dot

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
func (t *nodeTable) find(place string) (graph.Vertex, error) {
	found, err := t.locate(place)
	if err != nil {
		return 0, err
	}
	return found[0], nil
}

// locate serves [graph.Graph.Locate]. It returns one node, or an error with all the candidates.
func (t *nodeTable) locate(place string) ([]graph.Vertex, error) {
	byID, byName := t.withID(place), t.withName(place)
	// A node may really be called id:7, so a prefix counts only where the whole text fits none.
	if byID == nil && byName == nil {
		if id, hasPrefix := strings.CutPrefix(place, idPrefix); hasPrefix {
			byID = t.withID(id)
		}
		if name, hasPrefix := strings.CutPrefix(place, namePrefix); hasPrefix {
			byName = t.withName(name)
		}
	}
	others := slices.DeleteFunc(slices.Clone(byName), func(v graph.Vertex) bool { return slices.Contains(byID, v) })
	found := slices.Concat(byID, others)
	switch {
	case len(found) == 0:
		return nil, fmt.Errorf("no node is named %s", scan.Quote(place))
	case len(found) == 1:
		return found, nil
	case byID == nil:
		return found, fmt.Errorf("%d nodes have the label %s, such as %s and %s; give the ID of one",
			len(found), scan.Quote(strings.TrimPrefix(place, namePrefix)), scan.Quote(t.placeOf(found[0])), scan.Quote(t.placeOf(found[1])))
	}
	second := namePrefix + place
	if len(byName) > 1 {
		second = t.placeOf(others[0])
	}
	return found, fmt.Errorf("%s is the ID of one node, and the name or label of the node with the ID %s; write %s for the first, or %s for the second",
		scan.Quote(place), scan.Quote(t.name(others[0])), idPrefix+place, second)
}

func (t *nodeTable) withID(id string) []graph.Vertex {
	if number, known := t.nodes.find(id); known {
		return []graph.Vertex{graph.Vertex(number)}
	}
	return nil
}

func (t *nodeTable) withName(name string) []graph.Vertex {
	if t.byAlias == nil {
		return nil
	}
	return t.byAlias()[name]
}

// placeOf returns a node's ID, with the prefix if another node goes by that text too.
func (t *nodeTable) placeOf(v graph.Vertex) string {
	if slices.ContainsFunc(t.withName(t.name(v)), func(other graph.Vertex) bool { return other != v }) {
		return idPrefix + t.name(v)
	}
	return t.name(v)
}

// indexAliases takes a label both as it is written and as it is shown.
func (t *nodeTable) indexAliases() map[string][]graph.Vertex {
	byAlias := map[string][]graph.Vertex{}
	for v := range graph.Vertex(t.order()) {
		aliases := []string{t.attribute(v, labelAttribute), t.writtenLabel(v), t.alias(v)}
		for i, alias := range aliases {
			if alias != "" && !slices.Contains(aliases[:i], alias) {
				byAlias[alias] = append(byAlias[alias], v)
			}
		}
	}
	return byAlias
}
