package play_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func realLevels(t testing.TB) map[string][]string {
	files, err := filepath.Glob(filepath.Join(testkit.Shared(t, "levels"), "*", "*.txt"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no levels: %v", err)
	}
	levels := map[string][]string{}
	for _, file := range files {
		levels[filepath.Base(file)] = strings.Fields(string(testkit.Read(t, file)))
	}
	return levels
}

// BenchmarkRealLevels reports the median level, from its text to its verdict.
func BenchmarkRealLevels(b *testing.B) {
	levels := realLevels(b)
	var times []time.Duration
	for b.Loop() {
		for _, rows := range levels {
			began := time.Now()
			search(b, testkit.Level(b, rows...), 1)
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms/median-level")
}

// BenchmarkNotFound reports the mean level, and all the memory that the process has ever asked for. So run it alone.
func BenchmarkNotFound(b *testing.B) {
	var levels []*physics.Level
	for _, judged := range testkit.JudgedLevels(b) {
		if level := testkit.Level(b, judged.Rows...); search(b, level, 1).Verdict == play.NotFound {
			levels = append(levels, level)
		}
	}
	for b.Loop() {
		for _, level := range levels {
			search(b, level, 1)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(levels)), "ms/level")
	reportMemory(b)
}

func reportMemory(b *testing.B) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "MB-at-most")
}

// BenchmarkWidth repeats World 1-1, and ends it in each of the verdicts.
func BenchmarkWidth(b *testing.B) {
	endings := []struct {
		verdict play.Verdict
		rows    []string // bottom first
	}{
		{play.Finished, []string{"XX"}},
		{play.Impossible, []string{strings.Repeat("-", 30) + "XX"}},
		{play.NotFound, slices.Concat([]string{"XXXXXXXXXXXXXXXX---XXXX", ""}, slices.Repeat([]string{"--XXXXXXXXXXXXXXXXXXXXX"}, 12))},
	}
	for _, ending := range endings {
		for _, times := range []int{1, 10} {
			rows := slices.Clone(realLevels(b)["mario-1-1.txt"])
			for i := range rows {
				end := ""
				if y := len(rows) - 1 - i; y < len(ending.rows) {
					end = ending.rows[y]
				}
				rows[i] = strings.Repeat(rows[i], times) + end + strings.Repeat("-", len(ending.rows[0])-len(end))
			}
			b.Run(fmt.Sprintf("%s/%d columns", ending.verdict, len(rows[0])), func(b *testing.B) {
				for b.Loop() {
					if got := search(b, testkit.Level(b, rows...), 1).Verdict; got != ending.verdict {
						b.Fatal(got)
					}
				}
				reportMemory(b)
			})
		}
	}
}

// BenchmarkHardJumps repeats the widest gap, so that each needs a closer look.
func BenchmarkHardJumps(b *testing.B) {
	for _, gaps := range []int{10, 100} {
		ground := strings.Repeat(strings.Repeat("X", 30)+strings.Repeat("-", 11), gaps) + strings.Repeat("X", 10)
		rows := slices.Repeat([]string{strings.Repeat("-", len(ground))}, 13)
		rows[9] = ground
		b.Run(fmt.Sprintf("%d gaps", gaps), func(b *testing.B) {
			for b.Loop() {
				if got := search(b, testkit.Level(b, rows...), 1).Verdict; got != play.Finished {
					b.Fatal(got)
				}
			}
			reportMemory(b)
		})
	}
}
