// Package answer is the layer that every front end asks: a [Request] goes in, and a
// typed [Result] comes out. It knows no flags, console, file or font.
//
// [Prepare] checks a request and makes a [Question] of it, which can then answer any
// number of inputs. Each verb has a file, and is written once for all kinds of puzzle.
// What differs between the kinds is in their entries of [Kinds].
package answer

import (
	"context"
	"fmt"
	"io"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/class"
	"github.com/jumpgraph/jumpgraph/cmd/internal/parallel"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A Result is the answer to a question. Each verb has types of its own, from which a
// front end can make text for people.
type Result interface {
	// IsNo reports whether the answer is "no", or marks something as wrong.
	IsNo() bool
	// Write writes the result for programs, in the format that [Question.Format] names.
	// Only a [Line], which was asked for as such, is always plain text.
	Write(w io.Writer) error
}

// A FrontEnd is what the caller provides. Pictures need fonts, which this package must not link.
type FrontEnd struct {
	DrawFigure func(w io.Writer, format string, g *graph.Graph, options export.Options) error
	DrawChart  func(w io.Writer, format string, s *study.Study) error
	NewBook    func() Book
	// Progress, which may be nil, is called as the parts of a long job are done.
	Progress func(done, total int)
	// Print, which may be nil, gets the lines that a rule file prints, from any goroutine.
	Print func(line string)
	// IsEditor allows the verbs that only the editor has.
	IsEditor bool
	// Guard is nil unless this process may be ended when a rule file passes a limit.
	Guard Guard
	// Delegate, which may be nil, answers a request of the stream in a process that has a Guard.
	Delegate func(ctx context.Context, request []byte, maxMemory int64) (reply []byte, err error)
}

// A Guard enforces the limits that only the end of a process can.
type Guard interface {
	LimitMemory(mebibytes int64)
	// Stop ends the process.
	Stop(cause string)
}

// A Book gathers figures as the pages of one file.
type Book interface {
	Add(*graph.Graph, export.Options) error
	Write(io.Writer) error
}

// A Question is a request that has been checked. Any number of goroutines may use it at once.
type Question struct {
	// Notes are about the request and the files that came with it, and not about any one puzzle.
	Notes []FileNote

	request  Request
	frontEnd FrontEnd
	kind     *Kind
	format   string
	solve    solver
	sheet    *class.Sheet // of [Request.Answers]
}

// A FileNote tells what was skipped or assumed in a [File], or in the request itself if File is "".
type FileNote struct{ File, Text string }

func (q *Question) addNotes(file string, notes []string) {
	for _, note := range notes {
		q.Notes = append(q.Notes, FileNote{file, note})
	}
}

// Prepare checks a request, and reads the files that came with it.
func Prepare(request Request, frontEnd FrontEnd) (*Question, error) {
	kind, verb, err := frontEnd.Find(request.Puzzle, request.Verb)
	if err != nil {
		return nil, err
	}
	q := &Question{request: request, frontEnd: frontEnd, kind: kind, format: JSONLines}
	q.request.ignoresCosts = verb.ignoresCosts
	q.request.print = frontEnd.Print
	q.request.guard = frontEnd.Guard
	if err := q.request.checkShared(); err != nil {
		return nil, err
	}
	if kind.check != nil {
		if err := kind.check(q); err != nil {
			return nil, err
		}
	}
	if slices.Contains(kind.Keys(verb), "like") {
		q.kind, err = kind.borrow(kind, &q.request)
		if err != nil {
			return nil, err
		}
	}
	q.solve, err = verb.prepare(q)
	if err != nil {
		return nil, err
	}
	return q, nil
}

// Format names the format in which the results write themselves.
func (q *Question) Format() string { return q.format }

// TakesInput is for a verb that reads input. It is false under rules that have no use for one.
func (q *Question) TakesInput() bool {
	return q.kind.takesInput == nil || q.kind.takesInput(&q.request)
}

// An Origin says where in the input a puzzle stands.
type Origin struct {
	File string
	// Line is 0 for a file that could not be read.
	Line int
	// Number counts the puzzles of a file from 1. It is 0 if the file has only one.
	Number int
	// Count is how many the file has. IsLevel says that they are levels, which often share a line.
	Count   int
	IsLevel bool
	// Judge reports that the file is in the judge format, which expects a bare verdict.
	Judge bool
}

// IsOneOfManyLevels reports whether it is a level that shares its file with others.
func (o Origin) IsOneOfManyLevels() bool { return o.IsLevel && o.Number > 0 }

// String returns "file:line", or the file alone. One of a file's many levels is "file:line#number".
func (o Origin) String() string {
	if o.Line == 0 {
		return o.File
	}
	if o.IsOneOfManyLevels() {
		return fmt.Sprintf("%s:%d#%d", o.File, o.Line, o.Number)
	}
	return o.File + ":" + strconv.Itoa(o.Line)
}

// About returns what a note is about: the file, or one of its many levels.
func (o Origin) About() string {
	if o.IsOneOfManyLevels() {
		return o.String()
	}
	return o.File
}

// Name returns the file's name without its folder and extension, and with a number if it has several puzzles.
func (o Origin) Name() string {
	name := o.File[strings.LastIndexAny(o.File, `/\`)+1:]
	name = strings.TrimSuffix(name, path.Ext(name))
	if o.Number > 0 {
		name += fmt.Sprint("-", o.Number)
	}
	return name
}

// An Outcome is what came of one puzzle: a Result or else an Err, and notes in either case.
type Outcome struct {
	Origin
	Notes []string
	// Faults are errors in parts of the question, such as one line of [Request.Queries].
	// The Result answers the rest, and its JSON has them in their places.
	Faults []string
	Result Result
	Err    error
}

// Answer reads an input, which messages call by this name, and answers its puzzles one
// at a time. An input that cannot be read gives one outcome, with the error.
func (q *Question) Answer(ctx context.Context, name string, text io.Reader) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		if !q.TakesInput() { // The rules are then the whole puzzle.
			name = q.request.RulesName()
		}
		inputs, err := q.kind.read(ctx, &q.request, text)
		if err != nil {
			yield(Outcome{Origin: Origin{File: name}, Err: err})
			return
		}
		each := q.withOrigins(name, inputs)
		if number := q.request.Editor.Number; number > 0 {
			each = only(number, each)
		}
		answer := func(p placedInput) Outcome { return q.answerOne(ctx, p.origin, p.input) }
		// A level is worth a core of its own. Other puzzles that come by the thousand are too small for that.
		if q.kind.HasLevels() && inputs.count > 1 {
			parallel.Each(ctx, each, answer)(yield)
			return
		}
		for p := range each {
			if !yield(answer(p)) {
				return
			}
		}
	}
}

type placedInput struct {
	input
	origin Origin
}

func (q *Question) withOrigins(name string, inputs inputs) iter.Seq[placedInput] {
	return func(yield func(placedInput) bool) {
		origin := Origin{File: name, Count: inputs.count, IsLevel: q.kind.HasLevels()}
		for in := range inputs.each {
			if inputs.count > 1 {
				origin.Number++
			}
			origin.Line, origin.Judge = in.Line, in.Judge
			if !yield(placedInput{in, origin}) {
				return
			}
		}
	}
}

func (q *Question) answerOne(ctx context.Context, origin Origin, in input) Outcome {
	notes := words.Map(in.Notes, build.Note.String)
	if in.Err != nil {
		return Outcome{Origin: origin, Notes: notes, Err: in.Err}
	}
	t := &task{Request: &q.request, kind: q.kind, origin: origin, puzzle: in.Puzzle, notes: notes}
	t.priceForEditor(ctx)
	result, err := q.solve(ctx, t)
	if err != nil && q.kind.refineError != nil {
		err = q.kind.refineError(in.Puzzle, err)
	}
	if err != nil {
		return Outcome{Origin: origin, Notes: t.notes, Err: err}
	}
	return Outcome{Origin: origin, Notes: t.notes, Faults: t.faults, Result: result}
}

// Make answers a verb that reads no input, such as gen.
func (q *Question) Make(ctx context.Context) (Result, error) {
	result, err := q.solve(ctx, &task{Request: &q.request, kind: q.kind})
	if err != nil {
		return nil, fmt.Errorf("%w%s", err, q.kind.adviceOn(err))
	}
	return result, nil
}
