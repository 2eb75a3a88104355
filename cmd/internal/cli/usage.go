package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// helpWidth is the column at which the help of a flag is wrapped.
const helpWidth = 100

// printUsage prints the part of a verb's help that follows its description.
// The flags that all verbs of a kind share come last, under a heading of their own.
func (c *call) printUsage(command *cobra.Command) error {
	own, shared := &pflag.FlagSet{}, &pflag.FlagSet{}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if isAboutThePuzzle(c.request, flag) {
			shared.AddFlag(flag)
		} else {
			own.AddFlag(flag)
		}
	})
	out := command.OutOrStderr()
	fmt.Fprintf(out, "Usage:\n  %s\n\n", command.UseLine())
	if c.request.ReadsInput() {
		fmt.Fprintf(out, "%s\nFor a short description of the puzzle, run jumpgraph %s --help.\n\n", describeInput(c.kind), c.kind.Name)
	}
	fmt.Fprintf(out, "Examples:\n%s\n\nFlags:\n%s", command.Example, own.FlagUsagesWrapped(helpWidth))
	if shared.HasFlags() {
		fmt.Fprintf(out, "\nFlags for reading the puzzle and building its graph:\n%s", shared.FlagUsagesWrapped(helpWidth))
	}
	return nil
}

// isAboutThePuzzle reports whether a flag belongs to the kind of puzzle, and not to the verb.
func isAboutThePuzzle(request *answer.Request, flag *pflag.Flag) bool {
	value, isOption := flag.Value.(optionValue)
	return isOption && slices.Contains(request.InputOptions, value.Option)
}
