package cli

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// readIntegersAsDecimal changes every integer flag. pflag takes 010 for octal, but people mean ten.
func (c *call) readIntegersAsDecimal() {
	c.command.Flags().VisitAll(func(flag *pflag.Flag) {
		if strings.Contains(flag.Value.Type(), "int") {
			flag.Value = decimalValue{flag.Value, flag.Name, c}
		}
	})
}

type decimalValue struct {
	pflag.Value
	flag string
	call *call
}

var leadingZeros = regexp.MustCompile(`^([-+]?)0[0_]*(\d[\d_]*)$`)

// Set leaves all else to pflag, so that 0x10 is still sixteen.
func (v decimalValue) Set(text string) error {
	decimal := leadingZeros.ReplaceAllString(text, "$1$2")
	if err := v.Value.Set(decimal); err != nil {
		return err
	}
	// Someone may have handed out a puzzle whose seed was read as octal.
	octal, err := strconv.ParseUint(strings.TrimPrefix(text, "+"), 0, 64)
	if err == nil && fmt.Sprint(octal) != v.String() && v.call.guard == nil { // A child's parent has said it.
		writeNote(v.call.Stderr, "jumpgraph", fmt.Sprintf(
			"--%s %s is read as %s; the first release read it as octal, so for what that gave, write --%[1]s %[4]d",
			v.flag, text, v.String(), octal))
	}
	return nil
}
