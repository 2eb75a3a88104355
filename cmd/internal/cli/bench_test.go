package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func measureWork(b *testing.B, name string, work func() error) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if err := work(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// measureCommand times a whole command in this process.
func measureCommand(b *testing.B, name, stdin, line string) {
	measureWork(b, name, func() error {
		if code := Run(b.Context(), strings.Fields(line), Process{Console: console.Console{Stdin: strings.NewReader(stdin), Stdout: io.Discard, Stderr: io.Discard}}); code != 0 {
			return exitCode(code)
		}
		return nil
	})
}

// BenchmarkMillion times each stage on graphs of about a million vertices.
func BenchmarkMillion(b *testing.B) {
	benchmarkMillion(b, "slide", "--size 1000000", slide.Read)
	benchmarkMillion(b, "river", "--family consecutive --size 10000", river.Read)
	benchmarkMillion(b, "mario", "--family alternating --size 2000", mario.Read)
}

func benchmarkMillion[P build.Puzzle](b *testing.B, kind, recipe string, read func(io.Reader) ([]build.Input[P], error)) {
	b.Run(kind, func(b *testing.B) {
		text := ok(b, "", kind+" gen "+recipe)
		inputs, _ := read(strings.NewReader(text))
		g := testkit.Build(b, inputs[0].Puzzle)
		solution := testkit.Solution(b, g)

		measureWork(b, "read", func() error { _, err := read(strings.NewReader(text)); return err })
		measureWork(b, "build", func() error { _, err := inputs[0].Puzzle.Build(b.Context(), build.Options{}); return err })
		for name, engine := range map[string]analyze.Engine{"gonum": analyze.Gonum, "sweep": analyze.Sweep} {
			measureWork(b, name, func() error {
				_, err := analyze.Cheapest(b.Context(), g, analyze.Options{Engine: engine})
				return err
			})
		}
		for _, format := range verb.DataFormats {
			measureWork(b, format, func() error { return export.Write(io.Discard, export.Format(format), g, solution) })
		}
		measureCommand(b, "solve", text, kind+" solve")
		measureCommand(b, "explain", text, kind+" explain")
	})
}

// BenchmarkRead does for worlds and DOT what scan's BenchmarkNumbers does for numbers.
func BenchmarkRead(b *testing.B) {
	for _, megabytes := range []int{1, 10} {
		var digraph strings.Builder
		for i := 0; digraph.Len() < megabytes*1e6; i++ {
			fmt.Fprintf(&digraph, "%d -> %d [cost=%d]\n", i, i+1, i%100)
		}
		measureCommand(b, fmt.Sprint("dot/", megabytes, "MB"), "digraph {"+digraph.String()+"}", "dot stats --brief")
		measureCommand(b, fmt.Sprint("world/", 10*megabytes, "MB"), "S"+strings.Repeat(".#", megabytes*5e6), "mario stats --brief")
	}
}

func BenchmarkThousandStones(b *testing.B) {
	stones := ok(b, "", "river gen --family consecutive --size 1000")
	names := strings.Fields(ok(b, stones, "river reach --list"))[5:]
	var pairs strings.Builder
	rng := rand.New(rand.NewPCG(1, 1))
	for range 10_000 {
		fmt.Fprintln(&pairs, names[rng.IntN(len(names))], names[rng.IntN(len(names))])
	}
	inScratch(b, map[string]string{"pairs.txt": pairs.String()})
	measureCommand(b, "solve", stones, "river solve")
	measureCommand(b, "ten", strings.Repeat(stones, 10), "river solve")
	measureCommand(b, "routes", stones, "river routes -k 1000")
	measureCommand(b, "queries", stones, "river reach --queries pairs.txt")
}

func BenchmarkQueriesInAWorld(b *testing.B) {
	for _, family := range []string{"random", "shelves", "alternating"} {
		world := ok(b, "", "mario gen --size 1000 --family "+family)
		rows := strings.Fields(world)
		rng := rand.New(rand.NewPCG(1, 1))
		var pairs strings.Builder
		for written := 0; written < 20_000; {
			if x, y := rng.IntN(1000), rng.IntN(1000); rows[999-y][x] != '#' {
				fmt.Fprint(&pairs, x+1, ",", y+1, []string{" ", "\n"}[written%2])
				written++
			}
		}
		inScratch(b, map[string]string{"pairs.txt": pairs.String()})
		measureCommand(b, family, world, "mario reach --brief --queries pairs.txt")
	}
}

func BenchmarkMillionPuzzles(b *testing.B) {
	measureCommand(b, "rows", strings.Repeat("0 1 3 5\n", 1e6), "river solve")
}

func BenchmarkFigure20(b *testing.B) {
	for _, family := range []string{"playable", "shelves"} {
		world := ok(b, "", "mario gen --size 20 --family "+family)
		for _, format := range verb.PictureFormats {
			measureCommand(b, family+"/"+format, world, "mario export --format "+format)
		}
	}
}

// wideLevel repeats the sample level to this width, without its marks, under sky to a height of 16.
func wideLevel(b *testing.B, width int) string {
	rows := strings.Fields(strings.NewReplacer("M", "-", "F", "-").Replace(string(testkit.Read(b, testkit.Path("testdata", "level.txt")))))
	text := strings.Repeat(strings.Repeat("-", width)+"\n", 16-len(rows))
	for _, row := range rows {
		text += strings.Repeat(row, width/len(row)+1)[:width] + "\n"
	}
	return text
}

func BenchmarkLevels(b *testing.B) {
	measureLevel := func(b *testing.B, name, text string) {
		measureWork(b, name, func() error {
			inputs, _ := mario.Read(strings.NewReader(text))
			_, err := analyze.Cheapest(b.Context(), testkit.Build(b, inputs[0].Puzzle), analyze.Options{})
			return err
		})
	}
	measureLevel(b, "width200", wideLevel(b, 200))
	measureLevel(b, "width2000", wideLevel(b, 2000))
	b.Run("real", func(b *testing.B) {
		measureLevel(b, "1-1", string(testkit.Read(b, testkit.Shared(b, "levels", "smb", "mario-1-1.txt"))))
	})
	files := map[string]string{}
	for i := range 2000 {
		files[fmt.Sprintf("levels/%d.txt", i)] = wideLevel(b, 200)
	}
	inScratch(b, files)
	measureCommand(b, "batch2000", "", "mario solve levels")
}

func BenchmarkStudy(b *testing.B) {
	for _, kind := range []string{"river", "slide", "mario"} {
		measureCommand(b, kind, "", kind+" study")
	}
	measureCommand(b, "shelves1000", "", "mario study --family shelves --sizes 1000")
}

// BenchmarkSurvey sets a survey beside solve, on one file of 200 levels with coins.
func BenchmarkSurvey(b *testing.B) {
	level, _ := json.Marshal(strings.Fields(string(testkit.Read(b, testkit.Path("testdata", "long-level.txt")))))
	levels := strings.Repeat(string(level)+"\n", 200)
	measureCommand(b, "solve", levels, "mario solve")
	measureCommand(b, "survey", levels, "mario survey")
}

// BenchmarkClass is the exercise of docs/teaching.md for 200 students.
func BenchmarkClass(b *testing.B) {
	b.Chdir(b.TempDir())
	measureCommand(b, "gen", roster(200), "mario gen --roster - --size 11 --routes 1 --vertices 18..26 --unsolvable 50% -o class")
	measureCommand(b, "handouts", "", "mario export class --show puzzle --theme print -o handouts.pdf")
	measureCommand(b, "keys", "", "mario export class -o keys.pdf")
	measureCommand(b, "verify", "id,answer\n"+strings.ReplaceAll(roster(200), "\n", ",no path\n"), "mario verify class --answers -")
}
