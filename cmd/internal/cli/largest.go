package cli

import (
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/kind"
	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
)

func largestCommand(c *call) runner {
	const summary = "Find the puzzle with the most vertices or edges"
	const details = `It says whether the result is proved to be the largest, or is only the best that a
search has found. A search can take half a minute. The same flags always give the same
puzzle. With -o, a .txt file gets the puzzle, and a picture gets a chart.`
	if kind.Is[kind.RuleRunner](c.request.Kind) {
		c.describe(summary, details+"\n\nIt tries inputs of the puzzle that --like names, and builds their graphs with your rules.",
			"--rules mario --set jump_height=3 --size 8", "--rules rules.star --like river --size 12 --measure m -o worst.txt")
	} else {
		c.describe(summary, details, "--size 14", "--size 20 --measure m -o worst.txt", "--size 2..25 --width 8cm -o largest.pdf")
	}
	c.addReportFlags("--size")
	return func([]string) error {
		options := &c.request.Verb.(*verb.Largest).Reporting
		if c.output != "" || c.json || options.Format != "" {
			return c.writeReport(options)
		}
		result, err := c.makeWithProgress()
		if err != nil {
			return err
		}
		return c.writeResult("", verb.Text{Text: describeRecords(result.(*verb.RecordList))})
	}
}

func describeRecords(list *verb.RecordList) string {
	var text strings.Builder
	for _, r := range list.Records {
		fmt.Fprintf(&text, "Size %d: n = %d, m = %d. ", r.Size, r.N, r.M)
		switch {
		case r.Proved:
			fmt.Fprintf(&text, "It is proved that no puzzle of this size has a larger %s.\n", list.Measure)
		case r.Bound != nil:
			fmt.Fprintf(&text, "That is the largest %s found. The proved bound is %d.\n", list.Measure, *r.Bound)
		default:
			fmt.Fprintf(&text, "That is the largest %s found, but there may be a larger one.\n", list.Measure)
		}
		for line := range strings.Lines(r.Text) {
			text.WriteString("  " + line)
		}
	}
	return text.String()
}
