package kind

import (
	"strconv"

	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Verdict is a solution in words.
type Verdict struct {
	// Brief is for programs and online judges, and never changes.
	Brief string
	// Full is for people.
	Full string
}

// UnknownMoves stands for the number of moves where no route was listed.
const UnknownMoves = -1

// A Worder has its own words for a verdict.
type Worder interface {
	Verdict(reachable bool, cost string, moves int) Verdict
}

var noPath = Verdict{"No path", "No path"}

// VerdictOf puts a solution into a kind's words. moves may be [UnknownMoves].
func VerdictOf(k Kind, reachable bool, cost string, moves int) Verdict {
	if worder, ok := k.(Worder); ok {
		return worder.Verdict(reachable, cost, moves)
	}
	switch {
	case !reachable:
		return noPath
	case moves == UnknownMoves:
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
