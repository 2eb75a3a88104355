package play_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/play"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
)

func ExampleSearch() {
	for _, gap := range []int{11, 12} {
		ground := strings.Repeat("X", 12) + strings.Repeat("-", gap) + "XXXXXXXX"
		sky := strings.Repeat("-", len(ground))
		worlds, err := mario.Read(strings.NewReader(sky + "\n" + ground))
		if err != nil {
			log.Fatal(err)
		}
		level, err := physics.NewLevel(worlds[0].Puzzle)
		if err != nil {
			log.Fatal(err)
		}
		result, err := play.Search(context.Background(), level, play.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("a gap of %d: %s, as far as column %d\n", gap, result.Verdict, result.FarthestColumn)
	}
	// Output:
	// a gap of 11: finished, as far as column 31
	// a gap of 12: impossible, as far as column 12
}
