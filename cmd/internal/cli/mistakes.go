package cli

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

var looksLikePlace = regexp.MustCompile(`^\d+([,:]\d+)?$`)

// checkForgottenFlags catches the value of a flag that was typed without the flag. It would be
// taken for a missing file, and the other files would be answered as if it were not there.
func (c *call) checkForgottenFlags(args []string) error {
	canGive := func(flag string) bool { return c.command.Flags().Lookup(flag) != nil && !c.given(flag) }
	if canGive("format") && verb.IsPicture(c.output) && !batch.IsFolder(c.output) {
		return fmt.Errorf("-o takes the name of a file, as in -o figure.%s", c.output)
	}
	if !slices.ContainsFunc(args, batch.Exists) {
		return nil
	}
	for _, arg := range args {
		switch {
		case batch.Exists(arg):
		case canGive("output") && verb.IsPicture(batch.ExtensionOf(arg)):
			return fmt.Errorf("there is no file %s; to write it, give -o %[1]s", arg)
		case canGive("from") && canGive("to") && looksLikePlace.MatchString(arg):
			return fmt.Errorf("there is no file %s; to ask about that place, give --from %[1]s or --to %[1]s", arg)
		}
	}
	return nil
}
