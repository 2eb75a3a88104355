package explain

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

func whyWorld(w *mario.World, g *graph.Graph) Impasse {
	x, vertices := Farthest(g)
	column := x + 1
	impasse := Impasse{Summary: fmt.Sprintf("Mario gets as far as column %d of %d", column, w.Width()), Farthest: vertices}

	// A goal that lies no farther than that was passed by, which has reasons of its own.
	passed := slices.DeleteFunc(slices.Clone(w.Goals), func(goal mario.Field) bool { return goal.X > column })
	impasse.Reasons = each(passed, func(goal mario.Field) string { return whyMissed(w, g, goal) })
	if 0 < w.GoalColumn && w.GoalColumn <= column {
		impasse.Reasons = append(impasse.Reasons, fmt.Sprintf("the goals are in column %d, and he starts right of them", w.GoalColumn))
	}
	if len(passed) == len(w.Goals) && w.GoalColumn <= column {
		return impasse
	}

	impasse.Reasons = append(impasse.Reasons, each(vertices, func(v graph.Vertex) string {
		if w.Rules == mario.Classic {
			return stuck(w, g.Name(v), g.Moves())
		}
		reason := stuck(w, g.Name(v), []string{"forward"})
		if foothold, found := w.Foothold(column + 1); found {
			reason += fmt.Sprintf("; the next foothold is %v, and %s", foothold, w.WhyNoEdge(g.Name(v), foothold.String()))
		}
		return reason
	})...)
	return impasse
}

func fieldOf(g *graph.Graph, v graph.Vertex) mario.Field {
	cell := g.Scene().Place(v)
	return mario.Field{X: cell.X + 1, Y: cell.Y + 1}
}

func whyMissed(w *mario.World, g *graph.Graph, goal mario.Field) string {
	if w.Rules == mario.Classic && goal.X <= w.Start.X {
		return fmt.Sprintf("the goal %v is not right of the start, and every move goes right", goal)
	}
	if w.Rules == mario.Classic && !w.Stands(goal) {
		return fmt.Sprintf("the goal %v is in mid-air, and every move ends on a brick", goal)
	}
	// The nearest vertex, which under the classic rules is one in the column before.
	nearest, least := graph.Start, -1
	for v := range g.Vertices() {
		f := fieldOf(g, v)
		distance := max(f.X-goal.X, goal.X-f.X) + max(f.Y-goal.Y, goal.Y-f.Y)
		if (w.Rules != mario.Classic || f.X == goal.X-1) && (least < 0 || distance < least) {
			nearest, least = v, distance
		}
	}
	return fmt.Sprintf("from %s, the nearest to the goal %v: %s", g.Name(nearest), goal, w.WhyNoEdge(g.Name(nearest), goal.String()))
}
