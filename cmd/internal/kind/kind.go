// Package kind holds all that differs between the kinds of puzzle, with a file for each.
//
// A kind is a struct whose fields are its options. It must implement [Kind]. It gets more verbs, or
// better answers, by implementing the small interfaces in optional.go. river.go is a short one to copy.
package kind

import (
	"context"
	"io"
	"iter"
	"strconv"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
	"github.com/jumpgraph/jumpgraph/cmd/internal/option"
)

// All returns a new value of each kind, in the order of the help.
func All() []Kind {
	return []Kind{new(River), new(Slide), new(Mario), new(DOT), new(Edges), new(GraphML), new(Custom)}
}

// A Kind is a kind of puzzle, with the options that say how to read it.
type Kind interface {
	About() *About
	// Read returns the puzzles of one file.
	Read(ctx context.Context, text io.Reader) (Inputs, error)
}

// About has the facts about a kind that no option changes.
type About struct {
	// Name is the word that picks the kind.
	Name string
	// Summary is its line in the help.
	Summary string
	// Rules is its paragraph in the help.
	Rules string
	// Sample is what the examples in the help are made of.
	Sample Sample
	// Extensions are those of the files to read in a folder.
	Extensions []string
	// OptionalExtensions are read too, but such a file is skipped if it contains something else, such as results.
	OptionalExtensions []string
	// Numbers says what the numbers of an input are, if they can be typed in place of a file.
	Numbers string
	// Initials reports that moves are written by their first letters, as in SJJ.
	Initials bool
	// Advice says what to do about some errors. The first that matches is used.
	Advice []Advice
}

// A Sample is an input with some things to ask about it.
type Sample struct {
	Input string
	// From and To are two of its vertices, in the order of a route.
	From, To string
	// Answer is a flag and its value, for verify.
	Answer string
}

// Advice names the flag that helps with an error. The library's errors cannot, since it knows no flags.
type Advice struct {
	Err  error
	Text string
}

// A Job is what a verb does with a kind. It decides which of the kind's options the verb has.
type Job uint8

const (
	// Solve reads puzzles and builds their graphs.
	Solve Job = iota
	// Survey is like Solve, but takes every grid for a game level.
	Survey
	// Play reads levels, and uses the game's own motion in place of the rules.
	Play
	// Generate makes puzzles.
	Generate
	// Study makes puzzles and builds their graphs.
	Study
	// Describe only tells about the kind.
	Describe
)

// ReadsInput reports whether the job is about puzzles that the user gives.
func (j Job) ReadsInput() bool { return j <= Play }

// Options returns the options that a kind has for a job, and sets their defaults.
func Options(k Kind, job Job) option.List {
	if chooser, ok := k.(interface{ options(Job) option.List }); ok {
		return chooser.options(job)
	}
	if !job.ReadsInput() {
		return nil
	}
	return option.Of(k)
}

// An Input is one puzzle of a file.
type Input struct {
	Puzzle build.Places
	// Line is where it begins.
	Line int
	// Judge reports that the file is in the judge format, which expects a bare verdict.
	Judge bool
	// Source, which may be nil, can write changed cells back into the file.
	Source build.Source
	Notes  message.List
	// Err is set if this puzzle is invalid. The file's other puzzles may be good.
	Err error
}

// Inputs are the puzzles of a file. Each may be made only when its turn comes.
type Inputs struct {
	Count int
	Each  iter.Seq[Input]
}

// inputsOf converts the results of a reader. adjust, which may be nil, applies the options to each valid puzzle.
func inputsOf[P build.Places](count int, read iter.Seq[build.Input[P]], adjust func(P, *message.List) error) Inputs {
	each := func(yield func(Input) bool) {
		for in := range read {
			input := Input{Puzzle: in.Puzzle, Line: in.Line, Judge: in.Judge, Source: in.Source, Notes: notesOf(in.Notes), Err: in.Err}
			if adjust != nil && in.Err == nil {
				notes := input.Notes
				input.Err = adjust(in.Puzzle, &notes)
				input.Notes = notes
			}
			if !yield(input) {
				return
			}
		}
	}
	return Inputs{count, each}
}

var adviceOnNotes = map[build.Topic]string{
	build.NumericLabels: "to use the labels, give --cost-attr label",
	build.UnusedNumbers: "to use it as the cost, give --cost-attr with that name",
	build.Invisible:     "--keep-invisible keeps them",
}

func notesOf(notes []build.Note) (list message.List) {
	for _, note := range notes {
		list = append(list, message.Message{Text: note.Text, Advice: adviceOnNotes[note.Topic]})
	}
	return list
}

var textExtensions = []string{".txt", ".csv", ".tsv", ".json", ".in", ".lvl"}

// textOfNumbers returns one line. There must be a number.
func textOfNumbers(numbers []int64) string {
	var line []byte
	for _, number := range numbers {
		line = strconv.AppendInt(line, number, 10)
		line = append(line, ' ')
	}
	line[len(line)-1] = '\n'
	return string(line)
}
