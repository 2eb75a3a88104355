// Package survey measures game levels, so that generators can be compared. docs/level-files.md defines each measure.
package survey

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/analyze/whatif"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Row is the measures of one level.
type Row struct {
	// Reachable reports whether the level has a route.
	Reachable bool `json:"reachable"`
	// N is the number of vertices.
	N int `json:"n"`
	// M is the number of edges.
	M int `json:"m"`
	// Jumps is the fewest of any route, or nil if there is no route.
	Jumps *int `json:"jumps"`
	// DeadEnds counts the vertices from which no goal can be reached.
	DeadEnds int `json:"dead_ends"`
	// Collectables counts the coins.
	Collectables int `json:"collectables"`
	// CollectablesReached counts those that Mario can get to.
	CollectablesReached int `json:"collectables_reached"`
	// Leniency is higher where a level has fewer dangers.
	Leniency float64 `json:"leniency"`
	// Linearity is 1 if all the ground lies on one straight line.
	Linearity float64 `json:"linearity"`
	// Density is the mean number of fields to stand on in a column.
	Density float64 `json:"density"`

	// Play is nil unless the caller adds it.
	*Play
}

// A Play is the verdict on a level's terrain, under the game's own motion. Frames is nil unless the level is finished.
type Play struct {
	Verdict        string `json:"verdict"`
	Frames         *int   `json:"frames"`
	EnemiesIgnored int    `json:"enemies_ignored"`
	UnlessWallClip bool   `json:"unless_wall_clip"`
}

// Measure takes a level and its graph, which is nil if the level has no start.
func Measure(ctx context.Context, w *mario.World, g *graph.Graph, options build.Options) (Row, error) {
	return measure(ctx, w, w, g, options)
}

// MeasureChanged is like [Measure], for a level with a change.
func MeasureChanged(ctx context.Context, level *whatif.Puzzle, g *graph.Graph, options build.Options) (Row, error) {
	w, isWorld := level.Edited.(*mario.World)
	if !isWorld {
		return Row{}, errors.New("only a Mario level can be measured")
	}
	return measure(ctx, w, level, g, options)
}

// measure takes the tiles from w, and the moves from puzzle.
func measure(ctx context.Context, w *mario.World, puzzle build.Places, g *graph.Graph, options build.Options) (Row, error) {
	t := terrainOf(w)
	row := Row{Collectables: len(t.collectables), Leniency: round(t.leniency()), Linearity: round(t.linearity()), Density: round(t.density())}
	if g == nil {
		return row, nil
	}
	row.N, row.M = g.Order(), g.Size()
	row.Jumps = fewestJumps(g)
	row.Reachable = row.Jumps != nil
	row.DeadEnds = len(analyze.Traps(g))
	var err error
	row.CollectablesReached, err = countReached(ctx, puzzle, t.collectables, options)
	return row, err
}

// round makes a measure the same on every processor, and never -0.
func round(value float64) float64 { return float64(int64(math.Round(value*1e4))) / 1e4 }

// fewestJumps is a breadth-first search in which only a jump leads to the next layer.
func fewestJumps(g *graph.Graph) *int {
	jump := slices.Index(g.Moves(), "jump")
	seen := make([]bool, g.Order())
	layer := []graph.Vertex{graph.Start}
	for jumps := 0; len(layer) > 0; jumps++ {
		var next []graph.Vertex
		for i := 0; i < len(layer); i++ {
			v := layer[i]
			if g.IsGoal(v) {
				return &jumps
			}
			if seen[v] {
				continue
			}
			seen[v] = true
			for e := range g.Out(v) {
				switch {
				case seen[e.To]:
				case int(e.Move) == jump:
					next = append(next, e.To)
				default:
					layer = append(layer, e.To)
				}
			}
		}
		layer = next
	}
	return nil
}

// countReached counts a field that a flight passes through, as reach does.
func countReached(ctx context.Context, puzzle build.Places, fields []string, options build.Options) (count int, err error) {
	if len(fields) == 0 {
		return 0, nil
	}
	between, err := puzzle.BuildBetween(ctx, build.Ends{To: fields}, options)
	if err != nil {
		return 0, err
	}
	for _, field := range fields {
		if vertices, _ := between.Graph.Locate(field); slices.ContainsFunc(vertices, between.Graph.Reached) {
			count++
		}
	}
	return count, nil
}
