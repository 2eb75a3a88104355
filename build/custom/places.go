package custom

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// parsePlace reads the first parts of a state, or all, as the types that they have in the start.
// A file's own names cannot be read, but only looked up.
func (p *Puzzle) parsePlace(place string) (starlark.Tuple, error) {
	if p.name != nil {
		return nil, fmt.Errorf("no state that the start reaches is named %s", scan.Quote(place))
	}
	if len(place) > longestState {
		return nil, errStateTooLong
	}
	parts, ok := p.parseParts(place)
	if inside, isBracketed := insideBrackets(strings.TrimSpace(place)); !ok && isBracketed {
		parts, ok = p.parseParts(inside)
	}
	if !ok {
		return nil, fmt.Errorf("%s is not a state; write its parts with commas, as in the start, %.100s", scan.Quote(place), p.start)
	}
	return parts, p.checkOnInput(parts)
}

// checkOnInput rejects a cell that the input does not have, if the states seem to begin with one.
func (p *Puzzle) checkOnInput(parts starlark.Tuple) error {
	index, _ := int64Of(parts[0])
	x, y, isPair := pairOf(parts[:min(len(parts), 2)])
	switch {
	case p.place != nil || !p.startsOnInput():
	case p.grid != nil && isPair && !p.grid.holds(x, y):
		return fmt.Errorf("%d,%d is outside the grid, which runs from 1,1 to %d,%d", x, y, p.grid.width(), p.grid.height())
	case p.grid == nil && p.statesAreCells() && (index < 0 || index >= int64(len(p.numbers))):
		return fmt.Errorf("%d is outside the row, which runs from 0 to %d; if states are not indexes, write place = None", index, len(p.numbers)-1)
	}
	return nil
}

func (p *Puzzle) parseParts(text string) (parts starlark.Tuple, ok bool) {
	texts := splitParts(text)
	if len(texts) > len(p.startParts) {
		return nil, false
	}
	for i, text := range texts {
		part, ok := parsePart(text, p.startParts[i])
		if !ok {
			return nil, false
		}
		parts = append(parts, part)
	}
	return parts, true
}

// parseState reports whether a place gives all parts of a state.
func (p *Puzzle) parseState(place string) (s state, isWhole bool) {
	parts, err := p.parsePlace(place)
	if err != nil || len(parts) < len(p.startParts) {
		return "", false
	}
	packed, err := appendParts(nil, parts)
	return state(packed), err == nil
}

// isChosenGoal reports whether one of [Puzzle.Goals] stands for the state of this name.
func (p *Puzzle) isChosenGoal(name string) bool {
	return slices.ContainsFunc(p.Goals, func(place string) bool {
		if name == place || p.name != nil {
			return name == place
		}
		parts, err := p.parsePlace(place)
		return err == nil && strings.HasPrefix(name+",", joinParts(parts)+",")
	})
}

// chosenStart may have to search from the file's own start, to learn which state [Puzzle.Start] names.
func (p *Puzzle) chosenStart(ctx context.Context, options build.Options) (state, error) {
	if p.Start == "" {
		return p.start, nil
	}
	if s, isWhole := p.parseState(p.Start); isWhole {
		return s, nil
	}
	e, err := p.explore(ctx, options, p.start, nil)
	if err != nil {
		return "", err
	}
	v, err := e.origin(p.Start)
	if err != nil {
		return "", fmt.Errorf("the start: %w", err)
	}
	return e.states.of(v), nil
}

// origin returns the one vertex at a place.
func (e *exploration) origin(place string) (graph.Vertex, error) {
	found, err := e.names.locate(place)
	if _, isWhole := e.puzzle.parseState(place); !isWhole {
		found = slices.DeleteFunc(found, func(v graph.Vertex) bool { return !e.graph.Reached(v) })
	}
	switch {
	case err != nil:
		return 0, err
	case len(found) == 0:
		return 0, fmt.Errorf("the start reaches no state at %s; give all its parts, as in %.100s", scan.Quote(place), e.puzzle.start)
	case len(found) > 1:
		return 0, fmt.Errorf("%s stands for %d states; give all the parts of one, as in %s", scan.Quote(place), len(found), e.names.of(found[0]))
	}
	return found[0], nil
}

