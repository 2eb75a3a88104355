package verify

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A claim is what an answer says, other than that there is no route. "True, 23 SJJ" has all three parts.
type claim struct {
	saysYes bool
	cost    string  // written as [graph.Graph.FormatCost] does, or "" if none is given
	steps   *Answer // nil if no route is given
}

const (
	costWords    = `(?:(?:the )?(?:cheapest |least |minimum |total )?cost(?: is)?[:= ]*)?`
	costNumber   = `([-−]?\d+(?:\.\d+)?)`
	betweenParts = `[\s,;:.!-]`
)

var (
	yesFirst    = regexp.MustCompile(`(?i)^(true|yes|path found|there is a (?:path|route)|reachable|possible|solvable)(?:` + betweenParts + `+|$)`)
	minusLast   = regexp.MustCompile(`[\s,;:.!]-$`)
	costFirst   = regexp.MustCompile(`(?i)^` + costWords + costNumber + `(?::\s+|[\s,;]+|\.?$)`)
	withComma   = regexp.MustCompile(`^\d+,\d\d?$`)
	costInMoves = regexp.MustCompile(`(?i)^(?:(?:the last stone is reached )?in )?(\d+) (?:moves?|jumps|steps)\.?$`)
	costLast    = regexp.MustCompile(`(?i)[\s,;:=(]+` + costWords + costNumber + `\)?$`)
)

// claimOf splits an answer into its parts. A word or a number that the graph has a use for is left to the route.
func (gr *Grader) claimOf(answer Answer) (c claim) {
	if answer.List != nil && len(answer.List) != 1 {
		return claim{steps: &answer}
	}
	whole := strings.TrimSpace(answer.Typed + strings.Join(answer.List, ""))
	rest := whole
	if match := yesFirst.FindStringSubmatch(rest); match != nil && !isOneOf(gr.graph.Moves(), match[1]) && !gr.beginsAtStart(rest) {
		c.saysYes = true
		rest = rest[len(match[0]):]
		// The dash is a sign in "Yes, -5", but not in "Yes - 5" or "Yes-5".
		if minusLast.MatchString(match[0]) && strings.IndexFunc(rest, unicode.IsDigit) == 0 {
			rest = "-" + rest
		}
	}
	c.cost, rest = gr.cutCost(rest)
	switch {
	case rest == whole:
		c.steps = &answer
	case rest != "":
		c.steps = &Answer{Typed: rest, Form: answer.Form}
	}
	return c
}

// cutCost takes a number for a cost if it stands alone, before a route, or before or after moves.
func (gr *Grader) cutCost(text string) (cost, rest string) {
	if gr.areMoves(text) {
		return "", text
	}
	if gr.Ask == AskCost && withComma.MatchString(text) && !gr.beginsAtStart(text) {
		return plainNumber(strings.Replace(text, ",", ".", 1)), ""
	}
	if match := costInMoves.FindStringSubmatch(text); match != nil && !gr.areMoves(text[strings.LastIndex(text, " ")+1:]) {
		return plainNumber(match[1]), ""
	}
	if match := costFirst.FindStringSubmatch(text); match != nil && gr.isCostBefore(match[1], text, text[len(match[0]):]) {
		return plainNumber(match[1]), text[len(match[0]):]
	}
	if match := costLast.FindStringSubmatch(text); match != nil && gr.areMoves(strings.TrimSuffix(text, match[0])) {
		return plainNumber(match[1]), strings.TrimSuffix(text, match[0])
	}
	return "", text
}

// isCostBefore decides for the number with which a text begins, since that may also be a route's first place or a part of it.
func (gr *Grader) isCostBefore(number, text, rest string) bool {
	if !gr.beginsAtStart(text) {
		return rest == "" || strings.IndexFunc(rest, unicode.IsLetter) == 0 || gr.areMoves(rest) || gr.beginsAtStart(rest)
	}
	if rest == "" { // Where the start is a goal, its name alone is a whole route.
		return gr.Ask == AskCost || !gr.graph.IsGoal(graph.Start)
	}
	isWholePlace := splitPlaces(gr.puzzle, text)[0] == number
	return isWholePlace && (gr.areMoves(rest) || gr.beginsAtStart(rest))
}

func (gr *Grader) areMoves(typed string) bool {
	moves := gr.splitMoves(typed)
	return len(moves) > 0 && !slices.ContainsFunc(moves, func(word string) bool { return !isOneOf(gr.graph.Moves(), word) })
}

func (gr *Grader) beginsAtStart(typed string) bool {
	places := splitPlaces(gr.puzzle, typed)
	if len(places) == 0 {
		return false
	}
	vertices, _ := gr.graph.Locate(places[0])
	return slices.Contains(vertices, graph.Start)
}

// plainNumber writes 023.50 as 23.5, and -0 as 0.
func plainNumber(number string) string {
	unsigned := strings.TrimLeft(number, "-−")
	whole, fraction, _ := strings.Cut(unsigned, ".")
	whole = cmp.Or(strings.TrimLeft(whole, "0"), "0")
	plain := strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), ".")
	if unsigned != number && plain != "0" {
		return "-" + plain
	}
	return plain
}
