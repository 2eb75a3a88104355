package answer

import (
	"context"
	"io"
	"iter"
	"runtime"
	"slices"

	"github.com/jumpgraph/jumpgraph/analyze/explain"
	"github.com/jumpgraph/jumpgraph/analyze/repair"
	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/analyze/survey"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario/physics"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// Kinds is the one table of the kinds of puzzle.
var Kinds = func() []*Kind {
	if runtime.GOOS == "js" { // The editor reads no DOT, and its static site is smaller without the reader.
		return []*Kind{riverKind, slideKind, marioKind, customKind}
	}
	return []*Kind{riverKind, slideKind, marioKind, dotKind(), customKind}
}()

// A Kind holds all that differs between kinds of puzzle. Only Name, Summary, Rules,
// Sample, Extensions, read and verdict are required.
type Kind struct {
	// Name is the word that picks the kind. Summary, Rules and Sample are for the help.
	Name, Summary, Rules string
	Sample               Sample
	// Extensions are those of the files to read in a folder.
	Extensions []string
	// OptionalExtensions are read too, but such a file is skipped if it holds something else, such as results.
	OptionalExtensions []string
	// Numbers says what the numbers of an input are, if they can be typed in place of a file.
	Numbers string
	// Initials reports that moves are written by their first letters, as in SJJ.
	Initials bool
	// Subject generates and studies puzzles.
	Subject *study.Subject
	// Lenders are the kinds whose Subject it can borrow, if it has none.
	Lenders []*Kind
	// MaxNodes, unless it is 0, replaces the default limit.
	MaxNodes int
	// maxNodesByVerb replaces that in turn.
	maxNodesByVerb map[string]int

	// inputKeys are the keys of a request that read uses. verbKeys are further keys, by verb.
	inputKeys []string
	verbKeys  map[string][]string

	// check refuses bad values of the inputKeys, before any input is read.
	check func(*Question) error
	read  func(context.Context, *Request, io.Reader) (inputs, error)
	// takesInput, unless it is nil, reports whether read needs a text.
	takesInput func(*Request) bool
	// borrow returns the kind with the Subject of one of its Lenders.
	borrow    func(*Kind, *Request) (*Kind, error)
	ruleFiles func() []RuleFile
	// write is the inverse of read, for what Subject generates.
	write func(build.Puzzle) string
	// edits serves [Request.Unsolvable].
	edits func(build.Puzzle) (count int, edited func(i int) build.Puzzle)
	// impliesAll reports whether a puzzle gets [Request.All] without being asked.
	impliesAll func(build.Puzzle) bool
	// review makes notes on a graph that was just built, and that has a start.
	review func(*task, *graph.Graph)
	// advice says what to do about an error, such as a missing start.
	advice map[error]string

	// verdict puts a solution into words. moves may be unknownMoves.
	verdict func(reachable bool, cost string, moves int) Verdict
	// explain says why there is no route, in more detail than [explain.Graph] can.
	explain func(build.Puzzle, *graph.Graph) explain.Impasse
	// bounds returns the most vertices and edges that a puzzle of this size can have,
	// with or without [Request.All].
	bounds func(p build.Puzzle, all bool) (n, m int64, known bool)
	// level describes a puzzle that is a game level on a grid.
	level  func(build.Puzzle) *Level
	repair func(context.Context, *task, *graph.Graph) (plan *repair.Plan, whyNone string, err error)
	survey func(context.Context, *task) (survey.Row, error)
	// motion returns a level as its game moves in it, frame by frame.
	motion  func(*task) (*physics.Level, error)
	methods []method

	// sheet returns the cells that the editor can change, or nil if there are none.
	sheet func(build.Puzzle) *sheet
	// refineError may replace an error by one that has better advice.
	refineError func(build.Puzzle, error) error
	// standIn returns a puzzle with the same scenery that can be built, for one that has no start.
	standIn func(build.Puzzle) build.Puzzle
}

// RunsRuleFile reports whether a verb does, and so needs a [Guard].
func (k *Kind) RunsRuleFile(verb *Verb) bool { return slices.Contains(k.Keys(verb), "rules_text") }

// hasFamilies reports whether the kind can generate puzzles, of its own or borrowed.
func (k *Kind) hasFamilies() bool { return k.Subject != nil || k.Lenders != nil }

// LenderNames are the values that [Request.Like] may have.
func (k *Kind) LenderNames() []string {
	return words.Map(k.Lenders, func(lender *Kind) string { return lender.Name })
}

// A Sample is what the examples in the help are made of.
type Sample struct {
	Input string
	// From and To are two of its vertices, in the order of a route.
	From, To string
	// Answer is a flag and its value, for verify.
	Answer string
}

// HasLevels reports whether the kind's results have a [Level].
func (k *Kind) HasLevels() bool { return k.level != nil }

// A Level is a puzzle on a grid, which is played from left to right.
type Level struct {
	Width, Height int
	// Format and Rules name the two choices that were made in reading it. Description
	// says them in a line for people.
	Format, Rules, Description string
	// Rows returns the grid as a world is written, top row first.
	Rows func() []string
	// path returns the cells that a route passes.
	path func(*graph.Graph, *graph.Route) []graph.Cell
	// marked returns the level as it was read, with a mark on these cells. A plain one is only its rows.
	marked func(cells []graph.Cell, isPlain bool) *LevelText
	// IsApproximate says that it is a level of a real game, whose motion the rules only approach.
	IsApproximate bool

	Start    string
	HasStart bool
}

var textExtensions = []string{".txt", ".csv", ".tsv", ".json", ".in", ".lvl"}

type input = build.Input[build.Places]

// inputs are the puzzles of a file. They may be made only as they are needed.
type inputs struct {
	count int
	each  iter.Seq[input]
}

// inputsOf turns what one kind's reader returns into inputs of any kind.
func inputsOf[P build.Places](count int, read iter.Seq[build.Input[P]], err error) (inputs, error) {
	each := func(yield func(input) bool) {
		for in := range read {
			if !yield(input{Puzzle: in.Puzzle, Line: in.Line, Judge: in.Judge, Notes: in.Notes, Err: in.Err}) {
				return
			}
		}
	}
	return inputs{count, each}, err
}
