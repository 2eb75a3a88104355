package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func genCommand(c *call) runner {
	const summary, promise = "Generate a puzzle, or one for each student", "The same flags give the same puzzles in every release.\n"
	if families := c.request.Kind.(kind.Generator).Families(); families == nil {
		c.describe(summary, promise+aboutLike, "--rules mario --set jump_length=2 --routes 1", "--rules knight --like mario --size 6")
	} else {
		c.describe(summary, promise+describeExercises(families.Subject)+"\n\n"+describeFamilies(families.Subject, math.MaxInt),
			"--size 12 --seed 7 -o puzzle.txt", "--family "+families.FamilyNames()[1]+" | jumpgraph "+c.kind.Name+" explain",
			"--roster students.csv --size 11 -o class/")
	}
	c.addTextOutputFlag("the puzzle")
	c.command.Args = noInput("--size")
	return func([]string) error {
		if v := c.request.Verb.(*verb.Gen); v.Roster != nil {
			return c.handOut(v)
		}
		return c.makeAndWrite(c.frontEnd())
	}
}

const aboutLike = `It generates inputs for the puzzle that --like names, and builds their graphs with your
rule file. To list the families, run that puzzle's gen --help.`

func describeFamilies(subject *study.Subject, maxSize int) string {
	lines := words.Map(subject.Families, func(f build.Family) string {
		return fmt.Sprintf("  %-13s %s (sizes %d to %d)", f.Name, f.About, f.MinSize, min(f.MaxSize, maxSize))
	})
	return "The families:\n" + strings.Join(lines, "\n")
}

// noInput rejects arguments, and suggests the flag that was probably meant.
func noInput(sizeFlag string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("%s reads no input, so %q needs a flag, such as %s", command.Name(), args[0], sizeFlag)
		}
		return nil
	}
}
