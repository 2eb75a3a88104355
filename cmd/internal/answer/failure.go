package answer

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A Failure is the error of one puzzle, worded as a compiler would: where, why, and what to do.
type Failure struct {
	header
	// Summary is one line. Message may add more, to show the place in the input.
	Summary string `json:"error"`
	Message string `json:"-"`
}

// Failure words an error from reading, answering or writing a puzzle.
func (q *Question) Failure(origin Origin, err error) Failure {
	message := origin.String() + ": " + err.Error() + q.kind.adviceOn(err)
	if syntax, ok := errors.AsType[*build.SyntaxError](err); ok {
		cause, excerpt, _ := strings.Cut(describeIn(origin.File, err), "\n")
		message = cause + q.kind.adviceOn(err) + "\n" + excerpt
		origin.Line = cmp.Or(origin.Line, syntax.Line)
	}
	if !q.TakesInput() && strings.HasPrefix(err.Error(), origin.File+":") { // The error names the rule file already.
		message = strings.TrimPrefix(message, origin.String()+": ")
	}
	return newFailure(header{q.kind.Name, origin.String()}, message)
}

// AbortOf words the end of the process that ran a request's rule file.
func AbortOf(puzzle, rules string, cause error) Failure {
	return newFailure(header{puzzle, rules}, rules+": "+cause.Error())
}

func newFailure(about header, message string) Failure {
	summary, _, _ := strings.Cut(message, "\n")
	return Failure{about, summary, message}
}

// Write writes the failure as a line of JSON.
func (f Failure) Write(w io.Writer) error { return writeJSONLine(w, f) }

// describeIn words an error from reading a file.
func describeIn(file string, err error) string {
	syntax, ok := errors.AsType[*build.SyntaxError](err)
	if !ok {
		return file + ": " + err.Error()
	}
	const newLine = "\n    "
	return file + ":" + syntax.Error() + newLine + strings.ReplaceAll(syntax.Excerpt(), "\n", newLine)
}

// adviceOnLimits names the flags that raise the library's limits, which the library does not know.
var adviceOnLimits = map[error]string{
	build.ErrTooLarge:      "--max-nodes raises the limit",
	graph.ErrTooSlow:       "--max-operations raises the limit",
	export.ErrTooManySteps: "draw some of them with --steps A..B, or give -o an .html file",
	export.ErrTooLarge:     "draw a part of it with --columns A..B, or export it as dot, graphml, json or csv",
}

// adviceOn returns what to add to an error's message, if anything.
func (k *Kind) adviceOn(err error) string {
	var closest error
	text := ""
	for _, table := range []map[error]string{k.advice, adviceOnLimits} {
		for known, advice := range table {
			// One known error may wrap another, and then says more.
			if errors.Is(err, known) && (closest == nil || errors.Is(known, closest)) {
				closest, text = known, "; "+advice
			}
		}
	}
	return text
}
