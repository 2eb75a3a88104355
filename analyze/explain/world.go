package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// worldReasons are the parts of an explanation that differ between Mario's rules.
type worldReasons struct {
	// stuck says why he gets no farther than a vertex.
	stuck func(w *mario.World, g *graph.Graph, v graph.Vertex) string
	// missed says why he does not reach a goal, although he reaches or passes its column.
	missed func(w *mario.World, g *graph.Graph, goal mario.Field) string
}

var reasonsByRules = map[mario.Rules]worldReasons{
	mario.Classic:    {stuckClassic, missedClassic},
	mario.Platformer: {stuckPlatformer, missedPlatformer},
}

func explainWorld(w *mario.World, g *graph.Graph) Impasse {
	reasons := reasonsByRules[w.Rules]
	x, vertices := Farthest(g)
	column := x + 1
	impasse := Impasse{
		Summary:  fmt.Sprintf("Mario gets as far as column %d of %d", column, w.Width()),
		Farthest: vertices,
	}

	// Getting farther would not help with the goals that he has passed.
	passed := slices.DeleteFunc(slices.Clone(w.Goals), func(goal mario.Field) bool { return goal.X > column })
	impasse.Reasons = firstReasons(passed, func(goal mario.Field) string { return reasons.missed(w, g, goal) })
	if 0 < w.GoalColumn && w.GoalColumn <= column {
		reason := fmt.Sprintf("the goals are in column %d, and he starts right of them", w.GoalColumn)
		impasse.Reasons = append(impasse.Reasons, reason)
	}

	if goalAhead := len(passed) < len(w.Goals) || w.GoalColumn > column; goalAhead {
		stuck := firstReasons(vertices, func(v graph.Vertex) string { return reasons.stuck(w, g, v) })
		impasse.Reasons = append(impasse.Reasons, stuck...)
	}
	return impasse
}

func stuckClassic(w *mario.World, g *graph.Graph, v graph.Vertex) string {
	return rulesAgainst(w, g.Name(v), g.Moves())
}

func stuckPlatformer(w *mario.World, g *graph.Graph, v graph.Vertex) string {
	from := g.Name(v)
	reason := rulesAgainst(w, from, []string{"forward"})
	if foothold, found := w.Foothold(fieldOf(g, v).X + 1); found {
		reason += fmt.Sprintf("; the next foothold is %v, and %s", foothold, w.WhyNoEdge(from, foothold.String()))
	}
	return reason
}

// rulesAgainst gives the rule against each of these moves from a vertex.
func rulesAgainst(w *mario.World, from string, moves []string) string {
	var rules []string
	for _, move := range moves {
		if rule := w.WhyNoMove(from, move); rule != "" {
			rules = append(rules, rule)
		}
	}
	return "from " + from + ": " + strings.Join(rules, "; ")
}

func missedClassic(w *mario.World, g *graph.Graph, goal mario.Field) string {
	if goal.X <= w.Start.X {
		return fmt.Sprintf("the goal %v is not right of the start, and every move goes right", goal)
	}
	if !w.Stands(goal) {
		return fmt.Sprintf("the goal %v is in mid-air, and every move ends on a brick", goal)
	}
	inColumnBefore := func(f mario.Field) bool { return f.X == goal.X-1 }
	return whyNotFromNearest(w, g, goal, inColumnBefore)
}

func missedPlatformer(w *mario.World, g *graph.Graph, goal mario.Field) string {
	anywhere := func(mario.Field) bool { return true }
	return whyNotFromNearest(w, g, goal, anywhere)
}

// whyNotFromNearest gives the rule against a move to the goal from the nearest
// eligible vertex, by Manhattan distance.
func whyNotFromNearest(w *mario.World, g *graph.Graph, goal mario.Field, eligible func(mario.Field) bool) string {
	nearest, least := graph.Start, math.MaxInt
	for v := range g.Vertices() {
		f := fieldOf(g, v)
		distance := max(f.X-goal.X, goal.X-f.X) + max(f.Y-goal.Y, goal.Y-f.Y)
		if eligible(f) && distance < least {
			nearest, least = v, distance
		}
	}
	from := g.Name(nearest)
	return fmt.Sprintf("from %s, the nearest to the goal %v: %s", from, goal, w.WhyNoEdge(from, goal.String()))
}

func fieldOf(g *graph.Graph, v graph.Vertex) mario.Field {
	cell := g.Scene().Place(v)
	return mario.Field{X: cell.X + 1, Y: cell.Y + 1}
}
