package testkit

import (
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
)

// Level reads the rows of a tile map, top first.
func Level(t testing.TB, rows ...string) *physics.Level {
	t.Helper()
	text := strings.Join(rows, "\n")
	worlds, err := mario.ReadOptions{Format: mario.TileFormat}.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	level, err := physics.NewLevel(worlds[0].Puzzle)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return level
}

// Buttons reads frames with commas between them.
func Buttons(t testing.TB, text string) []physics.Buttons {
	t.Helper()
	frames, err := physics.ParseButtons(text)
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

// A JudgedLevel is one near the limit of what can be done, with a verdict that others have found.
type JudgedLevel struct {
	Name, Verdict string
	Rows          []string `json:"level"`
	// Buttons won in the real engine. Not every finished level has them.
	Buttons string
}

// JudgedLevels returns those in the shared folder, or skips the test.
func JudgedLevels(t testing.TB) []JudgedLevel {
	t.Helper()
	return JSONLines[JudgedLevel](t, Read(t, Path("testdata", "physics", "levels.jsonl")))
}
