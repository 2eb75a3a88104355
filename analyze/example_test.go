package analyze_test

import (
	"context"
	"fmt"
	"log"
	"math"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/graph"
)

var (
	ctx       = context.Background()
	board     = must(slide.Board{0, 5, 75, 7, 43, 11}.Build(ctx, build.Options{}))
	crossing  = must(river.Stones{0, 1, 3, 5, 6, 8, 12, 17}.Build(ctx, build.Options{}))
	defaults  = analyze.Options{}
	stoneFive = must(crossing.Locate("5"))[0]
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func names(g *graph.Graph, vertices []graph.Vertex) (names []string) {
	for _, v := range vertices {
		names = append(names, g.Name(v))
	}
	return names
}

func ExampleCheapest() {
	route := must(analyze.Cheapest(ctx, board, analyze.Options{}))
	fmt.Println(route.Cost, names(board, route.Vertices))
	// Output: 23 [0 1 3 5]
}

func ExampleLeastCost() {
	fmt.Println(analyze.LeastCost(ctx, board, analyze.Options{Engine: analyze.Sweep}))
	// Output: 23 <nil>
}

func ExampleTotal() {
	var sum analyze.Total
	fmt.Println(sum.Plus(20).Plus(3).Cost())
	fmt.Println(sum.Plus(math.MaxInt64).Plus(1).Cost())
	// Output:
	// 23 <nil>
	// 0 the total cost is larger than the limit of 2^63-1
}

func ExampleCheapestVia() {
	route := must(analyze.CheapestVia(ctx, board, must(board.Locate("4")), defaults))
	fmt.Println(route.Cost, names(board, route.Vertices))
	// Output: 66 [0 1 3 4 5]
}

func ExampleThrough() {
	part := analyze.Through(crossing, []graph.Vertex{stoneFive})
	fmt.Println(part.Order(), "of", crossing.Order())
	// Output: 7 of 10
}

func ExampleRoutes() {
	for route, err := range analyze.Routes(ctx, board, defaults) {
		if must(route, err).Cost > 100 {
			break
		}
		fmt.Println(route.Cost, names(board, route.Vertices))
	}
	// Output:
	// 23 [0 1 3 5]
	// 66 [0 1 3 4 5]
	// 93 [0 2 3 5]
	// 98 [0 1 2 3 5]
}

func ExampleReachable() {
	fmt.Println(names(crossing, must(analyze.Reachable(ctx, crossing, stoneFive))))
	// Output: [5:2 6:1 8:3 8:2 12:4 17:5]
}

func ExampleReachableEach() {
	fmt.Println(must(analyze.ReachableEach(ctx, crossing, []analyze.Query{
		{From: stoneFive, To: must(crossing.Locate("6"))},
		{From: stoneFive, To: must(crossing.Locate("6:3"))},
	})))
	// Output: [true false]
}

func ExampleTraps() {
	fmt.Println(names(crossing, analyze.Traps(crossing)))
	// Output: [6:3 6:1 8:2]
}

func ExampleMustPass() {
	route := must(analyze.Cheapest(ctx, board, defaults))
	fmt.Println(names(board, analyze.MustPass(board, route)))
	// Output: [0 5]
}

func ExampleCountRoutes() {
	fmt.Println(must(analyze.CountRoutes(ctx, board)).Exact)
	// Output: 8
}

func ExampleMeasure() {
	stats := analyze.Measure(board)
	fmt.Println(stats.N, stats.M, board.Moves(), stats.Kinds, stats.OutDegrees, stats.InDegrees, stats.Depth)
	// Output: 6 9 [jump slide] [4 5] [1 1 4] [1 1 4] 3
}

func ExampleMarioBounds() {
	fmt.Println(analyze.MarioBounds(10, 10))
	// Output: 42 41
}

func ExampleDistancesFrom() {
	for _, d := range must(analyze.DistancesFrom(ctx, board, graph.Start, defaults))[:4] {
		fmt.Printf("cell %s costs %d\n", board.Name(d.Vertex), d.Cost)
	}
	// Output:
	// cell 0 costs 0
	// cell 1 costs 5
	// cell 3 costs 12
	// cell 5 costs 23
}

func ExampleLongest() {
	route := must(analyze.Longest(ctx, board))
	fmt.Println(route.Cost, names(board, route.Vertices))
	// Output: 141 [0 1 2 3 4 5]
}

func ExampleNewTour() {
	stops := [][]graph.Vertex{must(board.Locate("1")), must(board.Locate("4"))}
	tour := must(analyze.NewTour(ctx, board, stops, defaults))
	route := must(tour.Cheapest(ctx, defaults))
	fmt.Println(route.Cost, names(board, route.Vertices))
	// Output: 66 [0 1 3 4 5]
}

func ExampleMinCut() {
	for _, e := range must(analyze.MinCut(ctx, board, defaults)) {
		fmt.Println(board.Name(e.From), "→", board.Name(e.To))
	}
	// Output:
	// 0 → 2
	// 0 → 1
}

func ExampleTopologicalOrder() {
	order, cycle := analyze.TopologicalOrder(board)
	fmt.Println(names(board, order), cycle)
	// Output: [0 1 2 3 4 5] []
}
