package custom

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/jumpgraph/jumpgraph/build/internal/input"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
)

// A RuleError is an error that showed while a rule file ran.
type RuleError struct {
	File string
	// Line is 0 for something that the file lacks.
	Line int
	// State is the one at hand, by its parts. It is "" at the top level.
	State string
	Err   error
}

func (e *RuleError) Error() string {
	where := e.File
	if e.Line > 0 {
		where += fmt.Sprint(":", e.Line)
	}
	if e.State != "" {
		where += ": at the state " + e.State
	}
	return where + ": " + e.Err.Error()
}

func (e *RuleError) Unwrap() error { return e.Err }

// A habit is something that Python has and Starlark lacks. Starlark's errors have no types,
// so it is known by a pattern for the message, and one for the line.
type habit struct{ message, line, advice string }

var syntaxHabits = []habit{
	{`does not associate`, ``, "comparisons cannot be chained; for 0 <= i < n, write 0 <= i and i < n"},
	{`^got is\b`, ``, `there is no "is"; write == None or != None`},
	{`^got string literal`, `\b[fF]["']`, `there are no f-strings; write "%s,%s" % (x, y)`},
	{`^got '\*\*'`, ``, "there is no **; write x * x, or 1 << n for a power of two"},
	{`^got for\b`, ``, "there are no generators; put the loop in [ ], as in any([c > 0 for c in cells])"},
	{`^got (,|for|'[,}]'), want ':'`, `\{`, "a set is written set([1, 2])"},
	{`^got yield\b`, ``, "there is no yield; call move(kind, ...) for each move"},
	{`^got (import|from)\b`, ``, "a rule file cannot import anything; abs, min, max, sum, len and sorted need no import"},
	{`^got (global|nonlocal)\b`, ``, "a function cannot change a global; put anything that changes into the state"},
	{`^got (class|try|with|del|raise|assert)\b`, ``, `there is no class, try, with, del, raise or assert; to stop with a message, call fail("...")`},
	{``, `^\s*assert `, `there is no assert; write if not ...: fail("...")`},
	{`want '[,)]'`, `^\s*def .*\w\s*:\s*\w.*\)|->`, "there are no type annotations; write def moves(x, y):"},
	{`^got newline, want ':'`, ``, "this line needs a colon at its end"},
	{`^undefined: (true|false|null|none)\b`, ``, "write True, False and None with a capital"},
	{`^undefined: frozenset\b`, ``, "there is no frozenset; as a part of a state, write tuple(sorted(items))"},
	{`^undefined: divmod\b`, ``, "there is no divmod; write a // b, a % b"},
	{`^undefined: (map|filter)\b`, ``, "there is no map or filter; write [f(x) for x in items if ...]"},
	{`^undefined: (round|pow|isinstance|open|input)\b`, ``, "that Python function is not available in a rule file"},
	{`want indent|^got (indent|outdent)|unindent`, ``, "the indentation is wrong here; indent all lines of a block equally, and use only spaces"},
}

var runningHabits = []habit{
	{`string value is not iterable|got string, want iterable|got string in sequence assignment|string is not iterable`, ``,
		`a string cannot be looped over; write "ab".codepoints() for its characters`},
	{`frozen`, ``, "a function cannot change a global; put anything that changes into the state"},
	{`called recursively`, ``, "a function cannot call itself; write a while loop"},
	{`out of range: empty list`, `grid\.find`, "the grid does not contain the cell that this line looks for"},
	{`^tuple has no \.`, ``, "a tuple has no methods; put it in list(...)"},
	{`^list has no \.(sort|copy|count|reverse) `, ``, "write sorted(items), list(items), reversed(items), or sum([x == y for x in items]) to count"},
	{`int \S+ string|string \S+ int`, `grid\[`, "a cell is text; write int(grid[x, y]) for its number"},
	{`^int: invalid literal`, `grid\[`, "that cell of the grid is not a whole number"},
	{`NoneType`, `grid\[`, "a cell outside the grid is None, so test for that first"},
}

// advise returns what to do about an error, or else its message.
func advise(habits []habit, message, line string) (advice string, isKnown bool) {
	for _, h := range habits {
		// These are compiled only now, since every start-up would otherwise pay for them.
		if regexp.MustCompile(h.message).MatchString(message) && regexp.MustCompile(h.line).MatchString(line) {
			return h.advice, true
		}
	}
	return message, false
}

// line returns the text of a line, and where in the source it begins.
func (r *Rules) line(number int32) (text string, offset int) {
	for line := range strings.Lines(r.source) {
		number--
		if number <= 0 {
			return strings.TrimSuffix(line, "\n"), offset
		}
		offset += len(line)
	}
	return "", offset
}

func (r *Rules) errorAt(position syntax.Position, cause string) error {
	text, offset := r.line(position.Line)
	before := fmt.Sprintf("%.*s", max(int(position.Col)-1, 0), text)
	return input.Error(scan.ErrorAt(r.source, offset+len(before), "%s", cause))
}

// syntaxError words an error from Starlark's parser or its resolver.
func (r *Rules) syntaxError(err error) error {
	problem, isSyntax := errors.AsType[syntax.Error](err)
	if list, isList := errors.AsType[resolve.ErrorList](err); isList {
		problem = syntax.Error(list[0])
	} else if !isSyntax {
		return err
	}
	_, nextLine := r.line(problem.Pos.Line + 1)
	if offset, found := unclosedBracket(r.source); found && offset < nextLine && !strings.Contains(problem.Msg, "in string") {
		return input.Error(scan.ErrorAt(r.source, offset, "this %c is never closed", r.source[offset]))
	}
	if strings.HasPrefix(problem.Msg, "got newline") && problem.Pos.Col == 1 { // Starlark reports the line after.
		text, _ := r.line(problem.Pos.Line - 1)
		problem.Pos.Line, problem.Pos.Col = problem.Pos.Line-1, int32(len(text)+1)
	}
	line, _ := r.line(problem.Pos.Line)
	advice, _ := advise(syntaxHabits, problem.Msg, line)
	return r.errorAt(problem.Pos, advice)
}

// runError gives an error from the interpreter the innermost line of the rule file. stop replaces its cause, unless it is nil.
func (r *Rules) runError(err, stop error) *RuleError {
	problem := &RuleError{File: r.name, Err: cmp.Or(stop, err)}
	failed, isEval := errors.AsType[*starlark.EvalError](err)
	if !isEval {
		return problem
	}
	for _, frame := range failed.CallStack {
		if frame.Pos.Filename() == r.name && frame.Pos.Line > 0 {
			problem.Line = int(frame.Pos.Line)
		}
	}
	line, _ := r.line(int32(problem.Line))
	if message, isFail := strings.CutPrefix(failed.Msg, "fail: "); isFail {
		problem.Err = errors.New(message)
	} else if advice, isKnown := advise(runningHabits, failed.Msg, line); isKnown && stop == nil {
		problem.Err = fmt.Errorf("%s (%w)", advice, err)
	}
	return problem
}

// brief writes a value for a message. A precision alone would pad an integer with zeros.
func brief(value starlark.Value) string { return fmt.Sprintf("%.40s", value.String()) }

// errorIn is for an error in what a global name stands for.
func (r *Rules) errorIn(global, format string, args ...any) *RuleError {
	return &RuleError{File: r.name, Line: int(r.outline.definitions[global].Line), Err: fmt.Errorf(format, args...)}
}
