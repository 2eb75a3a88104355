package cli

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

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
	printAdvice(io.Writer, tally)
}

// showAsLevelTable makes a batch print a table and then a summary, if it has many levels.
func showAsLevelTable(b *batch, table levelTable) {
	nameWidth := len("level")
	for _, s := range b.sources {
		nameWidth = max(nameWidth, utf8.RuneCountInString(s.name))
		if strings.HasPrefix(extensionOf(s.name), "json") || s.stream != nil {
			nameWidth = max(nameWidth, utf8.RuneCountInString(s.name+":1000#1000"))
		}
	}
	printRow := func(w io.Writer, name, rest string) { fmt.Fprintf(w, "%-*s  %s\n", nameWidth, printable(name), rest) }
	header := func(w io.Writer) { printRow(w, "level", table.header()) }
	showRow := jsonOr(func(p *printer) { printRow(p.out, p.About(), table.row(p)) })
	footer := func(w io.Writer, total tally) error {
		printLevelSummary(w, total)
		table.printAdvice(w, total)
		return nil
	}
	if b.many {
		b.header, b.show, b.footer = header, showRow, footer
		return
	}
	// Only its first answer tells whether a single file has many.
	showAlone := b.show
	b.show = func(p *printer) error {
		if p.Number == 0 {
			return showAlone(p)
		}
		if b.footer == nil {
			header(p.out)
			b.footer = footer
		}
		return showRow(p)
	}
}

// verdictCell pads a verdict before it paints it, since colour codes take no room.
func (p *printer) verdictCell(verdict string) string {
	return p.paint(colorOf(p.Result.IsNo()), fmt.Sprintf("%-10s", verdict))
}

func printLevelSummary(w io.Writer, total tally) {
	fmt.Fprintf(w, "\n%d of %s can be finished", total.yes, words.Count(total.answered(), "level"))
	if total.answered() > 0 {
		fmt.Fprintf(w, " (%.1f%%)", 100*float64(total.yes)/float64(total.answered()))
	}
	if total.failed > 0 {
		fmt.Fprintf(w, "; %s could not be checked", words.Count(total.failed, "other input"))
	}
	fmt.Fprintln(w)
}
