package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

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
func (p *prices) Type() string   { return "prices" }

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
