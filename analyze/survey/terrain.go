package survey

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A terrain is what can be counted in a level without moving through it. Padding is left out.
type terrain struct {
	width                               int
	enemies, cannons, flowers, powerUps int
	gaps, gapColumns                    int
	collectables                        []string
	// xs and ys are the fields that Mario could stand on.
	xs, ys []float64
}

func terrainOf(w *mario.World) terrain {
	t := terrain{width: w.Width() - 2*w.Padding()}
	inGap := false
	floor := lowestRow(w)
	for x := w.Padding() + 1; x <= w.Width()-w.Padding(); x++ {
		isGap := !hasGround(w, mario.Field{X: x, Y: floor})
		if isGap {
			t.gapColumns++
		}
		if isGap && !inGap {
			t.gaps++
		}
		inGap = isGap
		for y := 1; y <= w.Height(); y++ {
			t.count(w, mario.Field{X: x, Y: y})
		}
	}
	return t
}

// support is the tile that is drawn under a platform, down to the ground or to the bottom of the level.
const support = '|'

// lowestRow leaves out the empty rows under a level.
func lowestRow(w *mario.World) int {
	for y := 1; y <= w.Height(); y++ {
		for x := w.Padding() + 1; x <= w.Width()-w.Padding(); x++ {
			if hasGround(w, mario.Field{X: x, Y: y}) {
				return y
			}
		}
	}
	return 1
}

// hasGround reports whether a field is solid, a platform, or the support of one of those.
func hasGround(w *mario.World, f mario.Field) bool {
	for w.Character(f) == support {
		f.Y++
	}
	return w.Tile(f) != graph.Empty
}

func (t *terrain) count(w *mario.World, f mario.Field) {
	if w.Stands(f) {
		t.xs = append(t.xs, float64(f.X))
		t.ys = append(t.ys, float64(f.Y))
	}
	if w.HasPowerUp(f) {
		t.powerUps++
	}
	if w.HasFlower(f) {
		t.flowers++
	}
	switch w.Look(f) {
	case graph.Enemy:
		t.enemies++
	case graph.Coin:
		t.collectables = append(t.collectables, f.String())
	case graph.Cannon:
		if w.Look(mario.Field{X: f.X, Y: f.Y + 1}) != graph.Cannon { // A cannon may be several tiles high.
			t.cannons++
		}
	}
}

func (t terrain) leniency() float64 {
	meanGap := float64(t.gapColumns) / float64(max(t.gaps, 1))
	return (float64(t.powerUps-t.enemies) - float64(t.cannons+t.flowers+t.gaps)/2 - meanGap) / float64(t.width)
}

func (t terrain) density() float64 { return float64(len(t.xs)) / float64(t.width) }

// linearity is 1 if all standing fields lie on one line, and falls with their mean distance from the best.
func (t terrain) linearity() float64 {
	if len(t.xs) == 0 {
		return 1
	}
	intercept, slope := stat.Mean(t.ys, nil), 0.0
	if t.xs[0] != t.xs[len(t.xs)-1] {
		intercept, slope = stat.LinearRegression(t.xs, t.ys, nil, false)
	}
	distance := 0.0
	for i, x := range t.xs {
		distance += math.Abs(intercept + slope*x - t.ys[i])
	}
	return 1 / (1 + distance/float64(len(t.xs)))
}
