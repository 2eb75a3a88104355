package textbook

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strconv"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
)

var errInvalidBoard = errors.New("a board needs at least one cell, and no cost may be negative")

func isValid(board slide.Board) bool { return len(board) > 0 && slices.Min(board) >= 0 }

// baseCase returns the cheapest total from one of the last three cells. From the
// third last a jump is never worse, since it pays for no cell between.
func baseCase(board slide.Board, cell int) analyze.Total {
	last := len(board) - 1
	if cell == last {
		return analyze.Total(board[last])
	}
	return analyze.Total(board[last]).Plus(board[cell])
}

// SlideRecursive tries both moves from every cell, and counts its calls.
func SlideRecursive(ctx context.Context, board slide.Board, options build.Options) (Result, error) {
	if !isValid(board) {
		return Result{}, errInvalidBoard
	}
	const maxCells = 100 // A longer board takes more than 2^63 calls.
	if len(board) > maxCells || SlideCalls(len(board)).Cmp(big.NewInt(operationLimit(options))) > 0 {
		return Result{}, tooManyCalls(options)
	}
	calls := counter{ctx: ctx, options: options}
	slides := make([]bool, len(board))

	var cheapest func(cell int) analyze.Total
	cheapest = func(cell int) analyze.Total {
		if !calls.tick(0) {
			return 0
		}
		if cell >= len(board)-3 {
			return baseCase(board, cell)
		}
		byJump := cheapest(cell + 2)
		bySlide := cheapest(cell + 1)
		slides[cell] = bySlide < byJump
		return min(byJump, bySlide).Plus(board[cell])
	}

	return slideResult(cheapest(0), slides, &calls)
}

// SlideCalls returns the calls that [SlideRecursive] makes on this many cells: one
// for a base case, and otherwise one more than for the two smaller boards.
func SlideCalls(cells int) *big.Int {
	shorter := big.NewInt(1)
	calls := big.NewInt(1)
	for range cells - 3 {
		shorter.Add(shorter, calls)
		shorter.Add(shorter, big.NewInt(1))
		shorter, calls = calls, shorter
	}
	return calls
}

// SlideDP fills an array of cheapest totals from the end, and counts its loop's iterations.
func SlideDP(ctx context.Context, board slide.Board, options build.Options) (Result, error) {
	if !isValid(board) {
		return Result{}, errInvalidBoard
	}
	iterations := counter{ctx: ctx, options: options}
	slides := make([]bool, len(board))

	cheapest := make([]analyze.Total, len(board))
	for cell := max(len(board)-3, 0); cell < len(board); cell++ {
		cheapest[cell] = baseCase(board, cell)
	}
	for cell := len(board) - 4; cell >= 0; cell-- {
		if !iterations.tick(0) {
			break
		}
		byJump := cheapest[cell+2]
		bySlide := cheapest[cell+1]
		slides[cell] = bySlide < byJump
		cheapest[cell] = min(byJump, bySlide).Plus(board[cell])
	}

	result, err := slideResult(cheapest[0], slides, &iterations)
	result.Table = func() [][]string {
		rows := [][]string{{"cell", "cost", "cheapest from here", "move"}}
		for cell, total := range cheapest {
			text := "beyond 2^63-1"
			if cost, err := total.Cost(); err == nil {
				text = strconv.FormatInt(cost, 10)
			}
			move, _ := moveFrom(cell, slides)
			rows = append(rows, []string{strconv.Itoa(cell), strconv.FormatInt(board[cell], 10), text, move})
		}
		return rows
	}
	return result, err
}

// slideResult reads the moves off slides, which says for each cell whether sliding is cheaper.
func slideResult(total analyze.Total, slides []bool, operations *counter) (Result, error) {
	if operations.err != nil {
		return Result{}, operations.err
	}
	cost, err := total.Cost()
	if err != nil {
		return Result{}, err
	}
	result := Result{Reachable: true, Cost: cost, Moves: []string{}, Operations: operations.count}
	for cell := 0; cell < len(slides)-1; {
		move, stride := moveFrom(cell, slides)
		result.Moves = append(result.Moves, move)
		cell += stride
	}
	return result, nil
}

func moveFrom(cell int, slides []bool) (move string, stride int) {
	switch {
	case cell == len(slides)-1:
		return "", 0
	case cell == len(slides)-2 || slides[cell]:
		return "slide", 1
	}
	return "jump", 2
}
