// Package verb holds the questions that can be asked, with a file for each.
//
// A verb is a struct whose fields are its options (see package option). It must implement [Verb], and
// returns a [Result] of its own type. It is written once for all kinds of puzzle, and asks the kind for
// what it needs with a type assertion. It opens no files and links no fonts. routes.go is a short one to copy.
package verb

import (
	"context"
	"io"

	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

// All returns a new value of each verb, in the order of the help.
func All() []Verb {
	return []Verb{
		new(Solve), new(Reach), new(Stats), new(Export), new(Explain), new(Routes),
		new(Distances), new(Order), new(Components), new(Trace),
		new(Verify), new(Play), new(Repair), new(Survey), new(Gen), new(Study), new(Census), new(Largest), new(Rules),
	}
}

// A Verb is one question, with its options. Only a front end sets them, before the first answer.
type Verb interface {
	About() About
	Answerer
}

// An Answerer answers one puzzle. Several goroutines may call it at once.
type Answerer interface {
	Answer(context.Context, *Task) (Result, error)
}

// About has the facts about a verb that no option changes.
type About struct {
	Name string
	// Job is [kind.Solve] for a verb that reads puzzles and builds their graphs.
	Job kind.Job
	// Needs, unless it is nil, reports whether a kind has the verb.
	Needs func(kind.Kind) bool
	// NeedsEveryMove is for a verb that cannot take the what-if options that remove moves.
	NeedsEveryMove bool
	// MaxRuleFileNodes, unless it is 0, is a lower default limit for the graph of a rule file.
	MaxRuleFileNodes int
}

// A Result is an answer. A front end makes text for people from its fields.
type Result interface {
	// IsNo reports whether the answer is "no", or grades something as wrong.
	IsNo() bool
	// Write writes the result for programs: as lines of JSON, or in the format of a [Formatter].
	Write(w io.Writer) error
}

// These are the interfaces that a verb may implement.
type (
	// An Adapter has options that depend on the kind of puzzle.
	Adapter interface {
		Adapt(option.List, kind.Kind) option.List
	}

	// A Reader tells the kind more about what its puzzles are wanted for.
	Reader interface{ Use(*kind.Use) }

	// A Preparer has options to check, or files to read, once for all puzzles.
	Preparer interface {
		// Prepare returns what answers in the verb's place. That may be the verb itself.
		Prepare(kind.Kind, *message.List) (Answerer, error)
	}

	// A Formatter has results that are not always lines of JSON.
	Formatter interface{ OutputFormat() string }

	// A Finisher is an [Answerer] with more to say after the last puzzle.
	Finisher interface {
		// Finish is told which puzzles have failed.
		Finish(failed []Origin) []Outcome
	}
)

// A FrontEnd is what the caller provides. Every field may be nil if the request does not need it.
type FrontEnd struct {
	// DrawFigure writes the formats that need fonts.
	DrawFigure func(w io.Writer, format string, g *graph.Graph, options export.Options) error
	// DrawChart draws a [*Studied], a [*CensusList] or a [*RecordList]. The width is in points, or 0 for the usual one.
	DrawChart func(w io.Writer, format string, width float64, result Result) error
	// NewBook begins a PDF of several pages.
	NewBook func() Book
	// Progress is called as the parts of a long job are done.
	Progress func(done, total int)
	// Host is for the rule files that run in this process.
	Host kind.Host
	// Delegate answers a request of the stream in another process, which can be ended at a limit.
	Delegate func(ctx context.Context, request []byte, maxMemory int64) (reply []byte, err error)
}

// A Book collects figures as the pages of one file.
type Book interface {
	Add(*graph.Graph, export.Options) error
	Write(io.Writer) error
}
