package physics_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func worldOf(t *testing.T, rows string) *mario.World {
	worlds, err := mario.Read(strings.NewReader(strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return worlds[0].Puzzle
}

func TestTheStartAndTheExitAreTheEngines(t *testing.T) {
	for rows, want := range map[string]string{
		"----- -M-F- XXXXX":       "2,2 4,2",
		"----- X---% X---- XXXX-": "1,4 5,4",
		"----- ----- -XXX-":       "1,4 5,4", // There is no floor at either end.
		"X---X X---X XXXXX":       "1,4 5,4", // Nothing is free above the floor.
		"----- b---L XXXXX":       "1,2 5,2", // These two are solid, but no floor.
		"---F- M--F- XXXXX":       "1,2 4,2",
		"..G.. S.G.. #####":       "1,2 3,2",
		"..... ..... #####":       "1,2 5,2",
	} {
		level, err := physics.NewLevel(worldOf(t, rows))
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(level.Start(), level.Exit()); got != want {
			t.Errorf("%s: the start and the exit are %s, want %s", rows, got, want)
		}
	}
}

func TestAStartThatIsGivenIsKept(t *testing.T) {
	w := worldOf(t, "----- ----- -XXX-")
	guess := w.Start
	level, _ := physics.NewLevel(w)
	if moved, err := level.WithStart(guess); err != nil || moved.Start() != guess || level.Start() == guess {
		t.Errorf("WithStart(%v) gives %v, and leaves %v", guess, err, level.Start())
	}
	w.Start = mario.Field{X: 3, Y: 2}
	if level, _ := physics.NewLevel(w); level.Start() != w.Start {
		t.Errorf("the start is %v", level.Start())
	}
}

func TestTilesThatTheEngineFrees(t *testing.T) {
	pipe := testkit.Level(t, "--t---", "-[t-[t", "M-----", "XXXXXX")
	pole := testkit.Level(t, "--X", "--X", "--X", "M-F", "XXX")
	for _, c := range []struct {
		level *physics.Level
		x, y  int
		want  physics.Tile
	}{
		{pipe, 3, 3, physics.Free}, {pipe, 3, 4, physics.Solid}, {pipe, 2, 3, physics.Solid},
		{pole, 3, 3, physics.Free}, {pole, 3, 4, physics.Free}, {pole, 3, 5, physics.Solid}, {pole, 3, 1, physics.Solid},
	} {
		if got := c.level.Tile(mario.Field{X: c.x, Y: c.y}); got != c.want {
			t.Errorf("%d,%d is %v, want %v", c.x, c.y, got, c.want)
		}
	}
}

func TestLevelsThatTheEngineCannotPlay(t *testing.T) {
	wide, _ := mario.NewWorld(70_000, 2)
	inBrick, outside := worldOf(t, "S.G ###"), worldOf(t, "S.G ###")
	inBrick.Start = mario.Field{X: 1, Y: 1}
	outside.Goals = []mario.Field{{X: 9, Y: 2}}
	for cause, w := range map[string]*mario.World{
		"no fields": new(mario.World), "limits for a play": wide, "exit is a single column": worldOf(t, "SGG ###"),
		"1,1 is a brick": inBrick, "outside the world": outside,
	} {
		if _, err := physics.NewLevel(w); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
