package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/answer"
)

// These add the kinds of flag that pflag does not have.

// addChoiceFlag adds a flag with a few allowed values, which the help lists and the shell completes.
func (c *call) addChoiceFlag(value *string, name, usage string, allowed []string) {
	c.command.Flags().Var(choice{value, allowed}, name, usage+": "+strings.Join(allowed, ", "))
	c.complete(name, allowed)
}

// A choice implements pflag's Value. It refuses an empty text, which in a request would mean the default.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return "choice" }

func (c choice) Set(text string) (err error) {
	*c.value, err = answer.Choose(text, c.allowed)
	return err
}

func (c *call) complete(flag string, values []string) {
	c.command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// addPlaceFlag adds a flag that names one place. People might repeat it, as they can
// --goal. Only the last would count, so that is an error.
func (c *call) addPlaceFlag(place **answer.Text, name, usage string) {
	c.command.Flags().Func(name, usage, func(text string) error {
		if *place != nil {
			return errors.New("it can be given only once")
		}
		*place = new(answer.Text(text))
		return nil
	})
}

// addOptionalFlag adds a flag for a field that stays nil unless the flag is given. define
// is a method such as FlagSet.Int, and usual is the default that the help shows.
func addOptionalFlag[T any](c *call, define func(string, T, string) *T, field **T, name string, usual T, usage string) {
	value := define(name, usual, usage)
	c.onceParsed = append(c.onceParsed, func() {
		if c.given(name) {
			*field = value
		}
	})
}

// defineText is FlagSet.String for an [answer.Text].
func (c *call) defineText(name string, usual answer.Text, usage string) *answer.Text {
	return (*answer.Text)(c.command.Flags().String(name, string(usual), usage))
}
