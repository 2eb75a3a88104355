package kind

import (
	"context"

	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/analyze/textbook"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// These are the interfaces that a kind may implement. A verb asks for one with a type assertion.

// Is reports whether a kind implements an interface.
func Is[Interface any](k Kind) bool {
	_, ok := k.(Interface)
	return ok
}

// A Preparer has work to do once, before it reads any input.
type Preparer interface {
	// Prepare checks the options, and returns a copy that is ready to read.
	Prepare(Use, *message.List) (Kind, error)
}

// Use tells a kind what its puzzles are wanted for.
type Use struct {
	Job   Job
	Costs CostUse
	// HasOwnStart reports that the question does not begin at the puzzle's start.
	HasOwnStart bool
	// IsAboutWholeGraph reports that a start must not be guessed, since that would leave out what it does not reach.
	IsAboutWholeGraph bool
	// Limits are for the work that reading takes.
	Limits build.Options
	Host   Host
}

// A CostUse says how much a question depends on costs. One that does not is answered even if they cannot be read.
type CostUse uint8

const (
	// CostsMatter is for a question about cheapest routes.
	CostsMatter CostUse = iota
	// CostsIgnored is for a question about the graph's shape.
	CostsIgnored
	// CostsDrawn is for a drawing without a route.
	CostsDrawn
	// CostsDrawnWithRoute is for a drawing that has a route if the puzzle has a goal.
	CostsDrawnWithRoute
)

// A Pricer lets the user set the cost of each kind of move.
type Pricer interface{ Prices() option.Prices }

// Pricing makes a kind a [Pricer].
type Pricing struct {
	Cost option.Prices `key:"cost" help:"set the <costs> of some kinds of move, as in jump=3,fall=0; the others keep theirs"`
}

// Prices implements [Pricer].
func (p *Pricing) Prices() option.Prices { return p.Cost }

// Marks are the options of a kind whose start and goals can be moved.
type Marks struct {
	Start *option.Place   `key:"start" help:"start at this <vertex>, instead of the marked start"`
	Goals option.TextList `key:"goal" help:"use this <vertex> as a goal, instead of the marked goals; can be repeated"`
}

// A Reviewer makes notes on a graph that was just built, and that has a start.
type Reviewer interface {
	Review(build.Puzzle, *graph.Graph, *message.List)
}

// An Adviser has advice on an error that depends on the puzzle. It returns "" to leave it to [About.Advice].
type Adviser interface {
	Advise(build.Puzzle, error) string
}

// A StartOptional kind has puzzles that are complete without a start. They are then shown whole.
type StartOptional interface{ LacksStart(build.Puzzle) bool }

// A Bounder knows the most vertices and edges that a puzzle of this size can have.
type Bounder interface {
	// Bounds is told by all whether the graph has the places that the start does not reach.
	Bounds(p build.Puzzle, all bool) (n, m int64, known bool)
}

// A Leveled kind has puzzles that are game levels.
type Leveled interface{ Level(build.Puzzle) *Level }

// A RuleRunner gets its rules from a rule file.
type RuleRunner interface{ Rules() *RuleFile }

// A Generator can make puzzles.
type Generator interface {
	// Families returns nil until the kind is prepared, if they depend on its options.
	Families() *Families
}

// Families are the puzzles that a kind can make.
type Families struct {
	*study.Subject
	// Text writes a puzzle as an input.
	Text func(build.Puzzle) string
	// Edits, which may be nil, lists the puzzles that differ from one by a small change.
	Edits func(build.Puzzle) (count int, edited func(i int) build.Puzzle)
}

// A Maximizer is a [Generator] that can find the puzzle with the largest graph.
type Maximizer interface {
	Largest(ctx context.Context, options largest.Options, limits build.Options) (*largest.Result, error)
}

// A Judged kind is a programming exercise.
type Judged interface {
	// Problem returns nil until the kind is prepared, if it depends on its options.
	Problem() *judge.Problem
}

// A Textbook kind can be solved without its graph.
type Textbook interface {
	// Methods lists the plain recursion first. The second is the one to use where that is too slow.
	Methods() []Method
}

// A Method is one of package textbook's.
type Method struct {
	Name string
	// Unit names the operations that it counts.
	Unit     string
	HasTable bool
	Solve    methodFunc[build.Puzzle]
}

type methodFunc[P build.Puzzle] = func(context.Context, P, build.Options) (textbook.Result, error)

// onPuzzle lets a method for one type of puzzle be a [Method].
func onPuzzle[P build.Puzzle](solve methodFunc[P]) methodFunc[build.Puzzle] {
	return func(ctx context.Context, p build.Puzzle, options build.Options) (textbook.Result, error) {
		return solve(ctx, p.(P), options)
	}
}
