package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

func rulesCommand(c *call) *cobra.Command {
	command := c.newCommand("List the built-in rule files, or print one to start from",
		"Each is short, and shows a sample input in its comment.",
		"", "mario -o my.star", "maze --sample | jumpgraph "+c.kind.Name+" solve --rules maze")
	command.Use += " [NAME]"
	command.Flags().BoolVar(&c.request.Sample, "sample", false, "print only its sample input")
	c.addTextOutputFlag("it")
	command.Args = cobra.MaximumNArgs(1)
	command.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return c.kind.RuleNames(), cobra.ShellCompDirectiveNoFileComp
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		c.request.Rules = strings.Join(args, "")
		result, err := c.makeResult(c.frontEnd())
		if err != nil {
			return err
		}
		return c.writeResult(c.output, result)
	}
	return command
}

// addRuleFileFlags adds nothing for a kind whose rules are fixed.
func (c *call) addRuleFileFlags() {
	if !c.takes("rules_text") {
		return
	}
	flags, r := c.command.Flags(), &c.request
	flags.StringVar(&r.Rules, "rules", "", "the rule `file`, or the name of a built-in one")
	flags.Func("set", "give an option of the rule file another `value`, as in jump_height=3; may be repeated", r.Set.Add)
	flags.Int64Var(&r.MaxMemory, "max-memory", r.MaxMemory, "stop a rule file that needs more memory, in `MiB`")
	if c.takes("like") {
		c.addChoiceFlag(&r.Like, "like", "take the families of this `puzzle`", c.kind.LenderNames())
	}
}

// readRuleFile puts the file that --rules names into the request, unless it names a built-in one.
func (c *call) readRuleFile() (err error) {
	r := &c.request
	if !c.takes("rules_text") || r.Rules == "" {
		return nil
	}
	isFile := exists(r.Rules) && !isFolder(r.Rules)
	isBuiltIn := slices.Contains(c.kind.RuleNames(), strings.ToLower(r.Rules))
	if isBuiltIn && isFile {
		writeNote(c.Stderr, "jumpgraph", fmt.Sprintf("%s names the built-in rules; for the file, write ./%[1]s", r.Rules))
	}
	if isBuiltIn || !isFile && !strings.ContainsAny(r.Rules, `./\`) && r.Rules != "-" {
		return nil
	}
	// Only the rule file can tell whether the puzzle needs standard input, so an argument is made up.
	r.RulesText, err = c.readFileOfFlag("rules", append(c.command.Flags().Args(), "none"))
	r.Rules = ""
	return err
}
