package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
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

func (c *call) addViaFlag() {
	c.command.Flags().StringVar(&c.via, "via", "", "keep to the routes through this `vertex`")
}

func (c *call) addOutputFlag(usage string) {
	c.command.Flags().StringVarP(&c.output, "output", "o", "", usage)
}

const toFile = "write to this `file`, which is replaced only when all is written"

// addInputFlags adds the flags of every verb that reads puzzles. They come last in the help.
func (c *call) addInputFlags() {
	flags := c.command.Flags()
	if c.kind.hasMarks {
		flags.StringVar(&c.start, "start", "", "start at this `vertex`, in place of the one marked")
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

// A choice is a flag with a few allowed values, in either letter case.
type choice struct {
	value   *string
	allowed []string
}

func addChoice(command *cobra.Command, value *string, name, usage string, allowed ...string) {
	command.Flags().Var(choice{value, allowed}, name, usage+": "+strings.Join(allowed, ", "))
	command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(allowed, cobra.ShellCompDirectiveNoFileComp))
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return "choice" }

func (c choice) Set(text string) error {
	if text = strings.ToLower(text); !slices.Contains(c.allowed, text) {
		return errors.New("it must be one of " + strings.Join(c.allowed, ", "))
	}
	*c.value = text
	return nil
}

// prices is the flag --cost.
type prices map[string]int64

func (p *prices) String() string { return "" }
func (p *prices) Type() string   { return "move=cost,…" }

func (p *prices) Set(text string) error {
	if *p == nil {
		*p = prices{}
	}
	for entry := range strings.SplitSeq(text, ",") {
		move, number, _ := strings.Cut(entry, "=")
		move = strings.ToLower(strings.TrimSpace(move))
		cost, err := strconv.ParseInt(strings.TrimSpace(number), 10, 64)
		if err != nil || cost < 0 {
			return fmt.Errorf("%q is not a move, =, and a whole number from 0 to 2^63-1", entry)
		}
		if _, twice := (*p)[move]; twice {
			return fmt.Errorf("%s is priced twice", move)
		}
		(*p)[move] = cost
	}
	return nil
}

// parseRange reads "A..B", or "A" for A..A.
func parseRange(text string) (first, last int64, err error) {
	low, high, isRange := strings.Cut(text, "..")
	if !isRange {
		high = low
	}
	first, errFirst := strconv.ParseInt(strings.TrimSpace(low), 10, 64)
	last, errLast := strconv.ParseInt(strings.TrimSpace(high), 10, 64)
	if errFirst != nil || errLast != nil || first > last {
		return 0, 0, fmt.Errorf("%q is not a whole number, or a range from low to high such as 2..30", text)
	}
	return first, last, nil
}
