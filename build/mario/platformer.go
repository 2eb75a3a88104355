package mario

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// maxJumpHeight bounds the rows that a flight holds in memory.
const maxJumpHeight = 1000

// platformerRules are for real game levels. A move is a flight, and docs/rules.md states what one may do.
type platformerRules struct{}

func (platformerRules) platformTile() graph.Tile { return graph.Platform }

// Mario can stand on the top row, and jump from there.
func (platformerRules) highestMark(w *World) int { return w.Height() + 1 }
func (platformerRules) highestRow(w *World) int  { return w.Height() + 1 + w.JumpHeight }

func (platformerRules) check(w *World) error {
	if w.JumpHeight < 0 || w.JumpHeight > maxJumpHeight {
		return fmt.Errorf("the jump height is %d, but must be from 0 to the limit of %d", w.JumpHeight, maxJumpHeight)
	}
	if w.Glide < 0 {
		return fmt.Errorf("the glide is %d, but must be 0 or more", w.Glide)
	}
	return nil
}

// build takes time linear in the width of a level, since a flight's
// reach depends only on its height and on the rules.
func (platformerRules) build(ctx context.Context, w *World, options build.Options) (*graph.Graph, error) {
	e := flightExplorer{world: w, flier: newFlier(w), roots: w.everyRoot()}
	return e.explore(ctx, options)
}

func (platformerRules) buildBetween(
	ctx context.Context, w *World, ends fieldEnds, options build.Options,
) (*graph.Graph, vertexFinder, error) {
	e := flightExplorer{world: w}
	if ends.stop {
		e.flier = newFlier(w)
	} else {
		open := *w
		open.Goals = nil
		e.flier = newFlier(&open)
		for _, field := range slices.Concat(w.Goals, ends.to) {
			// A search reaches the field that it begins on anyway, and should list it only once.
			isOnlyOrigin := len(ends.from) == 0 && field == w.Start || len(ends.from) == 1 && field == ends.from[0]
			if !isOnlyOrigin {
				e.flier.watch(field)
			}
		}
	}
	options.All = len(ends.from) > 0
	if options.All {
		e.roots = rootsOf(ends.from...)
	}
	g, err := e.explore(ctx, options)

	vertexOf := make(map[packedField]graph.Vertex, len(e.states))
	for v, state := range e.states {
		vertexOf[state] = graph.Vertex(v)
	}
	return g, func(f Field) (graph.Vertex, bool) {
		v, found := vertexOf[f.pack()]
		return v, found
	}, err
}

// A flightExplorer finds the graph of a flier's flights.
//
// A flight that passes through a watched field gets an edge to a state that is marked
// as passing. That has no moves, since the flight's own landings have edges already.
type flightExplorer struct {
	world *World
	flier *flier
	roots roots // for [build.Options.All]
	// states are those of the vertices, which Explore gives to next in order.
	states []packedField
}

func (e *flightExplorer) fieldOf(v graph.Vertex) Field { return e.states[v].unpack() }

func (e *flightExplorer) explore(ctx context.Context, options build.Options) (*graph.Graph, error) {
	w := e.world
	scene := w.Scene(e.fieldOf)
	scene.Crowded = true
	scene.Curve = e.flier.world.flightCurves(e.fieldOf)
	rules := build.Rules[packedField]{
		Start:   w.Start.pack(),
		NoStart: !w.hasStart(),
		Moves:   moveNames,
		Scene:   scene,
		Next:    e.next,
		Name:    func(p packedField) string { return p.unpack().String() },
		Parse: func(name string) (packedField, error) {
			field, err := w.parsePlace(name)
			if err != nil {
				return 0, err
			}
			return e.arrivalOn(field.pack()), nil
		},
		All: func(yield func(packedField) bool) {
			for field := range e.roots.fields() {
				if !yield(field.pack()) {
					return
				}
			}
		},
	}
	if rules.NoStart {
		first, found := e.roots.first()
		if !found {
			return nil, errNowhereToStand
		}
		rules.Start = first.pack()
	}
	if w.hasGoal() {
		isGoal := w.goalTest()
		rules.IsGoal = func(p packedField) bool { return isGoal(p.unpack()) }
	}

	allowed, err := options.Allowed(moveNames)
	if err != nil {
		return nil, err
	}
	e.flier.allowed = allowed
	rules.Finish = func(b *graph.Builder) error {
		prices, err := options.Prices(moveNames)
		if err == nil && allowed[jump] {
			b.AllMoves = e.jumps(prices[jump])
		}
		return err
	}
	options.Without = nil // The flier leaves those moves out.
	limit := cmp.Or(options.MaxOperations, build.DefaultMaxOperations)
	e.flier.stepsLeft = limit
	g, err := build.Explore(ctx, rules, options)
	if err == nil && e.flier.stepsLeft < 0 {
		return nil, fmt.Errorf("%w: the flights take more than the limit of %d steps", graph.ErrTooSlow, limit)
	}
	return g, err
}

func (e *flightExplorer) next(state packedField, add func(packedField, graph.Move, int64)) {
	e.states = append(e.states, state)
	if state&passing != 0 {
		return
	}
	from := state.unpack()
	if here := e.arrivalOn(state); here != state {
		add(here, fall, 0) // He sets out from a watched field, and so has been there.
	}
	for _, l := range e.flier.landingsFrom(from) {
		add(e.arrivalOn(l.field()), l.moveFrom(from), 1)
	}
}

// jumps returns a function that lists those from a vertex. The graph lacks a jump if a flight that does not rise gets to the same field.
func (e *flightExplorer) jumps(price int64) func(graph.Vertex) []graph.Edge {
	var lock sync.Mutex // A graph may be shared, but a flier has state.
	var jumper *flier
	vertexOf := map[packedField]graph.Vertex{}
	return func(from graph.Vertex) (edges []graph.Edge) {
		lock.Lock()
		defer lock.Unlock()
		if jumper == nil {
			jumper = newFlier(e.flier.world)
			jumper.allowed = make([]bool, len(moveNames))
			jumper.allowed[jump] = true
			for v, state := range e.states {
				vertexOf[state] = graph.Vertex(v)
			}
		}
		for _, l := range jumper.landingsFrom(e.fieldOf(from)) {
			if to, isVertex := vertexOf[e.arrivalOn(l.field())]; isVertex {
				edges = append(edges, graph.Edge{From: from, To: to, Move: jump, Cost: price})
			}
		}
		return edges
	}
}

// arrivalOn returns the state in which a flight gets to a field.
func (e *flightExplorer) arrivalOn(field packedField) packedField {
	if e.flier.isWatched(field.unpack()) {
		return field | passing
	}
	return field
}

// landingsFrom returns one landing for each edge from a field, by x and then y.
// The slice is good until the next call.
func (f *flier) landingsFrom(from Field) []landing {
	if f.isGoal(from) {
		return nil
	}
	f.landings = f.landings[:0]
	f.fly(from, fall)
	f.fly(from, jump)
	if slices.Contains(f.allowed, false) {
		f.landings = slices.DeleteFunc(f.landings, func(l landing) bool { return !f.allowed[l.moveFrom(from)] })
	}
	// Of the flights to one field, one that does not rise sorts first, and is the one kept.
	slices.Sort(f.landings)
	return slices.CompactFunc(f.landings, func(a, b landing) bool { return a.field() == b.field() })
}
