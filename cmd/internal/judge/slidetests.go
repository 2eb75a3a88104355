package judge

import (
	"math"
	"slices"
)

const highestCost = math.MaxInt32

// knownBoards are the smallest that show some common mistakes.
var knownBoards = []puzzle{
	board{0, 9, 2, 0},                               // A special case for short boards is wrong.
	board{0, 1, 2, 50},                              // The last cell is not paid.
	board{0, 1, 2, 9, 1},                            // The cheaper next cell is always taken.
	board{0, 5, 75, 7, 43, 11},                      // The published example.
	board{0, highestCost},                           // Infinity is too small.
	board{0, highestCost, 1, 1},                     // Only a route that is not the cheapest overflows.
	board{0, 1, highestCost, 1},                     // The same, with the other route.
	board{0, highestCost, highestCost, highestCost}, // The answer overflows.
	board{0, 1 << 30, 1<<30 - 1, 0},                 // A float cannot tell the routes apart.
	board{0, 1<<30 - 1, 1 << 30, 0},                 // The same, with the other route.
}

func addSlideTests(w *testWriter) {
	w.add(mostPerTest, slices.Concat(allBoardsUpTo(4), knownBoards)...)

	var boards []puzzle
	for size := 5; size <= 8; size++ {
		for _, highest := range []int64{1, 2, 3, 9, 9, 9, 99, 99, 99, highestCost} {
			boards = append(boards, w.randomBoard(size, 0, highest))
		}
		boards = append(boards, w.randomBoard(size, highestCost-9, highestCost))
	}
	for size := 9; size <= mostCellsForRecursion; size++ {
		boards = append(boards, w.randomBoard(size, 0, 9), w.randomBoard(size, 0, []int64{99, highestCost}[size%2]))
	}
	w.add(mostPerTest, boards...)

	// The first takes exponential time with plain recursion, and the second if 0 means "not computed".
	w.add(1, w.randomBoard(70, 1, 99), w.randomBoard(101, 0, 0))

	var large []puzzle
	for _, size := range []int{30, 47, 64, 100, 129, 257, 300, 500} {
		large = append(large, w.randomBoard(size, 0, 99))
	}
	w.add(mostPerTest, large...)

	most := w.maxSize
	w.add(mostPerTest, w.randomBoard(most, 0, 0), w.randomBoard(most, 0, 1), w.randomBoard(max(most-1, 2), 0, 99))
	w.add(mostPerTest, w.randomBoard(most, 0, highestCost), w.randomBoard(most, highestCost, highestCost))
}

// allBoardsUpTo lists every board of up to some cells that has only the costs 0, 1 and 3.
func allBoardsUpTo(cells int) []puzzle {
	all := []puzzle{board{0}}
	for i := 0; all[i].size() < cells; i++ {
		for _, cost := range []int64{0, 1, 3} {
			all = append(all, slices.Concat(all[i].(board), board{cost}))
		}
	}
	return all[1:]
}

func (w *testWriter) randomBoard(size int, lowest, highest int64) board {
	b := make(board, w.upTo(size))
	for i := 1; i < len(b); i++ {
		b[i] = lowest + w.Int64N(highest-lowest+1)
	}
	return b
}
