package export_test

import (
	"io"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func BenchmarkWrite(b *testing.B) {
	world, err := mario.Generate(build.Recipe{Family: "shelves", Size: 60})
	if err != nil {
		b.Fatal(err)
	}
	g := testkit.Build(b, world)
	solution := testkit.Solution(b, g)
	for _, format := range []export.Format{export.DOT, export.GraphML, export.JSON, export.CSV, export.SVG, export.HTML} {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				if err := export.Write(io.Discard, format, g, solution); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
