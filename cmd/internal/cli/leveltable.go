package cli

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/cmd/internal/console"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

// A levelTable has the columns that follow a level's name, for one verb. Rows may be made in any goroutine.
//
// Rows are printed as they come, so the widths must be fixed beforehand. A tabwriter
// would hold back thousands of rows until the last.
type levelTable interface {
	header() string
	row(*printer) string
	// printAdvice follows the summary.
	printAdvice(io.Writer, batch.Tally)
}

// showAsLevelTable makes a batch print a table and then a summary, if it has many levels.
func (c *call) showAsLevelTable(b *batch.Batch, table levelTable) {
	nameWidth := len("level")
	for _, s := range b.Sources {
		nameWidth = max(nameWidth, utf8.RuneCountInString(s.Name))
		if strings.HasPrefix(batch.ExtensionOf(s.Name), "json") || s.Stream != nil {
			nameWidth = max(nameWidth, utf8.RuneCountInString(s.Name+":1000#1000"))
		}
	}
	printRow := func(w io.Writer, name, rest string) {
		fmt.Fprintf(w, "%-*s  %s\n", nameWidth, console.Printable(name), rest)
	}
	header := func(w io.Writer) { printRow(w, "level", table.header()) }
	showRow := c.showWith(jsonOr(func(p *printer) { printRow(p.Out, p.About(), table.row(p)) }))
	footer := func(w io.Writer, total batch.Tally) error {
		printLevelSummary(w, total)
		table.printAdvice(w, total)
		return nil
	}
	if b.Many {
		b.Header, b.Show, b.Footer = header, showRow, footer
		return
	}
	// Only its first answer tells whether a single file has many.
	showAlone := b.Show
	b.Show = func(item *batch.Item) error {
		if item.Number == 0 {
			return showAlone(item)
		}
		if b.Footer == nil {
			header(item.Out)
			b.Footer = footer
		}
		return showRow(item)
	}
}

// verdictCell pads a verdict before it paints it, since colour codes take no room.
func (p *printer) verdictCell(verdict string) string {
	return p.Paint(colorOf(p.Result.IsNo()), fmt.Sprintf("%-10s", verdict))
}

func printLevelSummary(w io.Writer, total batch.Tally) {
	fmt.Fprintf(w, "\n%d of %s can be finished", total.Yes, words.Count(total.Answered(), "level"))
	if total.Answered() > 0 {
		fmt.Fprintf(w, " (%.1f%%)", 100*float64(total.Yes)/float64(total.Answered()))
	}
	if total.Failed > 0 {
		fmt.Fprintf(w, "; %s could not be checked", words.Count(total.Failed, "other input"))
	}
	fmt.Fprintln(w)
}
