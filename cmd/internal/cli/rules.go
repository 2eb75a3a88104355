package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func rulesCommand(c *call) runner {
	c.describe("List the built-in rule files, or print one to start from",
		"Each file is short, and its comment shows a sample input.",
		"", "mario -o my.star", "maze --sample | jumpgraph "+c.kind.Name+" solve --rules maze")
	c.command.Use += " [NAME]"
	c.command.Args = cobra.MaximumNArgs(1)
	c.command.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return kind.BuiltInNames(), cobra.ShellCompDirectiveNoFileComp
	}
	c.addTextOutputFlag("it")
	return func(args []string) error {
		c.request.Verb.(*verb.Rules).Name = strings.Join(args, "")
		return c.makeAndWrite(c.frontEnd())
	}
}
