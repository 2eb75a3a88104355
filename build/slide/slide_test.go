package slide_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func Example() {
	boards, err := slide.Read(strings.NewReader("int a[6] = {0, 5, 75, 7, 43, 11};"))
	if err != nil {
		log.Fatal(err)
	}
	g, err := boards[0].Puzzle.Build(context.Background(), build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for e := range g.Out(1) {
		fmt.Println(g.MoveName(e.Move), "to", g.Name(e.To), "costs", e.Cost)
	}
	// Output:
	// jump to 3 costs 7
	// slide to 2 costs 75
}

// cheapest tries every way, jumps first.
func cheapest(board slide.Board) (cost int64, moves string) {
	if len(board) == 1 {
		return board[0], ""
	}
	cost, moves = cheapest(board[1:])
	moves = "s" + moves
	if len(board) > 2 {
		if byJump, rest := cheapest(board[2:]); byJump <= cost {
			cost, moves = byJump, "j"+rest
		}
	}
	return cost + board[0], moves
}

func TestBoardsEqualBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		board, unit := make(slide.Board, 1+rng.IntN(14)), []int64{1, 1<<55 + 1}[rng.IntN(2)]
		for i := range board {
			board[i] = unit*rng.Int64N(4) + rng.Int64N(2)
		}
		g := testkit.Build(t, board)
		route, err := analyze.Cheapest(t.Context(), g, analyze.Options{})
		if err != nil {
			t.Fatal(err)
		}
		moves := ""
		for _, move := range route.Moves {
			moves += g.MoveName(move)[:1]
		}
		wantCost, wantMoves := cheapest(board)
		n, m := analyze.SlideBounds(len(board))
		if route.Cost != wantCost || moves != wantMoves || int64(g.Order()) != n || int64(g.Size()) != m {
			t.Fatalf("%v: %d by %s, n=%d, m=%d; want %d by %s", board, route.Cost, moves, g.Order(), g.Size(), wantCost, wantMoves)
		}
	}
}

func TestBuildRejects(t *testing.T) {
	for _, c := range []struct {
		board   slide.Board
		options build.Options
		want    string
	}{
		{nil, build.Options{}, "no cells"},
		{slide.Board{0, -1}, build.Options{}, "negative"},
		{slide.Board{0, 1, 2}, build.Options{MaxNodes: 2}, "limit of 2 vertices"},
		{slide.Board{0, 1}, build.Options{Costs: map[string]int64{"jump": 2}}, "cannot be given costs"},
	} {
		if _, err := c.board.Build(t.Context(), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: %v, want %q", c.board, err, c.want)
		}
	}
}

func TestGreedyFails(t *testing.T) {
	for seed := range uint64(300) {
		board, err := slide.Generate(build.Recipe{Family: "greedy-fails", Size: 5 + int(seed%15), Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		greedy := board[0]
		for cell := 0; cell < len(board)-1; greedy += board[cell] {
			cell++
			if cell+1 < len(board) && board[cell+1] <= board[cell] {
				cell++
			}
		}
		if best, _ := cheapest(board); greedy <= best {
			t.Fatalf("%v: greedy pays %d, and the best is %d", board, greedy, best)
		}
	}
}
