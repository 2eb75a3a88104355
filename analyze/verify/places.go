package verify

import (
	"regexp"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

var (
	arrow          = regexp.MustCompile(`[-–—=]*>|[→⇒⟶➔]`)
	plainArrows    = strings.NewReplacer("->", " ", "→", " ")
	numberPair     = regexp.MustCompile(`\((\d+), *(\d+)\)`)
	dashAfterDigit = regexp.MustCompile(`(\d) ?- ?`)
	// A place is in quotes, in round brackets, or bare. Commas may be part of a bare one, or not.
	placeWithCommas    = regexp.MustCompile(`"[^"]*"|\([^)]*\)|[^\s;,"]+(,[^\s;,"]+)*`)
	placeWithoutCommas = regexp.MustCompile(`"[^"]*"|[^\s;,"()\[\]]+`)
)

// countPlaces counts the names that are places of the puzzle.
func countPlaces(puzzle build.Places, names []string) (count int) {
	for _, name := range names {
		if puzzle.CheckPlace(name) == nil {
			count++
		}
	}
	return count
}

// splitPlaces reads a list of places as people write it. The comma in "1,2" is part of a field's name,
// but those in "0,1,3" separate stones, and a name may hold an arrow. Only the puzzle can
// tell which is meant, so this takes the first reading that makes places of all.
func splitPlaces(puzzle build.Places, text string) []string {
	split := func(place *regexp.Regexp, text string) []string {
		return words.Map(place.FindAllString(text, -1), func(match string) string { return strings.Trim(match, `"`) })
	}
	allArePlaces := func(names []string) bool { return len(names) > 0 && countPlaces(puzzle, names) == len(names) }
	// Between arrows or semicolons, a field may be written "1, 2".
	between := words.Map(strings.Split(arrow.ReplaceAllString(text, ";"), ";"), strings.TrimSpace)
	if len(between) > 1 && allArePlaces(between) {
		return between
	}
	if bySpaces := strings.Fields(text); !strings.ContainsAny(text, `"()`) && allArePlaces(bySpaces) {
		return bySpaces
	}
	plain, bare := plainArrows.Replace(text), withoutListSigns(text)
	withCommas, withoutCommas := split(placeWithCommas, bare), split(placeWithoutCommas, bare)
	for _, names := range [][]string{
		split(placeWithCommas, plain), withCommas,
		split(placeWithCommas, numberPair.ReplaceAllString(bare, " $1:$2 ")), // That is a river's stone and jump.
		split(placeWithoutCommas, plain), withoutCommas,
		split(placeWithoutCommas, dashAfterDigit.ReplaceAllString(bare, "$1 ")),
	} {
		if allArePlaces(names) {
			return names
		}
	}
	if countPlaces(puzzle, withoutCommas) > 0 {
		return withoutCommas
	}
	return withCommas
}

// withoutListSigns drops the arrows of a list, and the square brackets of a printed one.
func withoutListSigns(text string) string {
	bare := strings.TrimSpace(arrow.ReplaceAllString(text, " "))
	if !strings.HasPrefix(bare, "[") || !strings.HasSuffix(bare, "]") {
		return bare
	}
	return strings.NewReplacer("[", "(", "]", ")", "'", `"`).Replace(bare[1 : len(bare)-1])
}

// SplitPair reads a line that should name two places. Their names may have spaces, if something else separates the two.
func SplitPair(puzzle build.Places, text string) []string {
	places := splitPlaces(puzzle, text)
	for _, separator := range []string{"\t", ";", ",", "->"} {
		from, to, _ := strings.Cut(text, separator)
		halves := []string{strings.TrimSpace(from), strings.TrimSpace(to)}
		if len(places) != 2 && to != "" && countPlaces(puzzle, halves) == 2 {
			return halves
		}
	}
	return places
}
