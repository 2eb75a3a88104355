package mario_test

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// A level follows the platformer rules one step at a time. Its goals are the last column.
type level struct {
	rows              []string
	jumpHeight, glide int
}

func (l level) solid(f mario.Field) bool {
	return f.X < 1 || f.X > len(l.rows[0]) || fieldOf(l.rows, f.X, f.Y) == 'X'
}

func (l level) stands(f mario.Field) bool {
	below := fieldOf(l.rows, f.X, f.Y-1)
	return !l.solid(f) && (below == 'X' || below == '%')
}

func (l level) goal(f mario.Field) bool { return f.X == len(l.rows[0]) }

// flights returns where flights end, and for each field whether one gets there without rising.
func (l level) flights(from mario.Field) map[mario.Field]bool {
	type state struct {
		at         mario.Field
		ups, glide int
		mayRise    bool
	}
	ends, seen := map[mario.Field]bool{}, map[state]bool{}
	var goOn func(s state)
	enter := func(s state) {
		switch {
		case l.solid(s.at) || s.at.Y < 1 || seen[s]:
		case l.stands(s.at) || l.goal(s.at):
			ends[s.at] = ends[s.at] || s.ups == 0
		default:
			seen[s] = true
			goOn(s)
		}
	}
	goOn = func(s state) {
		x, y, regained := s.at.X, s.at.Y, min(s.glide+1, l.glide)
		if s.mayRise && s.ups < l.jumpHeight {
			enter(state{mario.Field{X: x, Y: y + 1}, s.ups + 1, regained, true})
		}
		if !l.stands(s.at) {
			enter(state{mario.Field{X: x, Y: y - 1}, s.ups, regained, false})
		}
		for _, side := range []int{-1, 1} {
			if s.glide > 0 {
				enter(state{mario.Field{X: x + side, Y: y}, s.ups, s.glide - 1, s.mayRise && s.ups > 0})
			}
		}
	}
	goOn(state{from, 0, l.glide, l.stands(from)})
	delete(ends, from)
	return ends
}

func (l level) visit(from mario.Field, found map[string][]string) {
	if found[from.String()] != nil {
		return
	}
	found[from.String()] = []string{}
	if l.goal(from) {
		found[from.String()] = []string{"goal"}
		return
	}
	ends := l.flights(from)
	for _, to := range slices.SortedFunc(maps.Keys(ends), func(a, b mario.Field) int { return cmp.Or(a.X-b.X, a.Y-b.Y) }) {
		move := "jump"
		switch {
		case to.Y == from.Y && to.X == from.X+1:
			move = "forward"
		case to.Y == from.Y && to.X == from.X-1:
			move = "back"
		case ends[to]:
			move = "fall"
		}
		found[from.String()] = append(found[from.String()], move+" "+to.String())
		l.visit(to, found)
	}
}

func TestPlatformerEqualsAStepByStepSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range rounds(1200, 40) {
		rows := randomRows(rng, 2+rng.IntN(12), 1+rng.IntN(9), [2]string{"--------X%", "-----XXX%"}, 'M')
		l := level{rows, rng.IntN(6), rng.IntN(5)}
		worlds, err := mario.ReadOptions{Format: mario.TileFormat}.Read(strings.NewReader(strings.Join(rows, "\n")))
		if err != nil {
			t.Fatal(err)
		}
		w := worlds[0].Puzzle
		w.JumpHeight, w.Glide = l.jumpHeight, l.glide
		g, want := testkit.Build(t, w), map[string][]string{}
		l.visit(w.Start, want)
		if !maps.EqualFunc(testkit.Rows(g), want, slices.Equal) {
			t.Fatalf("%+v:\n%v, want\n%v", l, testkit.Rows(g), want)
		}
		for e := range g.Edges() {
			checkCurve(t, l, g, e)
		}
	}
}

// checkCurve holds a drawn flight to its two ends, the free fields and the jump height.
func checkCurve(t *testing.T, l level, g *graph.Graph, e graph.Edge) {
	scene := g.Scene()
	curve, from, to := scene.Curve(e), scene.Place(e.From).Point(), scene.Place(e.To).Point()
	if curve == nil {
		return
	}
	top := from.Y
	if g.MoveName(e.Move) == "jump" {
		top += float64(l.jumpHeight)
	}
	var points []graph.Point
	for i := 0; i+3 < len(curve); i += 3 {
		for t := 0.0; t < 1; t += 1.0 / 64 {
			var p graph.Point
			for j, weight := range []float64{(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), t * t * t} {
				p.X += weight * curve[i+j].X
				p.Y += weight * curve[i+j].Y
			}
			points = append(points, p)
		}
	}
	strays := slices.ContainsFunc(points, func(p graph.Point) bool {
		return !(p.Y < top+0.5) || l.solid(mario.Field{X: int(math.Round(p.X)) + 1, Y: int(math.Round(p.Y)) + 1})
	})
	if curve[0] != from || curve[len(curve)-1] != to || strays {
		t.Fatalf("%+v: from %s to %s: %v", l, g.Name(e.From), g.Name(e.To), curve)
	}
}

func finishes(t *testing.T, w *mario.World) bool {
	_, err := analyze.Cheapest(t.Context(), testkit.Build(t, w), analyze.Options{})
	return err == nil
}

// Four steps up and four down each give a sideways step back. The first up step
// gives none, since the glide is still full, so he goes 3 + 3 + 4 = 10 columns.
func TestWidestGap(t *testing.T) {
	for gap, want := range map[int]bool{9: true, 10: false} {
		ground := "XX" + strings.Repeat("-", gap) + strings.Repeat("X", 8)
		if got := finishes(t, read(t, strings.Repeat("-", len(ground)), ground)); got != want {
			t.Errorf("a gap of %d: %v", gap, got)
		}
	}
}

func TestHighestWall(t *testing.T) {
	for height, want := range map[int]bool{4: true, 5: false} {
		rows := append(slices.Repeat([]string{"---X---"}, height), "XXXXXXX")
		if got := finishes(t, read(t, rows...)); got != want {
			t.Errorf("a wall of %d: %v", height, got)
		}
	}
}

func TestAbsurdFlights(t *testing.T) {
	w := read(t, "----------", "X--------X")
	w.JumpHeight, w.Glide = 1000, math.MaxInt
	if !finishes(t, w) {
		t.Error("no route with an endless glide")
	}
	if _, err := w.Build(t.Context(), build.Options{MaxOperations: 1000}); !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("with few operations: %v", err)
	}
}
