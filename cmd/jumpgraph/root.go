package main

import (
	"fmt"
	"regexp"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

func init() { cobra.EnableCommandSorting = false }

func newRoot(c console) *cobra.Command {
	root := &cobra.Command{
		Use:   "jumpgraph",
		Short: "Turn movement puzzles into graphs, and answer questions about them",
		Long: `Jumpgraph turns movement puzzles into directed graphs, and answers questions about them.

  jumpgraph river|slide|mario|dot VERB [INPUT...] [flags]

It exits with 0 when it has answered, with 2 on any error, and with 1 only if
--check is given and an answer is "no".`,
		Example: `  jumpgraph slide solve 0 5 75 7 43 11
  jumpgraph river explain 0 1 2 5
  jumpgraph mario gen | jumpgraph mario solve
  jumpgraph mario export world.txt -o world.png`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(c.stdin)
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetFlagErrorFunc(explainFlagError)

	verbs := []func(*call) *cobra.Command{
		solveCommand, reachCommand, statsCommand, exportCommand, explainCommand,
		routesCommand, verifyCommand, repairCommand, genCommand, studyCommand,
	}
	for _, k := range kinds {
		parent := &cobra.Command{Use: k.name, Short: k.summary, Long: k.summary + ".\n\n" + k.rules, RunE: needVerb}
		parent.FParseErrWhitelist.UnknownFlags = true // A mistyped verb is the fault to report, not its flags.
		for _, verb := range verbs {
			if command := verb(&call{console: c, kind: k}); command != nil {
				parent.AddCommand(command)
			}
		}
		root.AddCommand(parent)
	}
	return root
}

func needVerb(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return parent.Help()
	}
	var verbs []string
	for _, command := range parent.Commands() {
		verbs = append(verbs, command.Name())
	}
	return fmt.Errorf("%s has no verb %q; its verbs are %s", parent.Name(), args[0], strings.Join(verbs, ", "))
}

var negativeNumber = regexp.MustCompile(`^unknown shorthand flag: '\d' in (.*)`)

func explainFlagError(command *cobra.Command, err error) error {
	if match := negativeNumber.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("%s is negative; numbers start at 0", match[1])
	}
	return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
