package dot_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// largeBoard returns 25 MB of DOT: a board of Slide or Jump, with a kind and a cost on each edge.
func largeBoard() []byte {
	rng := rand.New(rand.NewPCG(1, 1))
	text := []byte("digraph {\n")
	for i := 0; len(text) < 25e6; i++ {
		text = fmt.Appendf(text, "  \"%d\" -> \"%d\" [kind=\"slide\", cost=%d];\n", i, i+1, rng.IntN(100))
		text = fmt.Appendf(text, "  \"%d\" -> \"%d\" [kind=\"jump\", cost=%d];\n", i, i+2, rng.IntN(100))
	}
	return append(text, "}\n"...)
}

func benchmarkRead(b *testing.B, text []byte) {
	b.SetBytes(int64(len(text)))
	folder := fstest.MapFS{"large.dot": {Data: text}} // A file tells its size, as one on a disk does.
	for b.Loop() {
		file, _ := folder.Open("large.dot")
		digraphs, err := dot.Read(file)
		if err != nil {
			b.Fatal(err)
		}
		if _, err := digraphs[0].Puzzle.Build(b.Context(), build.Options{All: true}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	b.Run("board", func(b *testing.B) { benchmarkRead(b, largeBoard()) })
	b.Run("board by gc", func(b *testing.B) {
		text := largeBoard()
		b.SetBytes(int64(len(text)))
		for b.Loop() {
			gc := exec.Command(testkit.Program(b, "gc"), "-n", "-e")
			gc.Stdin = bytes.NewReader(text)
			if err := gc.Run(); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("parallel edges", func(b *testing.B) {
		benchmarkRead(b, []byte("digraph {"+strings.Repeat("a->b;", 12<<20)+"}"))
	})
}
