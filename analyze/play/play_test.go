package play_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func search(t testing.TB, level *physics.Level, effort int) *play.Result {
	result, err := play.Search(t.Context(), level, play.Options{Effort: effort})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// judge also checks that the buttons do what the result says, and have no frame to spare.
func judge(t *testing.T, name string, rows []string) *play.Result {
	level := testkit.Level(t, rows...)
	result := search(t, level, 1)
	states := level.Replay(result.Buttons)
	last := states[len(states)-1]
	if len(states)-1 != len(result.Buttons) || (last.Status == physics.Win) != (result.Verdict == play.Finished) {
		t.Errorf("%s is %s, but its %d buttons end after %d frames in %+v", name, result.Verdict, len(result.Buttons), len(states)-1, last)
	}
	if result.Verdict == play.NotFound && level.Foothold(last).X != result.FarthestColumn {
		t.Errorf("%s: the farthest column is %d, but he ends on %v", name, result.FarthestColumn, level.Foothold(last))
	}
	return result
}

func TestLevelsNearTheLimitGetTheVerdictsThatOthersFound(t *testing.T) {
	for _, judged := range testkit.JudgedLevels(t) {
		got := judge(t, judged.Name, judged.Rows).Verdict
		if judged.Verdict == string(play.NotFound) && got == play.Finished {
			t.Logf("%s has a play, although none was known", judged.Name)
		} else if string(got) != judged.Verdict {
			t.Errorf("%s is %s, want %s", judged.Name, got, judged.Verdict)
		}
	}
}

func TestEveryLevelOfTheFirstGameIsFinished(t *testing.T) {
	for name, rows := range realLevels(t) {
		if got := judge(t, name, rows).Verdict; got != play.Finished && strings.HasPrefix(name, "mario-") {
			t.Errorf("%s is %s", name, got)
		}
	}
}

// gapLevel has a run-up, a gap, and a floor that lies some rows higher. The exit is too far to reach by falling.
func gapLevel(runUp, gap, rise int) []string {
	const height, landing = 20, 30
	rows := slices.Repeat([]string{strings.Repeat("-", runUp+gap+landing)}, height)
	first := 6
	rows[first] = strings.Repeat("X", runUp) + rows[first][runUp:]
	rows[first-rise] = rows[first-rise][:runUp+gap] + strings.Repeat("X", landing)
	return rows
}

// These were measured in the engine itself.
func TestTheWidestGaps(t *testing.T) {
	for rise, widest := range map[int]int{4: 7, 2: 9, 0: 11, -4: 13, -8: 16, -12: 18} {
		if got := judge(t, "the widest gap", gapLevel(30, widest, rise)); got.Verdict != play.Finished {
			t.Errorf("a gap of %d, landing %d higher, is %s", widest, rise, got.Verdict)
		}
		if got := judge(t, "two more", gapLevel(30, widest+2, rise)); got.Verdict != play.Impossible || got.FarthestColumn != 30 {
			t.Errorf("a gap of %d, landing %d higher, is %s at column %d", widest+2, rise, got.Verdict, got.FarthestColumn)
		}
	}
}

func TestMoreEffortFindsAJumpWithLessThanAPixelToSpare(t *testing.T) {
	testkit.Slow(t)
	if got := search(t, testkit.Level(t, gapLevel(30, 10, 2)...), 2).Verdict; got != play.Finished {
		t.Errorf("it is %s", got)
	}
}

// The hidden blocks use up the coarse pass. After the gap he lands with a toe on the exit, which is no win yet.
func TestASearchGoesOnFromAToeOnTheExit(t *testing.T) {
	testkit.Slow(t)
	sky := strings.Repeat("-", 40)
	hidden := "--" + strings.Repeat("1", 14) + sky[16:]
	gap := strings.Repeat("X", 28) + sky[:11] + "X"
	above := []string{sky, sky, sky, hidden, sky, sky, hidden, sky, "M" + sky[2:] + "F"}
	rows := slices.Concat(above, slices.Repeat([]string{gap}, 11), []string{strings.Repeat("X", 40)})
	if got := judge(t, "the level", rows).Verdict; got != play.Finished {
		t.Errorf("it is %s", got)
	}
}

func TestVerdictsOfSmallLevels(t *testing.T) {
	shaft := func(wall string) string {
		return "------ ------ " + strings.Repeat(wall+" ", 4) + "XM" + wall[2:] + " XXXXXX"
	}
	for _, c := range []struct {
		name, rows string
		want       play.Verdict
		clips      bool
	}{
		{"the start is past the exit", "-F-M XXXX", play.Finished, false},
		{"the way leads left first", "XXXXXX ------ --XXX- ---MX- XXXXXX", play.Finished, false},
		{"a hidden block is the only step", "------ ------ ---X-- ---X-- ---X-- -2-X-- ---X-- M--X-F XXXXXX", play.Finished, false},
		{"he falls into the pit at once", "M--------------F ----------------", play.Impossible, false},
		{"a wall in column 4", shaft("X--XX-"), play.Impossible, false},
		{"a wall in column 3, where rounding can let him in", shaft("X-XXX-"), play.Impossible, true},
		{"no run-up", strings.Join(gapLevel(1, 11, 0), " "), play.NotFound, false},
	} {
		if got := judge(t, c.name, strings.Fields(c.rows)); got.Verdict != c.want || got.UnlessWallClip != c.clips {
			t.Errorf("%s: %+v", c.name, got)
		}
	}
}

func TestALevelAlwaysGivesTheSamePlay(t *testing.T) {
	level := testkit.Level(t, gapLevel(12, 11, 0)...)
	first := search(t, level, 1)
	for _, effort := range []int{0, 1, 2} {
		if again := search(t, level, effort); !reflect.DeepEqual(again, first) {
			t.Errorf("effort %d gives another play", effort)
		}
	}
}

func TestASearchRejectsABadEffortAndStopsWhenAsked(t *testing.T) {
	level := testkit.Level(t, gapLevel(1, 11, 0)...)
	for _, effort := range []int{-1, play.MaxEffort + 1} {
		if _, err := play.Search(t.Context(), level, play.Options{Effort: effort}); err == nil {
			t.Errorf("effort %d is taken", effort)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := play.Search(ctx, level, play.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestHeDoesNotJumpWithoutAReason(t *testing.T) {
	ground := strings.Repeat("X", 60)
	sky := strings.Repeat("-", 57)
	buttons := judge(t, "a wall at the end", []string{sky + "---", sky + "X--", sky + "X--", sky + "X--", ground}).Buttons
	if first := slices.IndexFunc(buttons, func(b physics.Buttons) bool { return b&physics.Jump != 0 }); first < 60 {
		t.Errorf("he jumps in frame %d, far from the wall", first+1)
	}
}
