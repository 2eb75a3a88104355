package physics_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestTracesOfTheEngineMatchBitForBit(t *testing.T) {
	type trace struct {
		Name, Status   string
		Level, Buttons []string
		X, Y           []float32
	}
	for _, want := range testkit.JSONLines[trace](t, testkit.Read(t, testkit.Path("testdata", "physics", "traces.jsonl"))) {
		level := testkit.Level(t, want.Level...)
		s := level.Begin()
		for i, buttons := range testkit.Buttons(t, strings.Join(want.Buttons, ",")) {
			s = level.Step(s, buttons)
			if s.X != want.X[i] || s.Y != want.Y[i] {
				t.Fatalf("%s, frame %d: at %v,%v, want %v,%v", want.Name, i+1, s.X, s.Y, want.X[i], want.Y[i])
			}
		}
		if s.Status.String() != want.Status {
			t.Errorf("%s: %v, want %s", want.Name, s.Status, want.Status)
		}
	}
}

func TestPlaysThatWonInTheEngineWin(t *testing.T) {
	for _, judged := range testkit.JudgedLevels(t) {
		if judged.Buttons == "" {
			continue
		}
		states := testkit.Level(t, judged.Rows...).Replay(testkit.Buttons(t, judged.Buttons))
		if last := states[len(states)-1]; last.Status != physics.Win {
			t.Errorf("%s: %+v", judged.Name, last)
		}
	}
}

// The search is included, since a level must give the same play on every processor.
func TestTheCompilerFusesNoMultiplicationWithAnAddition(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	compile := exec.Command("go", "build", "-gcflags=-S", ".", testkit.Path("analyze", "play"))
	compile.Env = append(os.Environ(), "GOARCH=arm64")
	assembly, err := compile.CombinedOutput()
	if err != nil || !strings.Contains(string(assembly), "FMULS") {
		t.Fatalf("no assembly for arm64: %v\n%.500s", err, assembly)
	}
	for _, line := range regexp.MustCompile(`.*\tFN?M(ADD|SUB)[SD]\t.*`).FindAll(assembly, -1) {
		t.Errorf("%s", line)
	}
}

func TestAReplayStopsAtTheEnd(t *testing.T) {
	for rows, want := range map[string]physics.Status{"M--F XXXX": physics.Win, "M----------F X-----------": physics.Lose} {
		level := testkit.Level(t, strings.Fields(rows)...)
		states := level.Replay(testkit.Buttons(t, "Rx100"))
		last := states[len(states)-1]
		if last.Status != want || states[len(states)-2].Status != physics.Running || level.Step(last, physics.Left) != last {
			t.Errorf("%s: %+v after %d frames", rows, last, len(states)-1)
		}
	}
}

func TestARevealedBlockBelongsToOnePlay(t *testing.T) {
	level := testkit.Level(t, "----", "2---", "----", "M--F", "XXXX")
	ready := level.Replay(testkit.Buttons(t, ","))[2]
	bumped := level.Step(level.Step(ready, physics.Jump), physics.Jump)
	if got := slices.Collect(bumped.Revealed()); len(got) != 1 || got[0].String() != "1,4" {
		t.Errorf("revealed %v, want 1,4", got)
	}
	if got := slices.Collect(level.Step(ready, physics.Right).Revealed()); got != nil {
		t.Errorf("another play has revealed %v", got)
	}
}

func TestButtonsAsPeopleTypeThem(t *testing.T) {
	want := []physics.Buttons{physics.Right | physics.Run, physics.Right | physics.Run, 0, physics.Left | physics.Jump}
	for _, text := range []string{"RB,RB,,LJ", " rb , BR , - , jl\n", "RBx2,x1,LJ", "rb X 2,-x1,LJ", "RB\r\nRB\r\n\r\nLJ\r\n", "RB,\nRB,\n,\nLJ"} {
		if got := testkit.Buttons(t, text); !slices.Equal(got, want) {
			t.Errorf("%q gives %v", text, got)
		}
	}
	for text, cause := range map[string]string{
		"R,A": `entry 2 is "A"`, "RB RB": "put commas", "RR": "R only once",
		"X": "x must be followed", "Rx0": "x must be followed", "Rx-1": "x must be followed", "Rx1.5": "x must be followed",
		"Rx600000,Lx600000": "limit of 1000000 frames", "Rx99999999999999999999": "limit",
	} {
		if _, err := physics.ParseButtons(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want %q", text, err, cause)
		}
	}
}