// explored returns the latest exploration from the start, and makes one if there is none.
func (p *Puzzle) explored() (*exploration, error) {
	if p.latest.Load() == nil {
		if _, err := p.Build(context.Background(), p.settings.Limits); err != nil {
			return nil, err
		}
	}
	return p.latest.Load(), nil
}

// CheckPlace implements [build.Places].
func (p *Puzzle) CheckPlace(place string) error {
	if p.name == nil && p.latest.Load() == nil {
		_, err := p.parsePlace(place)
		return err
	}
	e, err := p.explored()
	if err == nil {
		_, err = e.names.locate(place)
	}
	return err
}

// BuildBetween implements [build.Places].
func (p *Puzzle) BuildBetween(ctx context.Context, ends build.Ends, options build.Options) (*build.Between, error) {
	var roots []state
	for _, place := range ends.From {
		if s, isWhole := p.parseState(place); isWhole {
			roots = append(roots, s)
		}
	}
	// Any other place can be found only among the states that the start reaches.
	start, err := p.chosenStart(ctx, options)
	if err != nil {
		return nil, err
	}
	if len(roots) > 0 && len(roots) == len(ends.From) && len(p.Goals) == 0 {
		start = roots[0]
	}
	e, err := p.explore(ctx, options, start, slices.Values(roots))
	if err != nil {
		return nil, err
	}
	return &build.Between{Graph: e.graph, Origin: e.origin}, nil
}

// Edges returns every move from a vertex of the graph that was built last. Unlike
// [graph.Graph.Out], it keeps all of several moves to one state. The costs are in the units of that graph.
func (p *Puzzle) Edges(from graph.Vertex) (edges []graph.Edge, err error) {
	e, err := p.explored()
	if err != nil {
		return nil, err
	}
	return e.edges(from)
}

// allMoves meets no error, since the rules have run on this state before.
func (e *exploration) allMoves(from graph.Vertex) []graph.Edge {
	edges, _ := e.edges(from)
	return edges
}

func (e *exploration) edges(from graph.Vertex) (edges []graph.Edge, err error) {
	m, stop := e.puzzle.newMachine(context.Background(), e.options)
	defer stop()
	moves, err := m.movesFrom(e.states.of(from))
	heads := map[state]graph.Vertex{e.states.of(from): from}
	for edge := range e.graph.Out(from) {
		heads[e.states.of(edge.To)] = edge.To
	}
	for _, found := range moves {
		if e.isLeftOut(found.kind) {
			continue
		}
		cost, _ := e.costOf(found).Units(e.graph.Decimals())
		edges = append(edges, graph.Edge{From: from, To: heads[found.to], Move: graph.Move(slices.Index(e.kinds, found.kind)), Cost: cost})
	}
	return edges, err
}

// WhyNoMove implements [build.Puzzle]. A rule file gives no reasons, so this lists the moves that it does allow.
func (p *Puzzle) WhyNoMove(from, move string) string {
	e, err := p.explored()
	if err != nil {
		return err.Error()
	}
	v, err := e.origin(from)
	if err != nil {
		return err.Error()
	}
	edges, err := p.Edges(v)
	var kinds []string
	for _, edge := range edges {
		if kind := e.kinds[edge.Move]; !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	switch {
	case err != nil:
		return err.Error()
	case slices.Contains(kinds, move):
		return ""
	case kinds == nil:
		return "the rules allow no move from " + from
	}
	return fmt.Sprintf("the rules allow no %s from %s, but only %s", move, from, strings.Join(kinds, ", "))
}

// WhyNoEdge implements [build.Puzzle].
func (p *Puzzle) WhyNoEdge(from, to string) string {
	return fmt.Sprintf("the rules allow no move from %s to %s", from, to)
}
