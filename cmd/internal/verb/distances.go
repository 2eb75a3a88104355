package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"sort"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Distances finds the least cost from one place to all others, from all to one, or between all.
type Distances struct {
	From     *option.Place `key:"from" not:"to,all_pairs" help:"measure from this <place> (default the start)"`
	To       *option.Place `key:"to" not:"all_pairs" help:"measure to this <place> instead, from every place that reaches it"`
	AllPairs bool          `key:"all_pairs" help:"measure between every two vertices"`
	AllPlaces
	Within *option.Text `key:"within" help:"list only the distances up to this <cost>"`
	Format string       `key:"format" choices:"jsonl,csv" help:"the <format> to write (default from the extension of -o)"`
}

func (*Distances) About() About { return About{Name: "distances"} }

// Adapt implements [Adapter].
func (v *Distances) Adapt(options option.List, _ kind.Kind) option.List {
	options.For(&v.All).Help = "with --all-pairs, also include the places that the start does not reach"
	return options
}

// Use implements [Reader].
func (v *Distances) Use(use *kind.Use) {
	use.HasOwnStart = v.From != nil || v.To != nil
	use.IsAboutWholeGraph = v.AllPairs || v.To != nil
}

// OutputFormat implements [Formatter].
func (v *Distances) OutputFormat() string { return cmp.Or(v.Format, JSONLines) }

// Prepare implements [Preparer].
func (v *Distances) Prepare(kind.Kind, *message.List) (Answerer, error) {
	if v.All && !v.AllPairs {
		return nil, errors.New("--all works only with --all-pairs")
	}
	_, err := v.mostCost(0)
	return v, err
}

// mostCost returns Within in the units of a graph's costs, rounded down.
func (v *Distances) mostCost(decimals int) (int64, error) {
	if v.Within == nil {
		return math.MaxInt64, nil
	}
	most, isNumber := new(big.Rat).SetString(string(*v.Within))
	if !isNumber {
		return 0, message.InOption("within", fmt.Errorf("%q is not a number such as 3 or 2.5", *v.Within))
	}
	units := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(decimals)), nil)
	units.Mul(units, most.Num())
	units.Div(units, most.Denom())
	switch {
	case units.IsInt64():
		return units.Int64(), nil
	case units.Sign() < 0:
		return math.MinInt64, nil
	}
	return math.MaxInt64, nil
}

// Answer returns a [*DistanceList], or a [*PairList] for all pairs.
func (v *Distances) Answer(ctx context.Context, t *Task) (Result, error) {
	if v.AllPairs {
		return v.betweenAll(ctx, t)
	}
	list := &DistanceList{Header: t.header(), IsBackward: v.To != nil, format: v.OutputFormat()}
	measure := v.measureFrom
	if list.IsBackward {
		measure = v.measureTo
	}
	if err := measure(ctx, t, list); err != nil {
		return nil, err
	}
	most, _ := v.mostCost(list.Graph.Decimals()) // Prepare has checked it.
	list.Distances = list.Distances[:sort.Search(len(list.Distances), func(i int) bool { return list.Distances[i].Cost > most })]
	return list, nil
}

func (v *Distances) measureFrom(ctx context.Context, t *Task, list *DistanceList) error {
	s, err := Ends{From: v.From}.buildSpan(ctx, t, false)
	if err != nil {
		return err
	}
	list.Graph, list.Place = s.graph, s.graph.Name(s.from)
	list.Distances, err = analyze.DistancesFrom(ctx, s.graph, s.from, t.SearchOptions())
	return err
}

func (v *Distances) measureTo(ctx context.Context, t *Task, list *DistanceList) (err error) {
	list.Place = string(*v.To)
	list.Graph, err = t.buildEveryPlace(ctx, list.Place)
	if err != nil {
		return err
	}
	targets, err := list.Graph.Locate(list.Place)
	if err != nil {
		return message.InOption("to", err)
	}
	if len(targets) == 0 {
		t.Notes.Addf("%s is not a vertex of this graph, so nothing reaches it", list.Place)
	}
	list.Distances, err = analyze.DistancesTo(ctx, list.Graph, targets, t.SearchOptions())
	return err
}

// buildEveryPlace returns a graph in which to search backwards from a target.
func (t *Task) buildEveryPlace(ctx context.Context, target string) (*graph.Graph, error) {
	// A flight ends on a goal. So the target must be one, in case it is in mid-air, and the others must not be in the way.
	if level := t.Level(); level != nil && level.Rules == mario.Platformer {
		level.Goals = nil
		if field, err := mario.ParseField(target); err == nil && level.Tile(field) != graph.Brick && field.Y <= level.Height()+1 && level.CheckPlace(target) == nil {
			level.Goals = []mario.Field{field}
		}
	}
	options := t.BuildOptions()
	options.All = true
	g, err := t.Places().Build(ctx, options)
	if errors.Is(err, build.ErrCannotListAll) {
		return t.Build(ctx)
	}
	return g, err
}

func (v *Distances) betweenAll(ctx context.Context, t *Task) (Result, error) {
	g, err := v.build(ctx, t)
	if err != nil {
		return nil, err
	}
	pairs, err := analyze.AllPairs(ctx, g, t.SearchOptions())
	most, _ := v.mostCost(g.Decimals()) // Prepare has checked it.
	pairs = pairs[:sort.Search(len(pairs), func(i int) bool { return pairs[i].Cost > most })]
	return &PairList{t.header(), g, pairs, v.OutputFormat()}, err
}
