package survey_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/survey"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
)

func ExampleMeasure() {
	ctx := context.Background()
	worlds, _ := mario.Read(strings.NewReader("----o-----\n-E--------\nXXX----XXX"))
	w := worlds[0].Puzzle
	g, _ := w.Build(ctx, build.Options{})
	row, _ := survey.Measure(ctx, w, g, build.Options{})
	fmt.Println(*row.Jumps, row.CollectablesReached, row.Leniency, row.Linearity, row.Density)
	// Output: 1 1 -0.55 1 0.6
}
