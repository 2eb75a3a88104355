package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/jumpgraph/jumpgraph/cmd/internal/judge"
)

// placeholder stands for the path of a submission.
const placeholder = "{}"

// A Command is a command line that runs in any folder.
type Command struct {
	args      []string
	timeLimit time.Duration
}

var sourceFile = regexp.MustCompile(`(?i)^[^\s=]+\.(py|java|jar|js|mjs|ts|rb|pl|php|lua|sh|go|hs|jl|r)$`)

// NewCommand finds the program, and makes each argument absolute that names a file or a folder.
// forClass says whether the command must have a placeholder, or must have none.
func NewCommand(args []string, forClass bool, timeLimit time.Duration) (*Command, error) {
	hasPlaceholder := func(arg string) bool { return strings.Contains(arg, placeholder) }
	if forClass && !slices.ContainsFunc(args, hasPlaceholder) {
		return nil, errors.New("the command needs {} for the path of each submission, as in -- python3 {}")
	}
	if !forClass && slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, placeholder) }) {
		return nil, errors.New("{} stands for a submission, so give --submissions FOLDER")
	}
	args = slices.Clone(args)
	if !hasPlaceholder(args[0]) {
		path, err := findProgram(args[0])
		if err != nil {
			return nil, err
		}
		args[0] = path
	}
	// An interpreter would report a missing script as the program's own crash.
	operands := slices.DeleteFunc(slices.Clone(args[1:]), func(arg string) bool { return strings.HasPrefix(arg, "-") })
	if len(operands) > 0 && sourceFile.MatchString(operands[0]) && !hasPlaceholder(operands[0]) && !exists(operands[0]) {
		return nil, fmt.Errorf("there is no file %s", operands[0])
	}
	for i := 1; i < len(args); i++ {
		args[i] = withAbsolutePaths(args[i])
	}
	return &Command{args, timeLimit}, nil
}

// withAbsolutePaths also takes a list of paths, such as Java's .:lib. It leaves any other argument as it is.
func withAbsolutePaths(arg string) string {
	if exists(arg) {
		return absolute(arg)
	}
	paths := filepath.SplitList(arg)
	for i, path := range paths {
		if !exists(path) {
			return arg
		}
		paths[i] = absolute(path)
	}
	return strings.Join(paths, string(filepath.ListSeparator))
}

func findProgram(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil && exists(name) {
		path, err = exec.LookPath(absolute(name))
	}
	switch {
	case err == nil:
		return absolute(path), nil
	case exists(name):
		return "", fmt.Errorf("%s is not an executable program; compile it, or put its interpreter before it, as in -- python3 solution.py", name)
	}
	return "", fmt.Errorf("the command %s was not found", name)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// Lacks implements [Judge].
func (c *Command) Lacks(submission string) string {
	for _, arg := range c.args {
		inside, isInside := strings.CutPrefix(filepath.ToSlash(arg), placeholder+"/")
		if isInside && !strings.ContainsAny(inside, ":;*") && !exists(filepath.Join(submission, inside)) {
			return inside
		}
	}
	return ""
}

// Judge implements [Judge].
func (c *Command) Judge(ctx context.Context, suite *judge.Suite, submission string, progress func(done int)) (*judge.Report, error) {
	if missing := c.Lacks(submission); missing != "" {
		return suite.Reject(judge.Crash, "The submission has no file "+missing+".", ""), nil
	}
	args := slices.Clone(c.args)
	for i := 0; submission != "" && i < len(args); i++ {
		args[i] = strings.ReplaceAll(args[i], placeholder, absolute(submission))
	}
	var r runner
	defer r.close()
	if isFile(submission) { // Otherwise "import random" could find the random.py of another student.
		r.variables = []string{"PYTHONSAFEPATH=1"}
	}
	report, err := suite.Judge(ctx, r.program(args, c.timeLimit), progress)
	if errors.Is(err, errCannotStart) && args[0] != c.args[0] { // The submission itself is the command.
		return suite.Reject(judge.Crash, "The program cannot be started.", err.Error()), nil
	}
	return report, err
}

// Close implements [Judge].
func (*Command) Close() {}
