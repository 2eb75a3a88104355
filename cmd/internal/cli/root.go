package cli

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func init() { cobra.EnableCommandSorting = false }

// commands has the command for each of package answer's verbs.
var commands = map[string]func(*call) *cobra.Command{
	"solve":   solveCommand,
	"reach":   reachCommand,
	"stats":   statsCommand,
	"export":  exportCommand,
	"explain": explainCommand,
	"routes":  routesCommand,
	"trace":   traceCommand,
	"verify":  verifyCommand,
	"play":    playCommand,
	"repair":  repairCommand,
	"survey":  surveyCommand,
	"gen":     genCommand,
	"study":   studyCommand,
	"rules":   rulesCommand,
}

// newRoot gives verbs only to the kinds that the arguments name. Making the flags of all would add a tenth to the start-up.
func newRoot(console Console, args []string) *cobra.Command {
	puzzles := words.Map(answer.Kinds, func(k *answer.Kind) string { return k.Name })
	root := &cobra.Command{
		Use:   "jumpgraph",
		Short: "Turn movement puzzles into graphs, and answer questions about them",
		Long: `Jumpgraph turns movement puzzles into directed graphs, and answers questions about them.

  jumpgraph ` + strings.Join(puzzles, "|") + ` VERB [INPUT...] [flags]
  jumpgraph edit [FILE]
  jumpgraph stream

It exits with 0 when it has answered, with 2 on any error, and with 1 only if
--check is given and an answer is "no".`,
		Example: `  jumpgraph edit
  jumpgraph slide solve 0 5 75 7 43 11
  jumpgraph river explain 0 1 2 5
  jumpgraph mario gen | jumpgraph mario solve
  jumpgraph mario export world.txt -o world.png`,
		Version:       version(),
		Args:          cobra.ArbitraryArgs,
		RunE:          expectOneOf("puzzle", puzzles),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(console.Stdin)
	root.SetOut(console.Stdout)
	root.SetErr(console.Stderr)
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})
	for _, kind := range answer.Kinds {
		parent := kindCommand(kind)
		if slices.Contains(args, kind.Name) {
			addVerbs(parent, console, kind, args)
		}
		root.AddCommand(parent)
	}
	root.AddCommand(editCommand(console), streamCommand(console))
	return root
}

func kindCommand(kind *answer.Kind) *cobra.Command {
	parent := &cobra.Command{
		Use:   kind.Name,
		Short: kind.Summary,
		Long:  kind.Summary + ".\n\n" + rulesAndInput(kind),
		RunE:  expectOneOf("verb", words.Map(kind.Verbs(), func(v *answer.Verb) string { return v.Name })),
	}
	parent.FParseErrWhitelist.UnknownFlags = true // A mistyped verb is the fault to report, not its flags.
	return parent
}

func addVerbs(parent *cobra.Command, console Console, kind *answer.Kind, args []string) {
	for _, verb := range kind.Verbs() {
		newCommand, written := commands[verb.Name]
		if !written {
			continue // A new verb can be tried through the stream before it has flags.
		}
		c := &call{Console: console, kind: kind, verb: verb, request: answer.NewRequest(kind.Name, verb.Name)}
		parent.AddCommand(newCommand(c))
		c.readIntegersAsDecimal()
		if kind.RunsRuleFile(verb) && console.startsChildren {
			c.runInChild(args)
		}
	}
}

// rulesAndInput is the help on a kind of puzzle.
func rulesAndInput(kind *answer.Kind) string {
	if kind.Numbers == "" {
		return kind.Rules + "\n\nINPUT is files or folders, or - or nothing for standard input."
	}
	return kind.Rules + "\n\nINPUT is files or folders, - or nothing for standard input, or the " + kind.Numbers + " themselves."
}

// expectOneOf runs when a command that only groups others is not followed by one of them.
func expectOneOf(what string, names []string) func(*cobra.Command, []string) error {
	return func(parent *cobra.Command, args []string) error {
		if len(args) == 0 {
			return parent.Help()
		}
		return fmt.Errorf("after %s comes a %s, not %q; the %[2]ss are %[4]s",
			parent.Name(), what, args[0], strings.Join(names, ", "))
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
