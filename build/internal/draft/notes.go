package draft

import (
	"fmt"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// Note adds a note on the graph.
func (d *Draft) Note(topic build.Topic, format string, args ...any) {
	d.Notes = append(d.Notes, build.Note{Topic: topic, Text: fmt.Sprintf(format, args...)})
}

// NoteCosts adds a note that is left out if the costs are not used.
func (d *Draft) NoteCosts(topic build.Topic, format string, args ...any) {
	if d.costsMatter() {
		d.Note(topic, format, args...)
		d.costNotes = append(d.costNotes, d.Notes[len(d.Notes)-1])
	}
}

// NoteMissingAttribute is for edges that lack the attribute which the options name as the cost.
func (d *Draft) NoteMissingAttribute() {
	d.NoteCosts(build.Other, "each edge that has no attribute %s costs 1", scan.Quote(d.file.Options.CostAttribute))
}

// NoteNumericLabels is for edges that have no cost, but a label that looks like one.
func (d *Draft) NoteNumericLabels() {
	d.NoteCosts(build.NumericLabels, "some edges have a number as their label but no cost, so they cost 1")
}

func (d *Draft) noteEdges(undirected, loops, parallel int) {
	switch {
	case d.file.Options.Undirected:
		parallel /= 2
	case undirected == 0:
	case undirected == d.edgeCount():
		d.Note(build.Other, "this graph is undirected, so each edge goes both ways and counts twice in m")
		parallel /= 2
	default:
		d.Note(build.Other, "some edges are undirected, so they go both ways and count twice in m (%d in all)", undirected)
	}
	if d.Invisible > 0 {
		d.Note(build.Invisible, "edges with style=invis only affect the layout, so they are left out (%d in all)", d.Invisible)
	}
	if d.Lost > 0 {
		d.Note(build.Other, "edges with lost=true are not in the changed puzzle, so they are left out (%d in all)", d.Lost)
	}
	if d.Infinite > 0 {
		d.Note(build.Other, "edges that cost infinity are left out (%d in all)", d.Infinite)
	}
	if loops > 0 {
		d.Note(build.Other, "self-loops are removed (%d in all)", loops)
	}
	if parallel > 0 {
		d.Note(build.Other, "where several edges join the same two nodes, only the cheapest is kept, except for a longest route (%d removed)", parallel)
	}
}

// NoteTitle is for the lines above the data. The title has its quotes already.
func (d *Draft) NoteTitle(title string, firstLine, lastLine int) {
	text := fmt.Sprintf("skipped the title %s on line %d", title, firstLine)
	if lastLine > firstLine {
		text = fmt.Sprintf("skipped the title %s on lines %d to %d", title, firstLine, lastLine)
	}
	d.Notes = append(d.Notes, build.Note{Text: text, Line: firstLine})
}
