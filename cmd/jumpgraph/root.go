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
		Args:          cobra.ArbitraryArgs,
		RunE:          needChild("puzzle"),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(c.stdin)
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})

	verbs := []func(*call) *cobra.Command{
		solveCommand, reachCommand, statsCommand, exportCommand, explainCommand,
		routesCommand, verifyCommand, repairCommand, genCommand, studyCommand,
	}
	for _, k := range kinds {
		parent := &cobra.Command{Use: k.name, Short: k.summary, Long: k.summary + ".\n\n" + k.rules, RunE: needChild("verb")}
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

func needChild(what string) func(*cobra.Command, []string) error {
	return func(parent *cobra.Command, args []string) error {
		if len(args) == 0 {
			return parent.Help()
		}
		var names []string
		for _, child := range parent.Commands() {
			if child.Name() != "help" && child.Name() != "completion" {
				names = append(names, child.Name())
			}
		}
		return fmt.Errorf("after %s comes a %s, not %q; the %[2]ss are %[4]s", parent.Name(), what, args[0], strings.Join(names, ", "))
	}
}

// plainWords rewords the messages of cobra and pflag that speak of their own insides.
var plainWords = []struct {
	message *regexp.Regexp
	plain   string
}{
	{regexp.MustCompile(`^unknown shorthand flag: '\d' in (\S*);.*`), "$1 is negative; numbers start at 0"},
	{regexp.MustCompile(`^if any flags in the group .*; \[(\S+) ([^\s\]]+).*`), "--$1 and --$2 do not go together"},
	{regexp.MustCompile(`^at least one of the flags in the group \[(\S+) (\S+) (\S+)\].*`), "give --$1, --$2 or --$3"},
	{regexp.MustCompile(`strconv\.Parse\w+: parsing ".*": invalid syntax`), "it is not a number that this flag takes"},
	{regexp.MustCompile(`strconv\.Parse\w+: parsing ".*": value out of range`), "it is too large"},
}

func inPlainWords(message string) string {
	for _, w := range plainWords {
		message = w.message.ReplaceAllString(message, w.plain)
	}
	return message
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
