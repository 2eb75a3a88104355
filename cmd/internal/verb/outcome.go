package verb

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/message"
)

// An Origin says where in the input a puzzle stands.
type Origin struct {
	File string
	// Line is 0 for a file that could not be read.
	Line int
	// Number counts the puzzles of a file from 1. It is 0 if the file has only one.
	Number int
	// Count is how many puzzles the file has.
	Count int
	// IsLevel reports that they are levels, which often share a line.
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

// An Outcome has a puzzle's Result or else its Err, and notes in either case.
type Outcome struct {
	Origin
	Notes message.List
	// Problems are errors in parts of the question, such as one line of a file of queries.
	// The Result answers the rest, and its JSON has the errors in their places.
	Problems []message.Message
	Result   Result
	Err      error
}
