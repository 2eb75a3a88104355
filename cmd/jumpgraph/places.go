package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

var (
	arrows = strings.NewReplacer("->", " ", "→", " ")
	// A place is in quotes, in round brackets, or bare. Commas may be part of a bare one, or not.
	placeWithCommas    = regexp.MustCompile(`"[^"]*"|\([^)]*\)|[^\s;,"]+(,[^\s;,"]+)*`)
	placeWithoutCommas = regexp.MustCompile(`"[^"]*"|[^\s;,"()\[\]]+`)
)

func isPlace(g *graph.Graph, place string) bool {
	_, err := g.Locate(place)
	return err == nil
}

// splitPlaces reads a list of places as people write it. A comma is part of a
// name in 1,2 but parts two in 0,1,3, and only the puzzle can tell which is meant.
func splitPlaces(g *graph.Graph, text string) []string {
	allArePlaces := func(places []string) bool {
		return !slices.ContainsFunc(places, func(place string) bool { return !isPlace(g, place) })
	}
	if places := strings.Fields(text); !strings.ContainsAny(text, `"()`) && allArePlaces(places) {
		return places
	}
	split := func(place *regexp.Regexp) []string {
		return wordEach(place.FindAllString(arrows.Replace(text), -1), func(word string) string { return strings.Trim(word, `"`) })
	}
	places := split(placeWithCommas)
	if other := split(placeWithoutCommas); !allArePlaces(places) && slices.ContainsFunc(other, func(place string) bool { return isPlace(g, place) }) {
		return other
	}
	return places
}
