package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func genCommand(c *call) *cobra.Command {
	subject, r := c.kind.Subject, &c.request
	const summary, promise = "Generate a puzzle, or one for each student", "The same flags give the same puzzles in every release.\n"
	var command *cobra.Command
	if subject == nil {
		command = c.newCommand(summary, promise+aboutBorrowing, "--rules mario --set jump_length=2 --routes 1", "--rules knight --like mario --size 6")
		c.addRuleFileFlags()
		command.Flags().StringVar((*string)(&r.Family), "family", "", "the `family`, one of those that the other puzzle has")
	} else {
		families := subject.FamilyNames()
		command = c.newCommand(summary, promise+describeExercises(subject)+"\n\n"+describeFamilies(subject),
			"--size 12 --seed 7 -o puzzle.txt", "--family "+families[1]+" | jumpgraph "+c.kind.Name+" explain",
			"--roster students.csv --size 11 -o class/")
		c.addChoiceFlag((*string)(&r.Family), "family", "the `family`, by default "+families[0], families)
	}
	command.Flags().IntVar(&r.Size, "size", r.Size, "the `number` of stones or cells, or the side of a world")
	c.addRecipeFlags("the `number` that picks a puzzle of a random family")
	c.addExerciseFlags()
	c.addTextOutputFlag("the puzzle")

	command.Args = noInput("--size")
	command.RunE = func(*cobra.Command, []string) error {
		if c.given("roster") {
			return c.handOut()
		}
		if r.Replace {
			return errors.New("--replace is for --roster")
		}
		result, err := c.makeResult(c.frontEnd())
		if err != nil {
			return err
		}
		return c.writeResult(c.output, result)
	}
	return command
}

// makeResult answers a verb that reads no input.
func (c *call) makeResult(frontEnd answer.FrontEnd) (answer.Result, error) {
	question, err := c.prepare(frontEnd)
	if err != nil {
		return nil, err
	}
	return question.Make(c.command.Context())
}

const aboutBorrowing = `The inputs are those of the puzzle that --like names, and its gen --help lists their
families. Their graphs are built by the rule file.`

func describeFamilies(subject *study.Subject) string {
	lines := words.Map(subject.Families, func(f build.Family) string {
		return fmt.Sprintf("  %-13s %s (sizes %d to %d)", f.Name, f.About, f.MinSize, f.MaxSize)
	})
	return "The families:\n" + strings.Join(lines, "\n")
}

func (c *call) addRecipeFlags(seedUsage string) {
	flags, r := c.command.Flags(), &c.request
	flags.Uint64Var(&r.Seed, "seed", r.Seed, seedUsage)
	if c.takes("density") {
		addOptionalFlag(c, flags.Float64, &r.Density, "density", answer.DefaultDensity,
			"the `share` of bricks in a world of the family random")
	}
}

// noInput refuses arguments, and suggests the flag that was probably meant.
func noInput(sizeFlag string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("%s reads no input, so %q needs a flag, such as %s or --family", command.Name(), args[0], sizeFlag)
		}
		return nil
	}
}
