package mario

import (
	"context"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Rules choose how Mario moves.
type Rules string

const (
	Classic    Rules = "classic"
	Platformer Rules = "platformer"
)

// A new [World] has these values for the platformer rules.
const (
	DefaultJumpHeight = 4
	DefaultGlide      = 3
)

// The kinds of move. Only the platformer rules have back.
const (
	forward graph.Move = iota
	jump
	fall
	back
)

var moveNames = []string{forward: "forward", jump: "jump", fall: "fall", back: "back"}

// A ruleSet is everything that differs between the rules.
type ruleSet interface {
	// check rejects settings of the world that the rules cannot use.
	check(w *World) error
	// These two serve [World.Build] and [World.BuildBetween].
	build(ctx context.Context, w *World, options build.Options) (*graph.Graph, error)
	buildBetween(ctx context.Context, w *World, ends fieldEnds, options build.Options) (*graph.Graph, vertexFinder, error)
	// decisive serves [World.Decisive], for a world whose start is not a goal. It may change w.
	decisive(ctx context.Context, w *World, options build.Options) ([]Field, error)

	// platformTile is what a one-way platform counts as.
	platformTile() graph.Tile
	// highestMark is the highest row that may hold the start or a goal, and highestRow
	// the highest that Mario can ever be in.
	highestMark(w *World) int
	highestRow(w *World) int
	// passedFields serves [World.Path]. Its function leaves out the field that a move begins on.
	passedFields(w *World) func(from, to Field, move graph.Move) []Field
	// These two serve [World.WhyNoMove] and [World.WhyNoEdge].
	whyNoMove(w *World, from Field, move string) string
	whyNoEdge(w *World, from, to Field) string
}

// ruleSet returns the classic rules, and false, for a name that it does not know.
func (r Rules) ruleSet() (rules ruleSet, known bool) {
	if r == Platformer {
		return platformerRules{}, true
	}
	return classicRules{}, r == Classic
}

func (w *World) rules() ruleSet {
	rules, _ := w.Rules.ruleSet()
	return rules
}

// WhyNoMove implements [build.Puzzle].
func (w *World) WhyNoMove(from, move string) string {
	tail, err := w.parsePlace(from)
	if err != nil {
		return err.Error()
	}
	return w.rules().whyNoMove(w, tail, move)
}

// WhyNoEdge implements [build.Puzzle].
func (w *World) WhyNoEdge(from, to string) string {
	tail, err := w.parsePlace(from)
	if err != nil {
		return err.Error()
	}
	head, err := w.parsePlace(to)
	if err != nil {
		return err.Error()
	}
	return w.rules().whyNoEdge(w, tail, head)
}
