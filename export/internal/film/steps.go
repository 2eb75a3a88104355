package film

import (
	"errors"
	"fmt"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

// ErrTooManySteps is wrapped by the error for a trace beyond the limit of its format.
var ErrTooManySteps = errors.New("the search has too many steps to draw")

// A Status is how far a search has got with a vertex.
type Status uint8

const (
	Unseen Status = iota
	Waiting
	Current
	Done
)

// String returns the name of the status in a legend and in a style.
func (s Status) String() string {
	return [...]string{Unseen: "not seen", Waiting: "waiting", Current: "current", Done: "done"}[s]
}

// A Progress is all that a search knows of a vertex at one step.
type Progress struct {
	Status   Status
	Distance string
	Edge     *graph.Edge // in the search tree
}

// stepRange returns the first and the last step to show.
func stepRange(view *layout.View) (first, last int) {
	last = len(view.Trace.Steps) - 1
	if view.Steps == nil {
		return 0, last
	}
	return view.Steps[0], min(view.Steps[1], last)
}

// numbersMean says what the numbers in the vertices are.
func numbersMean(trace *graph.Trace) string {
	if trace.HasTimes() {
		return "times of discovery/finish"
	}
	return trace.Distance
}

// CheckSteps returns an error if the view shows more steps than this, not counting the first.
func CheckSteps(view *layout.View, most int) error {
	if view.Trace == nil {
		return nil
	}
	if first, last := stepRange(view); last-first > most {
		return fmt.Errorf("%w: it has %d, and the limit is %d", ErrTooManySteps, last-first, most)
	}
	return nil
}

// FoundRoute returns the route that the search finds, or nil unless the view shows the last step.
func FoundRoute(view *layout.View) *graph.Route {
	if _, last := stepRange(view); last < len(view.Trace.Steps)-1 {
		return nil
	}
	return view.Trace.Route
}

// Replay calls show for each step in the view, with the progress of every vertex after it.
// The slice is used again for the next step.
func Replay(view *layout.View, show func(step int, progress []Progress)) {
	progress := make([]Progress, view.Graph.Order())
	first, last := stepRange(view)
	before := graph.Step{Took: graph.NoVertex}
	for number, step := range view.Trace.Steps[:last+1] {
		advance(progress, before, step)
		before = step
		if number >= first {
			show(number, progress)
		}
	}
}

func advance(progress []Progress, before, step graph.Step) {
	// A vertex that leaves the frontier is done. The search has taken it, or has returned from it.
	for _, v := range before.Frontier {
		progress[v].Status = Done
	}
	if before.Took != graph.NoVertex {
		progress[before.Took].Status = Done
	}
	for _, v := range step.Frontier {
		progress[v].Status = Waiting
	}
	for _, update := range step.Updated {
		progress[update.Vertex].Distance = update.Distance
		progress[update.Vertex].Edge = update.Edge
	}
	for _, time := range step.Times { // They say more than the depth does.
		progress[time.Vertex].Distance = time.String()
	}
	if step.Took == graph.NoVertex {
		return
	}
	took := &progress[step.Took]
	took.Status = Current
	if took.Distance == "" {
		took.Distance = "∞"
	}
}
