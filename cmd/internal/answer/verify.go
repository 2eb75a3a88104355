package answer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verify"
	"github.com/jumpgraph/jumpgraph/graph"
)

var verifyVerb = &Verb{
	Name:       "verify",
	ReadsInput: true,
	keys:       []string{"moves", "route", "graph_text", "any_route"},
	prepare:    prepareVerify,
}

func prepareVerify(q *Question) (solver, error) {
	r := &q.request
	err := atMostOne(map[string]bool{"--moves": r.Moves != nil, "--route": r.Route != nil, "--graph": r.Graph != nil})
	switch {
	case err != nil:
		return nil, err
	case r.Graph != nil:
		return prepareGraphMark(q)
	case r.Moves == nil && r.Route == nil:
		return nil, errors.New("give --moves, --route or --graph")
	}
	return markRoute, nil
}

// A RouteMark tells how far an answer of moves or places holds.
type RouteMark struct {
	header
	Legal       bool         `json:"legal"`
	ReachesGoal bool         `json:"reaches_goal"`
	Cost        *json.Number `json:"cost"` // nil if a step is illegal
	Optimal     bool         `json:"optimal"`
	Cheapest    *json.Number `json:"cheapest"` // nil if there is no route
	// Step is the first illegal one, and Rule is what it breaks. Both are nil if all are legal.
	Step *int    `json:"step"`
	Rule *string `json:"rule"`
	// End names the vertex to which the legal steps lead.
	End string `json:"-"`
	// Excess is how much more than the cheapest they cost.
	Excess string `json:"-"`

	anyRoute bool
}

func markRoute(ctx context.Context, t *task) (Result, error) {
	solution, err := t.solution(ctx)
	if err != nil {
		return nil, err
	}
	g := solution.Graph
	walk, err := t.follow(g)
	if err != nil {
		return nil, err
	}

	mark := &RouteMark{header: t.header(), Legal: walk.Step == 0, End: g.Name(walk.End), anyRoute: t.AnyRoute}
	if mark.Legal {
		mark.ReachesGoal = g.IsGoal(walk.End)
		mark.Cost = costField(g, walk.Cost)
	} else {
		mark.Step = &walk.Step
		mark.Rule = &walk.Rule
	}
	if best := solution.Route; best != nil {
		mark.Cheapest = costField(g, best.Cost)
		mark.Excess = g.FormatCost(walk.Cost - best.Cost)
		mark.Optimal = mark.ReachesGoal && walk.Cost == best.Cost
	}
	return mark, nil
}

// follow walks the request's moves or route through the graph.
func (t *task) follow(g *graph.Graph) (verify.Walk, error) {
	switch {
	case t.Route != nil && t.Route.List != nil:
		return verify.Route(t.puzzle, g, t.Route.List)
	case t.Route != nil:
		return verify.Route(t.puzzle, g, splitPlaces(t.puzzle.CheckPlace, t.Route.Typed))
	case t.Moves.List != nil:
		return verify.Moves(t.puzzle, g, t.Moves.List)
	}
	moves := strings.FieldsFunc(t.Moves.Typed, func(r rune) bool { return strings.ContainsRune(",; \t\n", r) })
	if t.kind.Initials {
		moves = expandInitials(moves, g.Moves())
	}
	return verify.Moves(t.puzzle, g, moves)
}

// expandInitials turns words such as SJJ into the names of their moves.
func expandInitials(typed, names []string) (moves []string) {
	initials := ""
	nameOf := map[rune]string{}
	for _, name := range names {
		initials += name[:1]
		nameOf[rune(name[0])] = name
	}
	for _, word := range typed {
		lower := strings.ToLower(word)
		// A word that is neither all capitals nor all initials is meant as a name, even if it is misspelt.
		isName := slices.Contains(names, lower) || word != strings.ToUpper(word) && strings.Trim(lower, initials) != ""
		if isName {
			moves = append(moves, word)
			continue
		}
		for _, letter := range word {
			moves = append(moves, cmp.Or(nameOf[unicode.ToLower(letter)], string(letter)))
		}
	}
	return moves
}

// IsNo implements [Result].
func (m *RouteMark) IsNo() bool {
	if m.anyRoute {
		return !m.ReachesGoal
	}
	return !m.Optimal
}

// Write implements [Result].
func (m *RouteMark) Write(w io.Writer) error { return writeJSONLine(w, m) }
