package answer

import (
	"fmt"
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Verdict is a solution in words. Brief is for programs and online judges, and never changes.
type Verdict struct{ Brief, Full string }

// unknownMoves stands for the number of moves where no route was listed.
const unknownMoves = -1

var noPath = Verdict{"No path", "No path"}

func pathVerdict(reachable bool, cost string, moves int) Verdict {
	if !reachable {
		return noPath
	}
	if moves == unknownMoves {
		return Verdict{"Path found", "Path found"}
	}
	return Verdict{"Path found", "Path found: " + words.Count(moves, "move") + atCost(cost, moves)}
}

// atCost mentions a cost only if it says more than the number of moves does.
func atCost(cost string, moves int) string {
	if cost == strconv.Itoa(moves) {
		return ""
	}
	return ", at a cost of " + cost
}

// verdict puts a route into words, or that there is none if it is nil.
func (t *task) verdict(g *graph.Graph, route *graph.Route) Verdict {
	verdict := t.kind.verdict(false, "", 0)
	if route != nil {
		verdict = t.kind.verdict(true, g.FormatCost(route.Cost), len(route.Moves))
	}
	if t.Via != nil {
		verdict.Full += fmt.Sprintf(" (through %s)", *t.Via)
	}
	return verdict
}
