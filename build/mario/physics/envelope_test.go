package physics_test

import (
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

var randomLevels = flag.Int("levels", 600, "try the envelope on this many random levels")

func envelopeOf(t *testing.T, level *physics.Level, withClips bool) *graph.Graph {
	envelope := level.Envelope
	if withClips {
		envelope = level.EnvelopeWithClips
	}
	g, err := envelope(t.Context(), build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func hasRoute(g *graph.Graph) bool { return len(analyze.Traps(g)) < g.Order() }

func TestTheEnvelopeProvesWhatWasProvedAndNothingFalse(t *testing.T) {
	for _, judged := range testkit.JudgedLevels(t) {
		isOpen := hasRoute(envelopeOf(t, testkit.Level(t, judged.Rows...), false))
		if judged.Verdict == "impossible" && isOpen || judged.Verdict == "finished" && !isOpen {
			t.Errorf("%s is %s, but the envelope's having a route is %v", judged.Name, judged.Verdict, isOpen)
		}
	}
}

func TestTheEnvelopeKeepsToWallsCeilingsAndPlatforms(t *testing.T) {
	for name, rows := range map[string]string{
		"a wall up to a ceiling in row 0": "XXXXXX ---X-- M--X-F XXXXXX",
		"a room under a platform":         "XXXXXX M-XXXX %%XXXX -----F XXXXXX",
		"a hidden block out of reach":     "--X-- 2-X-- --X-- --X-- --X-- --X-- M-X-F XXXXX",
	} {
		if hasRoute(envelopeOf(t, testkit.Level(t, strings.Fields(rows)...), false)) {
			t.Errorf("%s does not stop him", name)
		}
	}
}

func TestTheEnvelopeRejectsLongWork(t *testing.T) {
	_, err := testkit.Level(t, "M----F", "XXXXXX").Envelope(t.Context(), build.Options{MaxOperations: 50})
	if !errors.Is(err, graph.ErrTooSlow) {
		t.Errorf("got %v", err)
	}
}

// randomLevel is either a cave, which tries the collisions, or a few islands, which try the reach of a flight.
func randomLevel(random *rand.Rand) []string {
	width, height := 6+random.IntN(40), 3+random.IntN(16)
	alphabet := []string{"X", "XXXX%", "XXXX2", "XX%1", "XXXXXXL%2"}[random.IntN(5)]
	density := []float64{0.005, 0.01, 0.03, 0.2, 0.4, 0.55}[random.IntN(6)]
	grid := make([][]byte, height)
	for row := range grid {
		grid[row] = []byte(strings.Repeat("-", width))
		share := density
		if row == 0 && random.IntN(2) == 0 {
			share = random.Float64()
		}
		for column := range width {
			if random.Float64() < share {
				grid[row][column] = alphabet[random.IntN(len(alphabet))]
			}
		}
	}
	if random.IntN(5) > 0 {
		row := random.IntN(height - 1)
		copy(grid[row+1], strings.Repeat("X", random.IntN(14)))
		grid[row][random.IntN(3)] = 'M'
	}
	rows := make([]string, height)
	for row := range grid {
		rows[row] = string(grid[row])
	}
	return rows
}

// A referee holds the plays of one level to its envelope.
type referee struct {
	t        *testing.T
	rows     []string
	level    *physics.Level
	isVertex map[mario.Field]bool
	hasRoute bool
	// clips says whether the plays seek wall clips, or shun them.
	clips bool

	landings, wins int
}

func newReferee(t *testing.T, rows []string, clips bool) *referee {
	r := &referee{t: t, rows: rows, level: testkit.Level(t, rows...), isVertex: map[mario.Field]bool{}, clips: clips}
	envelope := envelopeOf(t, r.level, clips)
	r.hasRoute = hasRoute(envelope)
	for v := range envelope.Vertices() {
		field, _ := mario.ParseField(envelope.Name(v))
		r.isVertex[field] = true
	}
	return r
}

// touches reports whether some part of his feet is in a field.
func (r *referee) touches(s physics.State, f mario.Field) bool {
	left, right := int(s.X-4)/16+1, int(s.X+4)/16+1
	return left <= f.X && f.X <= right && f.Y == len(r.rows)-int(math.Floor(float64(s.Y)/16))
}

// isAtExit counts standing with a toe in its column too, since the envelope goes no further from there.
func (r *referee) isAtExit(s physics.State) bool {
	return s.Status == physics.Win || s.Grounded && int(s.X+4)/16+1 >= r.level.Exit().X
}

func (r *referee) check(s physics.State) {
	switch {
	case r.isAtExit(s):
		r.wins++
		if !r.hasRoute {
			r.t.Fatalf("he wins at %+v, but the envelope has no route in\n%s", s, strings.Join(r.rows, "\n"))
		}
	case s.Grounded:
		r.landings++
		if foothold := r.level.Foothold(s); !r.isVertex[foothold] || !r.touches(s, foothold) {
			r.t.Fatalf("he stands at %+v, outside the envelope of\n%s", s, strings.Join(r.rows, "\n"))
		}
	}
}

// brinkNear returns the last position before the next column, if that is within a pixel.
func brinkNear(x float32) float32 {
	border := float32(math.Floor(float64(x)) + 5)
	return math.Nextafter32(border, 0) - 4
}

// clipsAt reports whether the engine's sum for the next column comes out too large.
func clipsAt(x float32) bool {
	column := float32((x + 4) / 16)
	return int(column+1) != int(column)+1
}

// play goes on from places where he has stood. Most flights there begin at top speed, which a real one only
// approaches, so that they try the very rim of the envelope.
func (r *referee) play(random *rand.Rand) {
	pool := []physics.State{r.level.Begin()}
	type place struct {
		x, y  int
		ready bool
	}
	seen := map[place]bool{}
	for range 300 {
		s := pool[random.IntN(len(pool))]
		buttons := physics.Buttons(random.IntN(16))
		fickleness := []float64{0, 0.05, 0.4}[random.IntN(3)]
		if direction := random.IntN(4); direction > 0 {
			s.VX, buttons = 9.7, physics.Right|physics.Run|physics.Jump
			if direction == 1 {
				s.VX, buttons = -9.7, physics.Left|physics.Run|physics.Jump
			}
		}
		for frame := 0; frame < 50 && s.Status == physics.Running; frame++ {
			if random.Float64() < fickleness {
				buttons = physics.Buttons(random.IntN(16))
			}
			if r.clips && s.VX == 0 && clipsAt(brinkNear(s.X)) && random.IntN(4) == 0 {
				s.X = brinkNear(s.X)
			}
			if !r.clips && (clipsAt(s.X) || clipsAt(s.X+8)) {
				break
			}
			s = r.level.Step(s, buttons)
			r.check(s)
			if r.isAtExit(s) {
				break
			}
			if here := (place{int(s.X), int(s.Y), s.Ready}); s.Grounded && !seen[here] {
				seen[here] = true
				pool = append(pool, s)
			}
		}
	}
}

func TestEveryLandingAndEveryWinIsInsideTheEnvelope(t *testing.T) {
	landings, wins, proofs := 0, 0, 0
	levels := *randomLevels
	if testing.Short() {
		levels /= 20
	}
	for seed := range levels {
		random := rand.New(rand.NewPCG(uint64(seed), 19))
		r := newReferee(t, randomLevel(random), seed%4 == 0)
		r.play(random)
		landings += r.landings
		wins += r.wins
		if !r.hasRoute {
			proofs++
		}
	}
	t.Logf("%d landings, %d wins, and %d levels proved impossible", landings, wins, proofs)
	if wins < levels || proofs < levels/5 {
		t.Error("the levels are too hard or too easy to try the envelope")
	}
}

func TestAWallClipWinsWhereOnlyTheWiderEnvelopeHasARoute(t *testing.T) {
	level := testkit.Level(t, "------", "------", "X-XXX-", "X-XXX-", "X-XXX-", "X-XXX-", "XMXXXF", "XXXXXX")
	// He shuffles to x = 27.999998, jumps, and walks into the wall at the top of the jump.
	states := level.Replay(testkit.Buttons(t, "R,RB,,LB,LB,LB,R,,L,RB,RB,LB,RB,R,,L,x15,Jx8,R,x6,RJx8,Rx20"))
	if last := states[len(states)-1]; last.Status != physics.Win {
		t.Errorf("he ends at %+v", last)
	}
	if hasRoute(envelopeOf(t, level, false)) || !hasRoute(envelopeOf(t, level, true)) {
		t.Error("the envelope must have a route just if it allows for clips")
	}
}

func (r *referee) jumpAtTopSpeed(x float32) {
	s := r.level.Replay(make([]physics.Buttons, 2))[2]
	s.X, s.VX = x, 9.709
	for s.Status == physics.Running && !r.isAtExit(s) {
		s = r.level.Step(s, physics.Right|physics.Run|physics.Jump)
		r.check(s)
	}
}

// Random buttons seldom make the very longest jump, to the last pixel of a platform or of the pit.
func TestTheLongestJumpToEachHeightIsInsideTheEnvelope(t *testing.T) {
	const ledge = 6 // its row
	landings, wins := 0, 0
	for row := 1; row < 30; row++ {
		for gap := 5; gap < 28; gap++ {
			for _, target := range []string{"X--------------------", "%--------------------", "-"} {
				rows := slices.Repeat([]string{strings.Repeat("-", 1+gap+len(target))}, max(row, ledge)+1)
				rows[row] = rows[row][:1+gap] + target
				rows[ledge] = "X" + rows[ledge][1:]
				r := newReferee(t, rows, false)
				// A platform lifts him only by a toe, so the very last pixel is not always the best take-off.
				for _, x := range []float32{19.999, 15.999} {
					r.jumpAtTopSpeed(x)
				}
				landings += r.landings
				wins += r.wins
			}
		}
	}
	if landings == 0 || wins == 0 {
		t.Errorf("%d landings and %d wins", landings, wins)
	}
}
