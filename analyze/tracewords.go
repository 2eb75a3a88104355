package analyze

import (
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// These make the sentences of a trace.

// name is what a picture shows in the vertex. It is cut short, so that a sentence fits on a slide.
func (t *tracer) name(v graph.Vertex) string { return words.Shorten(t.g.Label(v), 40) }

// formatTotal must not be given a total that is too large.
func (t *tracer) formatTotal(total Total) string { return t.g.FormatCost(int64(total)) }

// inWords joins the first few items with commas and "and".
func inWords(items []string) string {
	const most = 4
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most-1], ", "), len(items)-most+1)
	}
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func (t *tracer) sayQueuedStart() string {
	return fmt.Sprintf("Put the start, %s, in the queue, at distance %s.", t.name(graph.Start), t.updated[0].Distance)
}

func (t *tracer) sayTaken(v graph.Vertex) string { return "Take " + t.name(v) + " from the queue" }

func (t *tracer) sayQueued(v graph.Vertex) string {
	switch {
	case t.g.OutDegree(v) == 0:
		return t.sayTaken(v) + ". No move leaves it."
	case t.updated == nil:
		return t.sayTaken(v) + ". All that it leads to has been seen."
	}
	var names []string
	for _, update := range t.updated {
		names = append(names, t.name(update.Vertex))
	}
	return fmt.Sprintf("%s and add %s, at distance %s.", t.sayTaken(v), inWords(names), t.updated[0].Distance)
}

func (t *tracer) sayEntered(v graph.Vertex) string {
	by := t.tree[v]
	switch {
	case by == nil:
		return "Enter " + t.name(v) + "."
	case by.From == t.Steps[len(t.Steps)-1].Took:
		return fmt.Sprintf("Go on from %s to %s.", t.name(by.From), t.name(v))
	}
	return fmt.Sprintf("Nothing new lies ahead, so back up to %s and go on to %s.", t.name(by.From), t.name(v))
}

func (t *tracer) sayCheapest(v graph.Vertex, distance Total) string {
	return fmt.Sprintf("Take %s, the cheapest in the queue, at distance %s.", t.name(v), t.formatTotal(distance))
}

func (t *tracer) sayRelaxed(v graph.Vertex, old, through Total) string {
	if old == unreachable {
		return fmt.Sprintf("adds %s at distance %s", t.name(v), t.formatTotal(through))
	}
	return fmt.Sprintf("lowers %s from %s to %s", t.name(v), t.formatTotal(old), t.formatTotal(through))
}

func sayChanges(changes []string) string {
	if changes == nil {
		return "No move from it lowers a distance."
	}
	return "That " + inWords(changes) + "."
}

func (t *tracer) sayWanted() string {
	return fmt.Sprintf("To find the cheapest cost from the start, %s, fill in that of each vertex from the end.", t.name(graph.Start))
}

func (t *tracer) sayFilled(v graph.Vertex, toGoal map[graph.Vertex]int64) string {
	least, reachesGoal := toGoal[v]
	switch {
	case t.g.IsGoal(v):
		return fmt.Sprintf("Fill in %s: it is a goal, so its cost is 0.", t.name(v))
	case !reachesGoal:
		return fmt.Sprintf("Fill in %s: no move from it leads on to a goal.", t.name(v))
	}
	var sums []string
	for e := range t.g.Out(v) {
		if onward, leadsOn := toGoal[e.To]; leadsOn {
			sums = append(sums, fmt.Sprintf("%s + %s through %s", t.g.FormatCost(e.Cost), t.g.FormatCost(onward), t.name(e.To)))
		}
	}
	choice := inWords(sums)
	if len(sums) > 1 {
		choice = "the least of " + choice
	}
	return fmt.Sprintf("Fill in %s with %s: %s.", t.name(v), t.g.FormatCost(least), choice)
}

func (t *tracer) sayStartFilled() string {
	if t.g.StartCost() == 0 {
		return "That is the start: " + t.describeRoute()
	}
	return fmt.Sprintf("That is the start, which itself costs %s: %s", t.g.FormatCost(t.g.StartCost()), t.describeRoute())
}

func (t *tracer) describeRoute() string {
	return fmt.Sprintf("the path found has %s and costs %s.", words.Count(len(t.Route.Moves), "move"), t.g.FormatCost(t.Route.Cost))
}
