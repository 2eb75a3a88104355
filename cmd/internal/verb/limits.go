package verb

import (
	"cmp"
	"strconv"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/custom"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// Limits are the options that say how much work a question may take.
type Limits struct {
	Engine        string `key:"engine" default:"auto" choices:"auto,gonum,sweep" help:"the <engine> that searches the graph, where auto is gonum up to 100,000 vertices and the faster sweep beyond"`
	MaxNodes      int    `key:"max_nodes" min:"1" help:"reject a graph with more than this <number> of vertices, or five times as many edges"`
	MaxOperations int64  `key:"max_operations" min:"1" help:"stop a long search, a textbook method or a rule file after this many <steps>"`
}

// Options sets the defaults for a kind and a verb, and returns those of the options that the verb has.
func (l *Limits) Options(k kind.Kind, about About) option.List {
	options := option.Of(l)
	l.MaxNodes, l.MaxOperations = build.DefaultMaxNodes, build.DefaultMaxOperations
	if kind.Is[kind.RuleRunner](k) {
		l.MaxNodes = cmp.Or(about.MaxRuleFileNodes, custom.DefaultMaxNodes)
	}
	options.For(&l.MaxNodes).Default = strconv.Itoa(l.MaxNodes)
	options.For(&l.MaxOperations).Default = strconv.FormatInt(l.MaxOperations, 10)
	switch about.Job {
	case kind.Generate, kind.Describe:
		return nil
	case kind.Play, kind.Study:
		return options.Without(&l.Engine)
	}
	return options
}

// BuildLimits returns the limits for building a graph.
func (l *Limits) BuildLimits() build.Options {
	return build.Options{MaxNodes: l.MaxNodes, MaxOperations: l.MaxOperations}
}

// SearchOptions returns the engine and the limit for a search.
func (l *Limits) SearchOptions() analyze.Options {
	return analyze.Options{Engine: engines[l.Engine], MaxSteps: l.MaxOperations}
}

var engines = map[string]analyze.Engine{"auto": analyze.Auto, "gonum": analyze.Gonum, "sweep": analyze.Sweep}
