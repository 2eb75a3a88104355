package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
)

// A call is one run of a verb: the kind of input, and the flags that verbs share.
type call struct {
	console
	kind    *kind
	command *cobra.Command

	json, brief, check bool
	output             string
	engine             string
	via                string
	options            build.Options

	start         string
	goals         []string
	mario         marioFlags
	costAttribute string
}

// given reports whether a flag is on the command line.
func (c *call) given(flag string) bool { return c.command.Flags().Changed(flag) }

// newCommand makes a verb. Each example is what follows "jumpgraph KIND VERB", with INPUT for the kind's sample.
func (c *call) newCommand(use, summary, details string, examples ...string) *cobra.Command {
	verb, _, _ := strings.Cut(use, " ")
	fill := strings.NewReplacer("INPUT", c.kind.sample, "FROM", c.kind.sampleFrom, "TO", c.kind.sampleTo)
	for i, example := range examples {
		examples[i] = strings.TrimRight(fmt.Sprintf("  jumpgraph %s %s %s", c.kind.name, verb, fill.Replace(example)), " ")
	}
	c.command = &cobra.Command{Use: use, Short: summary, Long: summary + ".\n\n" + details, Example: strings.Join(examples, "\n")}
	c.command.Flags().SortFlags = false
	return c.command
}

func (c *call) addJSONFlag() {
	c.command.Flags().BoolVar(&c.json, "json", false, "print JSON Lines")
}

// addBriefFlag comes after addJSONFlag.
func (c *call) addBriefFlag(usage string) {
	c.command.Flags().BoolVar(&c.brief, "brief", false, usage)
	c.command.MarkFlagsMutuallyExclusive("json", "brief")
}

func (c *call) addCheckFlag(usage string) {
	c.command.Flags().BoolVar(&c.check, "check", false, "exit with 1 "+usage)
}

// addOnceFlag adds a flag that people might repeat, as they can --goal, and of which only the last would count.
func (c *call) addOnceFlag(value *string, name, usage string) {
	c.command.Flags().Func(name, usage, func(text string) error {
		if *value = text; c.given(name) {
			return errors.New("it can be given only once")
		}
		return nil
	})
}

func (c *call) addViaFlag() {
	c.addOnceFlag(&c.via, "via", "keep to the routes through this `vertex`")
}

func (c *call) addOutputFlag(usage string) {
	c.command.Flags().StringVarP(&c.output, "output", "o", "", usage)
}

// addTextOutputFlag is addOutputFlag for a verb that draws nothing.
func (c *call) addTextOutputFlag(what string) {
	c.command.Flags().FuncP("output", "o", "write "+what+" to this `file`", func(path string) error {
		if c.output = path; slices.Contains(pictureFormats, extensionOf(path)) {
			return errors.New("this verb writes text; export draws pictures")
		}
		return nil
	})
}

// addInputFlags adds the flags of every verb that reads puzzles. They come last in the help.
func (c *call) addInputFlags() {
	flags := c.command.Flags()
	if c.kind.hasMarks {
		c.addOnceFlag(&c.start, "start", "start at this `vertex`, in place of the one marked")
		flags.StringArrayVar(&c.goals, "goal", nil, "make this `vertex` a goal, in place of those marked; may be repeated")
	}
	if c.kind.hasPrices {
		flags.Var((*prices)(&c.options.Costs), "cost", "price kinds of move, as in jump=3,fall=0; the rest cost 1")
	}
	if c.kind.addFlags != nil {
		c.kind.addFlags(c.command, c)
	}
	c.engine = "gonum"
	addChoice(c.command, &c.engine, "engine", "the `engine` for cheapest routes; sweep gives the same output faster", "gonum", "sweep")
	c.addLimitFlags()
}

func (c *call) addLimitFlags() {
	c.command.Flags().IntVar(&c.options.MaxNodes, "max-nodes", build.DefaultMaxNodes, "refuse a graph of more `vertices`, or five times as many edges")
	c.command.Flags().Int64Var(&c.options.MaxOperations, "max-operations", build.DefaultMaxOperations, "refuse a textbook method or flights of more `steps`")
	c.command.PreRunE = func(*cobra.Command, []string) error {
		if c.options.MaxNodes < 1 || c.options.MaxOperations < 1 {
			return errors.New("--max-nodes and --max-operations must be 1 or more")
		}
		return nil
	}
}

func (c *call) searchOptions() analyze.Options {
	if c.engine == "sweep" {
		return analyze.Options{Engine: analyze.Sweep}
	}
	return analyze.Options{Engine: analyze.Gonum}
}
