// Package custom builds the graph of any movement puzzle from a rule file.
//
// A rule file is a few lines of Starlark, a small dialect of Python. It defines a start, and a
// function that gives the moves from a state. docs/rulefile-reference.md describes it, and [BuiltIn]
// has examples. It can reach no file, network or clock.
//
// This package limits a file's steps, states and time, and honours its context. But Starlark
// cannot limit its memory, and one built-in operation can run for ever or overflow the stack.
// So run a file that you do not trust in a process of its own, as the jumpgraph command does.
package custom

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/quiet"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// DefaultMaxNodes is the limit that holds where [build.Options] sets none. An interpreter
// would take a minute to reach that of other puzzles.
const DefaultMaxNodes = 2_000_000

// Starlark has been initialized by now.
func init() { quiet.End() }

const longestRuleFile = 1 << 20

// An InputKind is what a rule file takes as its input, by the name that it uses for it.
type InputKind string

const (
	NoInput InputKind = ""
	Numbers InputKind = "numbers"
	Grid    InputKind = "grid"
)

// Rules are a compiled rule file. Any number of goroutines may use them.
type Rules struct {
	name, source string
	program      *starlark.Program
	input        InputKind
	outline      outline
}

// Settings are what a rule file gets beside its input. The zero value is ready to use.
type Settings struct {
	// Options replace the defaults of the file's calls of option. Each is read as the type of its default.
	Options map[string]string
	// Print, unless it is nil, gets the first 10,000 lines that the file prints for a puzzle.
	Print func(line string)
	// Limits hold for the file's top level, and for looking up a state before any graph has been built.
	Limits build.Options
	// Stuck, unless it is nil, is called from another goroutine when a call is past its time and cannot
	// be stopped, because it is inside one built-in operation. Only ending the process helps then.
	Stuck func()
}

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}

// Compile reads a rule file, which errors will call by this name. An error in its text is a [*build.SyntaxError].
func Compile(name string, r io.Reader) (*Rules, error) {
	source, err := scan.Decode(r, longestRuleFile)
	if err != nil {
		return nil, input.Error(err)
	}
	rules := &Rules{name: name, source: scan.UnifyLineEnds(source)}
	uses := map[string]bool{}
	isPredeclared := func(name string) bool {
		uses[name] = true
		return slices.Contains([]string{"move", "option", "sum", "range", string(Numbers), string(Grid)}, name)
	}
	file, program, err := starlark.SourceProgramOptions(dialect, name, rules.source, isPredeclared)
	if err != nil {
		return nil, rules.syntaxError(err)
	}
	if program.NumLoads() > 0 {
		_, position := program.Load(0)
		return nil, rules.errorAt(position, "a rule file cannot load another; copy what it needs into it")
	}
	rules.program = program
	rules.outline = outlineOf(file)
	switch {
	case uses[string(Numbers)] && uses[string(Grid)]:
		return nil, errors.New("a rule file can use numbers or grid, but not both; for a grid of numbers, write int(grid[x, y])")
	case uses[string(Numbers)]:
		rules.input = Numbers
	case uses[string(Grid)]:
		rules.input = Grid
	}
	return rules, nil
}

// Input tells what [Rules.Read] takes.
func (r *Rules) Input() InputKind { return r.input }

// CheckOptions rejects an option that the file does not have. [Rules.Read] does so too.
func (r *Rules) CheckOptions(options map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		switch known := r.outline.options; {
		case slices.Contains(known, name) || r.outline.hasComputedOptions:
		case known == nil:
			return fmt.Errorf("%s has no options, so %s cannot be set", r.name, scan.Quote(name))
		default:
			return fmt.Errorf("%s has no option %s; its options are %s", r.name, scan.Quote(name), strings.Join(known, ", "))
		}
	}
	return nil
}

// Read returns the number of puzzles in an input, and runs the file's top level for each when its turn comes.
// If that fails, the error is the puzzle's Err. Rules that take no input do not touch the reader, and have one puzzle.
func (r *Rules) Read(ctx context.Context, text io.Reader, settings Settings) (count int, puzzles iter.Seq[build.Input[*Puzzle]], err error) {
	if err := r.CheckOptions(settings.Options); err != nil {
		return 0, nil, err
	}
	if r.input == Numbers {
		file, err := scan.SignedNumbers(text)
		if err != nil {
			return 0, nil, input.Error(err)
		}
		return file.Len(), input.EachSeries(file, func(s scan.Series) (*Puzzle, error) {
			p := &Puzzle{rules: r, settings: settings, numbers: s.Values}
			return p, p.load(ctx)
		}), nil
	}
	in := build.Input[*Puzzle]{Puzzle: &Puzzle{rules: r, settings: settings}}
	if r.input == NoInput {
		in.Err = in.Puzzle.load(ctx)
		return 1, slices.Values([]build.Input[*Puzzle]{in}), nil
	}
	cells, err := scan.Cells(text, r.outline.cells)
	if err != nil {
		return 0, nil, input.Error(err)
	}
	in.Puzzle.grid = newGrid(cells.Rows)
	in.Line, in.Notes, in.Source = cells.Rows[0].Line(), input.Notes(cells.Notes), cells.Source()
	in.Err = in.Puzzle.load(ctx)
	// An unknown character is the likely cause of any other error, so it comes first.
	if err := in.Puzzle.checkCells(cells); err != nil {
		in.Err = input.Error(err)
		in.Notes = nil // They would call a wall of such characters a title.
	}
	cells.DropCells()
	return 1, slices.Values([]build.Input[*Puzzle]{in}), nil
}
