package answer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/jumpgraph/jumpgraph/graph"
)

// The values that [Request.Ask] may have.
const askRoute, askCost, askVerdict = "route", "cost", "verdict"

// Asks lists them.
var Asks = []string{askRoute, askCost, askVerdict}

// A claim is what an answer says, other than that there is no route. "True, 23 SJJ" has all three parts.
type claim struct {
	saysYes bool
	cost    string // written as [graph.Graph.FormatCost] does, or "" if none is given
	steps   *Steps // nil if no route is given
}

const (
	costWords    = `(?:(?:the )?(?:cheapest |least |minimum |total )?cost(?: is)?[:= ]*)?`
	costNumber   = `(\d+(?:\.\d+)?)`
	betweenParts = `[\s,;:.!-]`
)

var (
	yesFirst    = regexp.MustCompile(`(?i)^(true|yes|path found|there is a (?:path|route)|reachable|possible|solvable)(?:` + betweenParts + `+|$)`)
	costFirst   = regexp.MustCompile(`(?i)^` + costWords + costNumber + `(?::\s+|[\s,;]+|\.?$)`)
	costInMoves = regexp.MustCompile(`(?i)^(?:(?:the last stone is reached )?in )?(\d+) (?:moves?|jumps|steps)\.?$`)
	costLast    = regexp.MustCompile(`(?i)[\s,;:=(]+` + costWords + costNumber + `\)?$`)
)

// claimOf splits an answer into its parts. A word or a number that the graph has a use for is left to the route.
func (t *task) claimOf(g *graph.Graph, answer *Steps) (c claim) {
	if answer.List != nil && len(answer.List) != 1 {
		return claim{steps: answer}
	}
	whole := strings.TrimSpace(answer.Typed + strings.Join(answer.List, ""))
	rest := whole
	if match := yesFirst.FindStringSubmatch(rest); match != nil && !isOneOf(g.Moves(), match[1]) && !t.beginsAtStart(g, rest) {
		c.saysYes = true
		rest = rest[len(match[0]):]
	}
	c.cost, rest = t.cutCost(g, rest)
	switch {
	case rest == whole:
		c.steps = answer
	case rest != "":
		c.steps = &Steps{Typed: rest}
	}
	return c
}

// cutCost takes a number for a cost if it stands alone, before a route, or before or after moves.
func (t *task) cutCost(g *graph.Graph, text string) (cost, rest string) {
	if t.areMoves(g, text) {
		return "", text
	}
	if match := costInMoves.FindStringSubmatch(text); match != nil && !t.areMoves(g, text[strings.LastIndex(text, " ")+1:]) {
		return plainNumber(match[1]), ""
	}
	if match := costFirst.FindStringSubmatch(text); match != nil && t.isCostBefore(g, match[1], text, text[len(match[0]):]) {
		return plainNumber(match[1]), text[len(match[0]):]
	}
	if match := costLast.FindStringSubmatch(text); match != nil && t.areMoves(g, strings.TrimSuffix(text, match[0])) {
		return plainNumber(match[1]), strings.TrimSuffix(text, match[0])
	}
	return "", text
}

// isCostBefore decides for the number with which a text begins, since that may also be a route's first place or a part of it.
func (t *task) isCostBefore(g *graph.Graph, number, text, rest string) bool {
	if !t.beginsAtStart(g, text) {
		return rest == "" || strings.IndexFunc(rest, unicode.IsLetter) == 0 || t.areMoves(g, rest) || t.beginsAtStart(g, rest)
	}
	if rest == "" { // Where the start is a goal, its name alone is a whole route.
		return t.Ask == askCost || !g.IsGoal(graph.Start)
	}
	isWholePlace := splitPlaces(t.puzzle.CheckPlace, text)[0] == number
	return isWholePlace && (t.areMoves(g, rest) || t.beginsAtStart(g, rest))
}

func (t *task) areMoves(g *graph.Graph, typed string) bool {
	moves := t.splitMoves(g, typed)
	return len(moves) > 0 && !slices.ContainsFunc(moves, func(word string) bool { return !isOneOf(g.Moves(), word) })
}

func (t *task) beginsAtStart(g *graph.Graph, typed string) bool {
	places := splitPlaces(t.puzzle.CheckPlace, typed)
	if len(places) == 0 {
		return false
	}
	vertices, _ := g.Locate(places[0])
	return slices.Contains(vertices, graph.Start)
}

// plainNumber writes 023.50 as 23.5.
func plainNumber(number string) string {
	whole, fraction, _ := strings.Cut(number, ".")
	whole = cmp.Or(strings.TrimLeft(whole, "0"), "0")
	return strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), ".")
}
