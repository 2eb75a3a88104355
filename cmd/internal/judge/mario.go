package judge

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Mario is the exercise Super Mario Run, under the classic rules.
func Mario() *Problem {
	const statement = `A puzzle is a line with the width and the height, up to 100 each, and then the rows in
# . S and G, the top one first. S is on a brick in the first column, and G is on a brick in
another column. The program prints "Path found" or "No path" for each.`
	return &Problem{Statement: statement, MaxSize: 100, yes: "Path found", no: "No path", addTests: addMarioTests}
}

// A world is the [puzzle] of [Mario]. It is a list of columns, each from the bottom up.
type world []string

const empty, brick, start, goal = '.', '#', 'S', 'G'

// worldOf takes rows, the top one first.
func worldOf(rows ...string) world {
	w := make(world, len(rows[0]))
	for _, row := range slices.Backward(rows) {
		for x := range w {
			w[x] += row[x : x+1]
		}
	}
	return w
}

func (w world) height() int { return len(w[0]) }
func (w world) size() int   { return max(len(w), w.height()) }

func (w world) at(f mario.Field) byte { return w[f.X-1][f.Y-1] }

func (w world) with(f mario.Field, tile byte) world {
	changed, column := slices.Clone(w), w[f.X-1]
	changed[f.X-1] = column[:f.Y-1] + string(tile) + column[f.Y:]
	return changed
}

func (w world) fields() iter.Seq[mario.Field] {
	return func(yield func(mario.Field) bool) {
		for i := range len(w) * w.height() {
			if !yield(mario.Field{X: i/w.height() + 1, Y: i%w.height() + 1}) {
				return
			}
		}
	}
}

// flipped adds or removes a brick, unless the field is the start, the goal, or the brick under one of them.
func (w world) flipped(f mario.Field) world {
	switch rest := w[f.X-1][f.Y-1:]; {
	case rest[0] == empty:
		return w.with(f, brick)
	case rest[0] != brick || strings.HasPrefix(rest, "#S") || strings.HasPrefix(rest, "#G"):
		return w
	}
	return w.with(f, empty)
}

// isValid reports whether the start and the goal are where the exercise promises.
func (w world) isValid() bool {
	hasGoal := func(column string) bool { return strings.Contains(column, "#G") }
	return len(w) > 1 && strings.Contains(w[0], "#S") && slices.ContainsFunc(w[1:], hasGoal)
}

// rows returns the top one first.
func (w world) rows() (rows []string) {
	for y := w.height() - 1; y >= 0; y-- {
		row := make([]byte, len(w))
		for x, column := range w {
			row[x] = column[y]
		}
		rows = append(rows, string(row))
	}
	return rows
}

func (w world) text() string {
	return fmt.Sprintf("%d %d\n%s\n", len(w), w.height(), strings.Join(w.rows(), "\n"))
}

func (w world) name() string { return fmt.Sprintf("a world of %d by %d", len(w), w.height()) }

func (w world) classic() build.Places {
	made, _ := mario.NewWorld(len(w), w.height()) // A valid world is not too large, and has all these fields.
	for f := range w.fields() {
		switch w.at(f) {
		case brick:
			made.SetTile(f, graph.Brick)
		case start:
			made.Start = f
		case goal:
			made.Goals = []mario.Field{f}
		}
	}
	return made
}

func (w world) describeRoute(g *graph.Graph, route *graph.Route) string {
	steps := []string{"from " + g.Name(route.Vertices[0])}
	for i, move := range route.Moves {
		steps = append(steps, g.MoveName(move)+" to "+g.Name(route.Vertices[i+1]))
	}
	return steps[0] + " " + words.Join(steps[1:], words.AsIs, ", ", longestList/2)
}

func (w world) smaller() iter.Seq[puzzle] {
	return func(yield func(puzzle) bool) {
		goesOn := func(simpler world) bool { return !simpler.isValid() || yield(simpler) }
		for first, end := range cuts(1, len(w)) {
			if !goesOn(slices.Concat(w[:first], w[end:])) {
				return
			}
		}
		for first, end := range cuts(0, w.height()) {
			if !goesOn(words.Map(w, func(column string) string { return column[:first] + column[end:] })) {
				return
			}
		}
		for f := range w.fields() { // The first or the last column goes, and the start or the goal moves in.
			if f.X == 2 && w.at(f) == empty && !goesOn(w.with(f, start)[1:]) {
				return
			}
			if f.X == len(w)-1 && w.at(f) == empty && strings.Contains(w[f.X], "G") && !goesOn(w.with(f, goal)[:f.X]) {
				return
			}
		}
		for f := range w.fields() {
			if w.at(f) == brick && !goesOn(w.with(f, empty)) {
				return
			}
		}
	}
}

// fieldsOf returns where some vertices are. It skips any that a rule file names in another way.
func (w world) fieldsOf(g *graph.Graph, vertices iter.Seq[graph.Vertex]) (fields []mario.Field) {
	for v := range vertices {
		var f mario.Field
		fmt.Sscanf(g.Name(v), "%d,%d", &f.X, &f.Y)
		if 1 <= f.X && f.X <= len(w) && 1 <= f.Y && f.Y <= w.height() {
			fields = append(fields, f)
		}
	}
	return fields
}

// draw numbers the rows and the columns, and marks the route. It returns "" for a world that is too large to read.
func (w world) draw(s *solution) string {
	if w.size() > 24 {
		return ""
	}
	vertices, key := s.graph.Vertices(), "* marks the other fields that Mario reaches"
	if s.route != nil {
		vertices, key = slices.Values(s.route.Vertices), "* marks the route"
	}
	var text strings.Builder
	marked := w
	for _, f := range w.fieldsOf(s.graph, vertices) {
		if w.at(f) == empty {
			marked = marked.with(f, '*')
		}
	}
	for i, row := range marked.rows() {
		fmt.Fprintf(&text, "%2d  %s\n", w.height()-i, strings.Join(strings.Split(row, ""), " "))
	}
	text.WriteString("   ")
	for x := range w {
		fmt.Fprint(&text, " ", (x+1)%10)
	}
	if !slices.Equal(marked, w) {
		text.WriteString("    " + key)
	}
	return text.String()
}
