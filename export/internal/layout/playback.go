package layout

import (
	"errors"
	"fmt"
	"iter"
	"slices"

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

// String returns the status as a legend and a style name it.
func (s Status) String() string {
	return [...]string{Unseen: "not seen", Waiting: "waiting", Current: "current", Done: "done"}[s]
}

// A Progress is all that a search knows of a vertex at one step.
type Progress struct {
	Status   Status
	Distance string
	Edge     *graph.Edge // in the search tree
}

func (o Options) checkTrace(g *graph.Graph) error {
	if o.Trace == nil {
		return nil
	}
	last := len(o.Trace.Steps) - 1
	switch {
	case o.PuzzleOnly:
		return errors.New("the puzzle alone cannot show a search")
	case last < 0 || slices.ContainsFunc(o.Trace.Steps, func(s graph.Step) bool { return !isStepIn(g, s) }):
		return errors.New("the trace belongs to another graph")
	case o.Trace.Route != nil && !isStepIn(g, graph.Step{Frontier: o.Trace.Route.Vertices}):
		return errors.New("the trace's route belongs to another graph")
	case o.Steps != nil && (o.Steps[0] < 0 || o.Steps[0] > min(o.Steps[1], last)):
		return fmt.Errorf("no step lies in %d..%d; the steps are 0..%d", o.Steps[0], o.Steps[1], last)
	}
	return nil
}

func isStepIn(g *graph.Graph, step graph.Step) bool {
	foreign := func(v graph.Vertex) bool { return v < 0 || int(v) >= g.Order() }
	return (step.Took == graph.NoVertex || !foreign(step.Took)) &&
		!slices.ContainsFunc(step.Frontier, foreign) &&
		!slices.ContainsFunc(step.Updated, func(u graph.Update) bool { return foreign(u.Vertex) })
}

// StepRange returns the first and the last step to show.
func (o Options) StepRange() (first, last int) {
	last = len(o.Trace.Steps) - 1
	if o.Steps == nil {
		return 0, last
	}
	return o.Steps[0], min(o.Steps[1], last)
}

// StepCount says where in the whole trace a step is, as in "Step 3 of 25".
func (w *View) StepCount(number int) string {
	return fmt.Sprintf("Step %d of %d", number, len(w.Trace.Steps)-1)
}

// CheckSteps refuses more steps than this, not counting the first.
func (o Options) CheckSteps(most int) error {
	if o.Trace == nil {
		return nil
	}
	if first, last := o.StepRange(); last-first > most {
		return fmt.Errorf("%w: it has %d, and the limit is %d", ErrTooManySteps, last-first, most)
	}
	return nil
}

// FoundEdges returns the edges of the route that the search finds, if its last step is shown.
func (w *View) FoundEdges() iter.Seq[graph.Edge] {
	if _, last := w.StepRange(); last < len(w.Trace.Steps)-1 {
		return w.edgesOf(nil)
	}
	return w.edgesOf(w.Trace.Route)
}

// Play returns the number of each step to show, with the progress of every vertex after it.
// The slice is used again for the next step.
func (w *View) Play() iter.Seq2[int, []Progress] {
	return func(yield func(int, []Progress) bool) {
		progress := make([]Progress, w.Graph.Order())
		first, last := w.StepRange()
		before := graph.Step{Took: graph.NoVertex}
		for number, step := range w.Trace.Steps[:last+1] {
			advance(progress, before, step)
			before = step
			if number >= first && !yield(number, progress) {
				return
			}
		}
	}
}

func advance(progress []Progress, before, step graph.Step) {
	// What was waiting and is no longer has been taken, or has been left behind by a recursion.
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
	if step.Took == graph.NoVertex {
		return
	}
	took := &progress[step.Took]
	took.Status = Current
	if took.Distance == "" {
		took.Distance = "∞"
	}
}
