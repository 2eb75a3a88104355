package dot

import (
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

func (f *finisher) takeNotes() {
	f.noteCosts()
	f.noteNames()
	f.noteLayout()
	if isTrue(f.about["partial"].in(f.text)) {
		f.draft.Note(build.Other, "this file contains only some columns of a larger graph")
	}
}

// anyEdge reports whether the attributes of some edge pass a test.
func (f *finisher) anyEdge(test func(*attributes) bool) bool {
	for i, set := range f.edgeSets.All() {
		if f.used[i] && test(set) {
			return true
		}
	}
	return false
}

func (f *finisher) noteCosts() {
	lacksCost := func(set *attributes) bool {
		_, text := f.costOf(set)
		return text == ""
	}
	hasOnlyLabel := func(set *attributes) bool {
		if set[labelAttribute] == absent {
			return false
		}
		return decimal.IsNumber(strings.TrimSpace(set[labelAttribute].in(f.text))) && lacksCost(set)
	}
	costsItsWeight := func(set *attributes) bool {
		if set[weightAttribute] == absent {
			return false
		}
		a, text := f.costOf(set)
		return a == weightAttribute && text != "" && text != "1"
	}
	switch {
	case f.options.CostAttribute != "" && f.anyEdge(lacksCost):
		f.draft.NoteMissingAttribute()
	case f.anyEdge(hasOnlyLabel):
		f.draft.NoteNumericLabels()
	}
	if f.anyEdge(costsItsWeight) {
		f.draft.NoteCosts(build.Layout, "weight is used as an edge's cost, although in Graphviz it only affects the layout")
	}
}

func (f *finisher) noteNames() {
	switch pair := decode(f.numberPair); {
	case strings.Contains(pair, ","):
		f.draft.Note(build.SplitName, "%s is read as two nodes; put quotes around a name such as %s", pair, scan.Quote(pair))
	case pair != "":
		f.draft.Note(build.SplitName, "%s is read as a node and a port; if it is one name, put it in quotes", pair)
	}
	if f.splitName != "" {
		f.draft.Note(build.SplitName, "%s is read as two names; if it is one, put it in quotes", scan.Quote(decode(f.splitName)))
	}
	if f.arrowName != "" {
		f.draft.Note(build.SplitName, "%s is read as a name, since → is not an edge; write ->", scan.Quote(decode(f.arrowName)))
	}
}

func (f *finisher) noteLayout() {
	hasDir := func(misleading ...string) bool {
		return f.anyEdge(func(set *attributes) bool { return slices.Contains(misleading, set[dirAttribute].in(f.text)) })
	}
	switch {
	case f.options.Undirected:
	case f.undirected && hasDir("forward", "back"):
		f.draft.Note(build.Layout, "dir only adds an arrowhead; an edge a -- b still leads both ways")
	case !f.undirected && hasDir("back", "both", "none"):
		f.draft.Note(build.Layout, "dir only moves an arrowhead; an edge a -> b still leads from a to b, and not back")
	}
}
