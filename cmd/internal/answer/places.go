package answer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/words"
	"github.com/jumpgraph/jumpgraph/graph"
)

// locate returns the vertices at the place that a flag names.
func locate(g *graph.Graph, flag string, place Text) ([]graph.Vertex, error) {
	vertices, err := g.Locate(string(place))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return vertices, nil
}

// vertexNamed is for a place from which a search begins, and which must therefore be one vertex.
func (t *task) vertexNamed(g *graph.Graph, place string) (graph.Vertex, error) {
	found, err := g.Locate(place)
	switch {
	case err != nil:
		return 0, err
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return 0, fmt.Errorf("%s is several vertices; name one of %s", place, words.Vertices(g, found))
	}
	advice := "--list shows those that it does"
	if slices.Contains(t.kind.inputKeys, "start") {
		advice = "to begin there, give --start " + place
	}
	return 0, fmt.Errorf("%s is no vertex, since the start does not reach it; %s", place, advice)
}

var (
	arrows = strings.NewReplacer("->", " ", "→", " ")
	// A place is in quotes, in round brackets, or bare. Commas may be part of a bare one, or not.
	placeWithCommas    = regexp.MustCompile(`"[^"]*"|\([^)]*\)|[^\s;,"]+(,[^\s;,"]+)*`)
	placeWithoutCommas = regexp.MustCompile(`"[^"]*"|[^\s;,"()\[\]]+`)
)

// countPlaces counts the names that are places of the puzzle.
func countPlaces(g *graph.Graph, names []string) (count int) {
	for _, name := range names {
		if _, err := g.Locate(name); err == nil {
			count++
		}
	}
	return count
}

// splitPlaces reads a list of places as people write it. The comma in "1,2" is part of
// a field's name, but those in "0,1,3" separate stones. Only the puzzle can tell which
// is meant, so this tries both.
func splitPlaces(g *graph.Graph, text string) []string {
	bySpaces := strings.Fields(text)
	if !strings.ContainsAny(text, `"()`) && countPlaces(g, bySpaces) == len(bySpaces) {
		return bySpaces
	}
	split := func(place *regexp.Regexp) []string {
		matches := place.FindAllString(arrows.Replace(text), -1)
		return words.Map(matches, func(match string) string { return strings.Trim(match, `"`) })
	}
	withCommas, withoutCommas := split(placeWithCommas), split(placeWithoutCommas)
	if countPlaces(g, withCommas) < len(withCommas) && countPlaces(g, withoutCommas) > 0 {
		return withoutCommas
	}
	return withCommas
}
