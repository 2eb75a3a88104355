package repair

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

type flightRules struct{ jumpHeight, glide int }

func readLevel(t testing.TB, text []byte, rules flightRules) *mario.World {
	worlds, err := mario.ReadOptions{Format: mario.TileFormat}.Read(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	w := worlds[0].Puzzle
	w.JumpHeight, w.Glide = rules.jumpHeight, rules.glide
	return w
}

func keepsStart(edited *mario.World) bool {
	guess, _ := edited.Foothold(1)
	return edited.HasMark(edited.Start) || guess == edited.Start
}

// isFinishedFrom reads the text again, as a user would.
func isFinishedFrom(t *testing.T, start mario.Field, text []byte, rules flightRules) bool {
	w := readLevel(t, text, rules)
	if w.Start != start {
		return false
	}
	g := testkit.Build(t, w)
	return slices.ContainsFunc(slices.Collect(g.Vertices()), g.IsGoal)
}

// canBeFinished edits the text in every way, from this byte on.
func canBeFinished(t *testing.T, start mario.Field, text []byte, rules flightRules, first, edits int) bool {
	if edits == 0 {
		return isFinishedFrom(t, start, text, rules)
	}
	for i := first; i < len(text); i++ {
		old := text[i]
		for _, tile := range []byte(map[byte]string{'X': "-", '-': "X", '%': "X-"}[old]) {
			text[i] = tile
			works := canBeFinished(t, start, text, rules, i+1, edits-1)
			text[i] = old
			if works {
				return true
			}
		}
	}
	return false
}

func randomLevel(random *rand.Rand) []byte {
	const width, height = 7, 4
	var text []byte
	tiles := []string{"-X", "-XXX", "-------X", "--XX%"}[random.IntN(4)]
	for range height {
		for range width {
			text = append(text, tiles[random.IntN(len(tiles))])
		}
		text = append(text, '\n')
	}
	if random.IntN(3) == 0 {
		text[random.IntN(height)*(width+1)] = 'M'
	}
	return text
}

func TestLevelsAgainstBruteForce(t *testing.T) {
	testkit.Slow(t)
	byEdits := map[int]int{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 17))
		text, rules := randomLevel(random), flightRules{random.IntN(3), 1 + random.IntN(2)}
		w := readLevel(t, text, rules)
		if w.Start == (mario.Field{}) {
			continue
		}
		plan, err := Find(t.Context(), w, Options{Accept: keepsStart})
		if err != nil {
			t.Fatal(err)
		}
		const mostToTry = 2
		if plan == nil {
			if canBeFinished(t, w.Start, text, rules, 0, mostToTry) {
				t.Errorf("no plan for %v\n%s", rules, text)
			}
			continue
		}
		repaired := []byte(strings.Join(plan.Rows, "\n") + "\n")
		changed := 0
		for i := range text {
			if text[i] != repaired[i] {
				changed++
			}
		}
		if changed != len(plan.Edits) || !isFinishedFrom(t, w.Start, repaired, rules) {
			t.Fatalf("%v\n%s\nbecame\n%s\nby %v", rules, text, repaired, plan.Edits)
		}
		byEdits[changed]++

		// A large level gets no brute force, so the search must be good by itself.
		searched, _ := (&level{t.Context(), w, Options{Accept: keepsStart}}).search()
		for edits := range min(changed, mostToTry+1) {
			if canBeFinished(t, w.Start, text, rules, 0, edits) && (plan.IsFewest || changed > edits+1) {
				t.Fatalf("%v\n%s\ntakes %d edits, and not %v", rules, text, edits, plan.Edits)
			}
		}
		if changed > 0 && (searched == nil || len(searched) > changed+1) {
			t.Errorf("%v\n%s\nthe search gives %v for %v", rules, text, searched, plan.Edits)
		}
	}
	if byEdits[1] < 20 || byEdits[2] < 10 || byEdits[3] < 2 {
		t.Errorf("the levels needed these edits: %v", byEdits)
	}
}

func TestRealLevels(t *testing.T) {
	for name, want := range map[string]int{"1-2": 1, "4-2": 1, "4-3": 2, "5-1": 3, "A-1": 2} {
		text, err := os.ReadFile(testkit.Shared(t, "levels", "smb2j", "mario2-"+name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		usual := flightRules{mario.DefaultJumpHeight, mario.DefaultGlide}
		w := readLevel(t, text, usual)
		plan, err := Find(t.Context(), w, Options{Accept: keepsStart})
		if err != nil || len(plan.Edits) != want || !isFinishedFrom(t, w.Start, []byte(strings.Join(plan.Rows, "\n")), usual) {
			t.Errorf("%s: %+v, %v", name, plan.Edits, err)
		}
	}
}

// BenchmarkLevel mends levels of 200 by 16: one with pits and walls, and one of noise.
func BenchmarkLevel(b *testing.B) {
	var random *rand.Rand
	for name, isSolid := range map[string]func(x, y int) bool{
		"pits and walls": func(x, y int) bool { return y < 2 && x%40 < 25 || x%50 == 10 && y < 12 || random.IntN(40) == 0 },
		"noise":          func(x, _ int) bool { return random.IntN(10) < 6 },
	} {
		// Each level has its own source, because a map's order varies.
		random = rand.New(rand.NewPCG(1, 1))
		var text []byte
		for y := 15; y >= 0; y-- {
			for x := range 200 {
				text = append(text, map[bool]byte{true: 'X', false: '-'}[isSolid(x, y) && y < 15 || y == 0 && x == 0])
			}
			text = append(text, '\n')
		}
		w := readLevel(b, text, flightRules{mario.DefaultJumpHeight, mario.DefaultGlide})
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				plan, err := Find(b.Context(), w, Options{Accept: keepsStart})
				if err != nil || plan == nil {
					b.Fatal(plan, err)
				}
				b.ReportMetric(float64(len(plan.Edits)), "edits")
			}
		})
	}
}
