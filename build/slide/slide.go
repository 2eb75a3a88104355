// Package slide builds the graph of Slide or Jump.
//
// A board is a row of cells with costs. From a cell one slides to the next or
// jumps over it, and pays for every cell visited, the first and the last
// included. A vertex is named by its cell's index from 0.
package slide

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Board holds the cost of each cell. Its graph draws from the same slice,
// so do not change a board while its graph is in use.
type Board []int64

const (
	jump graph.Move = iota
	slide
)

var (
	moveNames = []string{jump: "jump", slide: "slide"}
	strides   = [...]int{jump: 2, slide: 1}
)

// Read returns the boards of a file: lists, rows, a column or the judge format.
func Read(r io.Reader) ([]build.Input[Board], error) { return input.Collect(ReadEach(r)) }

// ReadEach is like [Read] for a file of very many boards. It checks the whole file, and
// returns their number, but makes each only when its turn comes.
func ReadEach(r io.Reader) (count int, boards iter.Seq[build.Input[Board]], err error) {
	file, err := scan.Numbers(r)
	if err != nil {
		return 0, nil, input.Error(err)
	}
	return file.Len(), input.EachSeries(file, func(s scan.Series) (Board, error) { return s.Values, nil }), nil
}

// Build returns the board's graph, in O(n) time. An edge costs the cell it enters.
func (board Board) Build(ctx context.Context, options build.Options) (*graph.Graph, error) {
	g, err := board.buildAll(ctx, options)
	if err != nil || options.All || len(options.Without) == 0 {
		return g, err
	}
	return g.Trim(), nil
}

// buildAll makes a vertex of every cell. With both moves, the start reaches them all.
func (board Board) buildAll(ctx context.Context, options build.Options) (*graph.Graph, error) {
	allowed, err := options.Allowed(moveNames)
	switch {
	case err != nil:
		return nil, err
	case len(board) == 0:
		return nil, errors.New("the board has no cells")
	case slices.Min(board) < 0:
		return nil, errors.New("a cell of the board has a negative cost")
	case len(options.Costs) > 0:
		return nil, errors.New("the moves of a board cannot be given costs, because each move costs the cell that it enters")
	}
	edges := max(2*len(board)-3, 0)
	if err := options.Check(ctx, len(board), edges); err != nil {
		return nil, err
	}

	b := graph.Builder{
		Moves:     moveNames,
		Tolls:     board,
		HasGoal:   true,
		StartCost: board[0],
		Locate:    board.locate,
		Scene:     board.scene(),

		AllowUnreached: len(options.Without) > 0,
		Unchecked:      true,
	}
	b.Grow(len(board), edges)
	for cell := range board {
		b.AddVertex(cell == len(board)-1)
		if cell+2 < len(board) && allowed[jump] {
			b.AddMove(graph.Vertex(cell+2), jump)
		}
		if cell+1 < len(board) && allowed[slide] {
			b.AddMove(graph.Vertex(cell+1), slide)
		}
	}
	return b.Graph()
}

func (board Board) cell(place string) (graph.Vertex, error) {
	cell, err := strconv.Atoi(place)
	if err != nil || cell < 0 || cell >= len(board) {
		return 0, fmt.Errorf("there is no cell %s; the cells are 0 to %d", scan.Quote(place), len(board)-1)
	}
	return graph.Vertex(cell), nil
}

func (board Board) locate(place string) ([]graph.Vertex, error) {
	cell, err := board.cell(place)
	if err != nil {
		return nil, err
	}
	return []graph.Vertex{cell}, nil
}

// CheckPlace implements [build.Places].
func (board Board) CheckPlace(place string) error {
	_, err := board.cell(place)
	return err
}

// BuildBetween implements [build.Places]. The graph has every cell.
func (board Board) BuildBetween(ctx context.Context, _ build.Ends, options build.Options) (*build.Between, error) {
	g, err := board.buildAll(ctx, options)
	if err != nil {
		return nil, err
	}
	return &build.Between{Graph: g, Origin: board.cell}, nil
}

// WhyNoMove implements [build.Puzzle].
func (board Board) WhyNoMove(from, move string) string {
	cell, err := board.cell(from)
	if err != nil {
		return err.Error()
	}
	kind := slices.Index(moveNames, move)
	if kind < 0 {
		return "there is no move " + scan.Quote(move)
	}
	if to := int(cell) + strides[kind]; to >= len(board) {
		return fmt.Sprintf("%s needs cell %d, but the board ends at cell %d", move, to, len(board)-1)
	}
	return ""
}

// WhyNoEdge implements [build.Puzzle].
func (board Board) WhyNoEdge(from, to string) string {
	return fmt.Sprintf("a move goes one or two cells forward, and so not from cell %s to cell %s", from, to)
}
