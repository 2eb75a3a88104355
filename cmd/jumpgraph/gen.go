package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/build"
)

func familyName(f build.Family) string { return f.Name }

func describeFamilies(families []build.Family) string {
	return "The families:\n" + strings.Join(wordEach(families, func(f build.Family) string {
		return fmt.Sprintf("  %-13s %s (sizes %d to %d)", f.Name, f.About, f.MinSize, f.MaxSize)
	}), "\n")
}

func (c *call) addRecipeFlags(recipe *build.Recipe, seedUsage string) {
	c.command.Flags().Uint64Var(&recipe.Seed, "seed", 1, seedUsage)
	if c.kind == marioKind {
		c.command.Flags().Float64Var(&recipe.Density, "density", 0.3, "the `share` of bricks in the family random")
	}
}

func noInput(sizeFlag string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("%s reads no input, so %q needs a flag, such as %s or --family", command.Name(), args[0], sizeFlag)
		}
		return nil
	}
}

func genCommand(c *call) *cobra.Command {
	if c.kind.subject == nil {
		return nil
	}
	families := c.kind.subject.Families
	command := c.newCommand("gen", "Generate a puzzle",
		"A family, a size and a seed give the same puzzle in every release.\n\n"+describeFamilies(families),
		"--size 12 --seed 7 -o puzzle.txt", "--family "+families[1].Name+" | jumpgraph "+c.kind.name+" explain")
	recipe := build.Recipe{Family: families[0].Name}
	addChoice(command, &recipe.Family, "family", "the `family`", wordEach(families, familyName)...)
	command.Flags().IntVar(&recipe.Size, "size", 10, "the `number` of stones or cells, or the side of a world")
	c.addRecipeFlags(&recipe, "the `number` that picks a puzzle of a random family")
	c.addTextOutputFlag("the puzzle")

	command.Args = noInput("--size")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if c.given("density") && recipe.Family != "random" {
			return errors.New("--density is only for --family random")
		}
		puzzle, err := c.kind.subject.Generate(recipe)
		if err != nil {
			return err
		}
		return c.writeTo(command.Context(), c.output, func(w *bufio.Writer) error { return c.kind.write(w, puzzle) })
	}
	return command
}
