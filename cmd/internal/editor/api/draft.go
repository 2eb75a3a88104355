package api

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/stream"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A draft has the keys that every request of the page may have.
type draft struct {
	Number     int        `key:"number" default:"1" help:"pick this puzzle of the text, or the last if there are fewer"`
	Without    []string   `key:"without" help:"switch off these kinds of move"`
	Rows       [][]string `key:"rows" help:"first write these cells into the text"`
	Avoid      []string   `key:"avoid" help:"block these vertices"`
	AvoidEdges [][]string `key:"avoid_edge" help:"block the edges between these pairs"`
	Waypoints  []string   `key:"waypoints" help:"make the route pass these places"`
	Shade      string     `key:"shade" choices:"from-start,to-goal,components,critical" help:"color the graph by this answer"`

	// These are set on the way to an answer.
	question *answer.Question
	changes  changes
	// isQuiet drops what a rule file prints, while a search runs it on thousands of puzzles.
	isQuiet atomic.Bool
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
	d.question = question
	t := question.NewTask(puzzle)
	d.switchOff(ctx, t)
	d.block(ctx, t)
	outcome := question.Solve(ctx, t)
	if f, isFigure := outcome.Result.(*verb.Figure); isFigure {
		outcome.Err = d.completeExport(ctx, t, f, question.Format())
	}
	return outcome
}

func (d *draft) isOff(move string) bool { return slices.Contains(d.Without, move) }

// movesOff lists those of a graph's kinds of move that are switched off, or returns "".
func (d *draft) movesOff(g *graph.Graph) string {
	return strings.Join(slices.DeleteFunc(g.Moves(), func(move string) bool { return !d.isOff(move) }), " and ")
}
