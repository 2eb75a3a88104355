package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func init() { cobra.EnableCommandSorting = false }

// A runner does a command's work, when its request is complete.
type runner func(args []string) error

// commands has a function for each verb. It writes the help, adds the flags for output, and returns the work.
var commands = map[string]func(*call) runner{
	"solve":      solveCommand,
	"reach":      reachCommand,
	"stats":      statsCommand,
	"export":     exportCommand,
	"explain":    explainCommand,
	"routes":     routesCommand,
	"distances":  distancesCommand,
	"order":      orderCommand,
	"components": componentsCommand,
	"trace":      traceCommand,
	"verify":     verifyCommand,
	"judge":      judgeCommand,
	"play":       playCommand,
	"repair":     repairCommand,
	"survey":     surveyCommand,
	"gen":        genCommand,
	"study":      studyCommand,
	"census":     censusCommand,
	"largest":    largestCommand,
	"rules":      rulesCommand,
}

// allVerbs adds the one that starts programs, which no other front end has.
func allVerbs() []verb.Verb {
	verbs := verb.All()
	after := slices.IndexFunc(verbs, func(v verb.Verb) bool { return v.About().Name == "verify" })
	return slices.Insert(verbs, after+1, verb.Verb(new(verb.Judge)))
}

func newRoot(process Process, args []string) *cobra.Command {
	puzzles := words.Map(kind.All(), func(k kind.Kind) string { return k.About().Name })
	root := &cobra.Command{
		Use:   "jumpgraph",
		Short: "Turn movement puzzles into graphs, and answer questions about them",
		Long: `Jumpgraph turns movement puzzles into directed graphs, and answers questions about them.

  jumpgraph ` + strings.Join(puzzles, "|") + ` VERB [INPUT...] [flags]
  jumpgraph edit [FILE]
  jumpgraph stream

Name the kind of puzzle, then a verb that says what to do, then the input. For example,
"jumpgraph mario --help" lists the verbs for Mario.

The exit code is 0 if the question was answered, and 2 after any error. It is 1 only if
you give --check and an answer is "no".`,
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
	root.SetIn(process.Stdin)
	root.SetOut(process.Stdout)
	root.SetErr(process.Stderr)
	root.SetFlagErrorFunc(explainFlagError)
	for _, k := range kind.All() {
		root.AddCommand(kindCommand(process, k, args))
	}
	root.AddCommand(editCommand(process), streamCommand(process), licensesCommand())
	return root
}

// explainFlagError adds where to find help. pflag takes a negative number for a flag.
func explainFlagError(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() != "" {
		if typed := unknown.GetSpecifiedShortnames(); unicode.IsDigit(rune(typed[0])) {
			return fmt.Errorf("-%s is negative; numbers must be 0 or more, except for a rule file, where you put -- before them", typed)
		}
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && command.Flags().Lookup("start") != nil {
		if name := unknown.GetSpecifiedName(); name == "from" || name == "to" {
			return fmt.Errorf("%s has no flag --%s; to choose the ends of the route, give --start and --goal", command.Name(), name)
		}
	}
	return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
}

func kindCommand(process Process, k kind.Kind, args []string) *cobra.Command {
	about := k.About()
	names := words.Map(answer.VerbsOf(k, allVerbs()), func(v verb.Verb) string { return v.About().Name })
	parent := &cobra.Command{
		Use:   about.Name,
		Short: about.Summary,
		Long:  about.Summary + ".\n\n" + about.Rules + "\n\n" + describeInput(about),
		RunE:  expectOneOf("verb", names),
	}
	parent.FParseErrWhitelist.UnknownFlags = true // A mistyped verb is the mistake to report, not its flags.
	if !slices.Contains(args, about.Name) {       // Making the flags of every kind would add a tenth to the start-up.
		return parent
	}
	for _, name := range names {
		request, _ := answer.Find(kind.All(), allVerbs(), about.Name, name) // Both names exist.
		parent.AddCommand(verbCommand(process, request, args))
	}
	return parent
}

func verbCommand(process Process, request *answer.Request, allArgs []string) *cobra.Command {
	name := request.Verb.About().Name
	c := &call{Process: process, command: &cobra.Command{Use: name}, request: request, kind: request.Kind.About()}
	if request.ReadsInput() {
		c.command.Use += " [INPUT...]"
	}
	c.command.Flags().SortFlags = false
	c.addOptions(request.VerbOptions)
	if commands[name] == nil {
		panic("the verb " + name + " needs an entry in commands")
	}
	run := commands[name](c)
	c.addOptions(request.InputOptions)
	c.command.SetUsageFunc(c.printUsage)

	c.command.RunE = func(_ *cobra.Command, args []string) error {
		if request.RuleFile() != nil && process.startsChildren {
			return c.runInChild(allArgs)
		}
		if err := c.finishRequest(args); err != nil {
			return err
		}
		return run(args)
	}
	return c.command
}

// describeInput tells what INPUT may be for a kind of puzzle.
func describeInput(about *kind.About) string {
	if about.Numbers == "" {
		return "INPUT is one or more files or folders. Without it, or with -, standard input is read."
	}
	return "INPUT is one or more files or folders, or the " + about.Numbers + " themselves.\nWithout it, or with -, standard input is read."
}

// expectOneOf runs when a command that only groups others is not followed by one of them.
func expectOneOf(what string, names []string) func(*cobra.Command, []string) error {
	return func(parent *cobra.Command, args []string) error {
		if len(args) == 0 {
			return parent.Help()
		}
		return fmt.Errorf("the word after %s must be a %s, not %q; the %[2]ss are %[4]s",
			parent.Name(), what, args[0], strings.Join(names, ", "))
	}
}
