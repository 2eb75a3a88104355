package cli

import (
	"errors"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

// These are the flags that say where an answer goes and in what form. The stream has no keys for them.

// addJSONFlag takes the flags that do not go with it.
func (c *call) addJSONFlag(conflicts ...string) {
	c.command.Flags().BoolVar(&c.json, "json", false, "print JSON Lines")
	for _, other := range conflicts {
		c.conflicts = append(c.conflicts, [2]string{"json", other})
	}
}

func (c *call) addCheckFlag(usage string) {
	c.command.Flags().BoolVar(&c.check, "check", false, "exit with 1 "+usage)
}

func (c *call) addOutputFlag(usage string) {
	c.command.Flags().StringVarP(&c.output, "output", "o", "", usage)
}

// addTextOutputFlag is addOutputFlag for a verb that draws nothing.
func (c *call) addTextOutputFlag(what string) {
	c.command.Flags().FuncP("output", "o", "write "+what+" to this `file`", func(path string) error {
		if verb.IsPicture(batch.ExtensionOf(path)) {
			return errors.New("this verb writes text; export draws pictures")
		}
		c.output = path
		return nil
	})
}
