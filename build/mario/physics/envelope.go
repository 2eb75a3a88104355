package physics

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

const flightMove graph.Move = 0

// Envelope returns a graph that holds every play of the level, and more. If it has no route, no buttons win
// without a wall clip, which [Level.EnvelopeWithClips] explains.
//
// Its vertices are the start, the fields on which Mario might stand, and the exit, which is the goal. Its edges
// are the flights of a Mario who is always at top speed, turns at once, has a toe over each edge,
// and stays in the air as long as in a full jump. docs/plays.md argues that the real one never does better.
func (l *Level) Envelope(ctx context.Context, options build.Options) (*graph.Graph, error) {
	return newFlier(l, false).explore(ctx, options)
}

// EnvelopeWithClips is the [Level.Envelope] that also holds the plays with a wall clip.
//
// That is an error of the engine. If Mario walks right into a wall that lies 1, 2, 4, 8… columns from the left edge,
// and is the least distance from it that a float32 can hold, a sum is rounded up and puts him inside the wall.
func (l *Level) EnvelopeWithClips(ctx context.Context, options build.Options) (*graph.Graph, error) {
	return newFlier(l, true).explore(ctx, options)
}

func (f *flier) explore(ctx context.Context, options build.Options) (*graph.Graph, error) {
	l := f.Level
	limit := cmp.Or(options.MaxOperations, build.DefaultMaxOperations)
	var fields []mario.Field // of the vertices
	scene := l.world.Scene(func(v graph.Vertex) mario.Field { return fields[v] })
	scene.Crowded = true
	g, err := build.Explore(ctx, build.Rules[mario.Field]{
		Start:  l.Start(),
		Moves:  []string{"flight"},
		IsGoal: l.isGoal,
		Parse:  mario.ParseField,
		Scene:  scene,
		Next: func(from mario.Field, add func(mario.Field, graph.Move, int64)) {
			fields = append(fields, from)
			if l.isGoal(from) || f.steps > limit {
				return
			}
			f.fly(l.cellOf(from), func(landing cell) {
				if landing.column >= l.exit.column {
					landing = l.exit
				}
				add(l.fieldOf(landing), flightMove, 1)
			})
		},
	}, options)
	if err == nil && f.steps > limit {
		return nil, fmt.Errorf("%w: the flights take more than the limit of %d steps", graph.ErrTooSlow, limit)
	}
	return g, err
}

func (l *Level) isGoal(f mario.Field) bool { return f.X >= l.Exit().X }
