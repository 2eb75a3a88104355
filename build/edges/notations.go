package edges

import (
	"regexp"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// People also write graphs in notations that this package does not read. These checks keep those from being read as another graph.

var (
	// joinedByArrow matches A->B, alone or with a cost.
	joinedByArrow = regexp.MustCompile(`^[^\s"',;]+(->|→|=>)[^\s"',;]+([\s,;]+[-\d.]+)?\s*$`)
	// joinedByDash matches A-B 4. That could also be an edge from the node A-B to the node 4.
	joinedByDash = regexp.MustCompile(`^\w+--?\w+:?\s+[\d.]+\s*$`)
	// nameWithCost matches B(3), B=3, and the two halves of (B, 3).
	nameWithCost = regexp.MustCompile(`^\pL\w*(\([-\d.]+\)|[:=][-\d.]+)$|^\(\pL\w*(,[-\d.]+\))?$`)
)

func (r *reader) rejectOtherNotations() error {
	if r.header == NoHeader {
		return nil
	}
	lines := r.sample()
	if len(lines) > 1 && scan.MayBeTitle(r.line()) && !joinedByArrow.MatchString(r.line()) {
		lines = lines[1:]
	}
	switch {
	case allMatch(lines, joinedByArrow):
		return r.errorAt(lines[0].start, "replace the arrow in %s by a space; an edge is A B, or A B COST", lines[0].quotedLine())
	case isBareMatrix(lines):
		const cause = "this looks like an adjacency matrix; put the names of the nodes in a first row and column, and commas between the cells"
		return scan.ErrorAt(r.text, lines[0].start, cause).Wrapping(ErrMayBeEdge)
	}
	return nil
}

func (r *reader) noteDashes(first scanner) {
	if allMatch(first.sample(), joinedByDash) {
		const text = "%s is read as an edge to a node with a number as its name; if the number is a cost, write A B COST"
		r.draft.Note(build.Other, text, first.quotedLine())
	}
}

func allMatch(lines []scanner, pattern *regexp.Regexp) bool {
	return !slices.ContainsFunc(lines, func(s scanner) bool { return !pattern.MatchString(s.line()) })
}

// isBareMatrix reports whether some lines are a square of numbers. Three such lines are
// usually edges with costs, so they count only if they have the zeros of a diagonal.
func isBareMatrix(lines []scanner) bool {
	isNoNumber := func(word string) bool { return !looksLikeCost(word) }
	for i, line := range lines {
		row := strings.FieldsFunc(line.line(), isSeparator)
		hasCoordinates := strings.Contains(line.line(), ",") && len(strings.Fields(line.line())) > 1 && !strings.Contains(line.line(), ", ")
		if len(row) != len(lines) || hasCoordinates || slices.ContainsFunc(row, isNoNumber) || len(row) == 3 && row[i] != "0" {
			return false
		}
	}
	return len(lines) >= 3
}

// checkIsNoCost looks at a neighbour in an adjacency list that is not yet a node.
// A number is suspect if the nodes that do have lines are named by words.
func (r *reader) checkIsNoCost(name cell, tail string) error {
	if r.isNode(name.text) {
		return nil
	}
	isWord := !strings.ContainsAny(tail, "0123456789")
	if isWord && looksLikeCost(name.text) || nameWithCost.MatchString(name.text) && !nameWithCost.MatchString(tail) {
		const cause = "%s looks like a cost, but an adjacency list has none; write a line A B COST for each edge, or put a name in quotes"
		return r.errorAt(name.offset, cause, scan.Quote(name.text))
	}
	return nil
}
