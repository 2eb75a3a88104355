package api

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/jumpgraph/jumpgraph/analyze/largest"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/river"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph"
)

// findLargest is the verb for the puzzle with the most vertices, among those with the size and the rules of the draft.
type findLargest struct{ draft *draft }

func (*findLargest) About() verb.About { return verb.About{Name: "largest"} }

type record struct {
	Text   string `json:"text"`
	N      int64  `json:"n"`
	M      int64  `json:"m"`
	Proved bool   `json:"proved"`
}

// patience keeps a search well within the time that a rule file gets on a web site.
const patience = 3 * time.Second

// A source is a kind whose inputs the rules can read, with the search among those.
type source struct {
	kind interface {
		kind.Generator
		kind.Maximizer
	}
	search func(largest.Rules, context.Context, largest.Options) (*largest.Result, error)
}

func (v *findLargest) Answer(ctx context.Context, t *verb.Task) (verb.Result, error) {
	s := sheetOf(t.Puzzle, 1)
	if s == nil {
		return nil, errors.New("this puzzle has no size")
	}
	from, options := sourceFor(s, kind.Is[kind.RuleRunner](t.Kind))
	text := from.kind.Families().Text
	rules := v.rules(t, text)
	v.draft.isQuiet.Store(true)
	var found *largest.Result
	var err error
	if hasUsualRules(t) {
		found, err = from.kind.Largest(ctx, options, t.BuildLimits())
	} else {
		found, err = from.search(rules, ctx, options)
	}
	if err != nil {
		return nil, err
	}
	if world, isWorld := found.Puzzle.(*mario.World); isWorld && len(world.Goals) == 0 {
		addGoal(ctx, world, rules)
	}
	return staged[record]{answer: record{text(found.Puzzle), found.N, found.M, found.Proved}}, nil
}

func hasUsualRules(t *verb.Task) bool {
	isClassic := t.Level() == nil || t.Level().Rules == mario.Classic
	return isClassic && len(t.WhatIf.Without) == 0 && !kind.Is[kind.RuleRunner](t.Kind)
}

func sourceFor(s *sheet, hasRuleFile bool) (source, largest.Options) {
	options := largest.Options{Size: len(s.Rows[0]), Seed: 1, Patience: patience}
	switch {
	case s.Form == tilesForm || s.Form == cellsForm:
		options.Width, options.Size = len(s.Rows[0]), len(s.Rows)
		return source{new(kind.Mario), largest.Rules.Mario}, options
	case s.Form == stonesForm || hasRuleFile && couldBeStones(s.Rows[0]):
		return source{new(kind.River), largest.Rules.River}, options
	}
	return source{new(kind.Slide), largest.Rules.Slide}, options
}

func couldBeStones(cells []string) bool {
	var stones river.Stones
	for _, cell := range cells {
		number, _ := strconv.ParseInt(cell, 10, 64) // Go has written it.
		stones = append(stones, number)
	}
	return stones.Check() == nil
}

// rules reads each puzzle as the draft's own text is read.
func (v *findLargest) rules(t *verb.Task, text func(build.Puzzle) string) largest.Rules {
	return func(ctx context.Context, p build.Puzzle) (*graph.Graph, error) {
		read := v.draft.read(ctx, v.draft.question, text(p))
		if read.Err != nil {
			return nil, read.Err
		}
		return read.Puzzle.Build(ctx, build.Options{MaxNodes: t.MaxNodes, Without: t.WhatIf.Without})
	}
}

// addGoal gives the editor a route to show. It puts a goal on the last vertex, unless that would change the graph.
func addGoal(ctx context.Context, world *mario.World, rules largest.Rules) {
	before, err := rules(ctx, world)
	if err != nil || before.Order() == 1 {
		return
	}
	last, err := mario.ParseField(before.Name(graph.Vertex(before.Order() - 1)))
	if err != nil {
		return
	}
	world.Goals = []mario.Field{last}
	if after, err := rules(ctx, world); err != nil || after.Order() != before.Order() || after.Size() != before.Size() {
		world.Goals = nil
	}
}
