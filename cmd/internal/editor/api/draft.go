package api

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A draft has the keys that every request of the page may have.
type draft struct {
	Number  int        `key:"number" default:"1" help:"pick this puzzle of the text, or the last if there are fewer"`
	Without []string   `key:"without" help:"switch off these kinds of move"`
	Rows    [][]string `key:"rows" help:"first write these cells into the text"`
}

func (d *draft) read(ctx context.Context, question *answer.Question, text string) (puzzle answer.Puzzle) {
	puzzles, _ := question.Read(ctx, stream.InputName, strings.NewReader(text))
	for puzzle = range puzzles {
		if puzzle.Origin.Number >= d.Number {
			break
		}
	}
	puzzle.Origin.Number = 0
	return puzzle
}

func (d *draft) answer(ctx context.Context, question *answer.Question, puzzle answer.Puzzle) verb.Outcome {
	if puzzle.Err != nil {
		return verb.Outcome{Origin: puzzle.Origin, Notes: puzzle.Notes, Err: puzzle.Err}
	}
	t := question.NewTask(puzzle)
	if len(t.Prices)+len(d.Without) > 0 {
		d.switchOff(ctx, t)
	}
	outcome := question.Solve(ctx, t)
	// A figure must not pass for the whole puzzle.
	if f, ok := outcome.Result.(*verb.Figure); ok && d.movesOff(f.Graph) != "" {
		f.Options.Title = fmt.Sprintf("%.80s, without %.100s", f.Graph.Title(), d.movesOff(f.Graph))
	}
	return outcome
}

// switchOff leaves the moves that are off out of a task. The page remembers switches and prices
// for moves that an edit has taken from the puzzle, so those are ignored.
func (d *draft) switchOff(ctx context.Context, t *verb.Task) {
	wanted := t.Prices
	t.Prices = option.Prices{}
	g, err := t.Puzzle.Build(ctx, t.BuildOptions())
	if err != nil { // The verb will meet it too.
		return
	}
	for _, move := range g.Moves() {
		if price, isPriced := wanted[move]; isPriced {
			t.Prices[move] = price
		}
		if d.isOff(move) {
			t.WhatIf.Without = append(t.WhatIf.Without, move)
		}
	}
}

func (d *draft) isOff(move string) bool { return slices.Contains(d.Without, move) }

// movesOff lists those of a graph's kinds of move that are switched off, or returns "".
func (d *draft) movesOff(g *graph.Graph) string {
	return strings.Join(slices.DeleteFunc(g.Moves(), func(move string) bool { return !d.isOff(move) }), " and ")
}
