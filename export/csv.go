package export

import (
	"bufio"
	"strings"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
)

func writeCSV(out *bufio.Writer, view *layout.View) error {
	g := view.Graph
	out.WriteString("source,target,kind,cost\n")
	for e := range view.Edges() {
		cells := []string{csvName(g.Name(e.From)), csvName(g.Name(e.To)), csvName(g.MoveName(e.Move)), g.FormatCost(e.Cost)}
		if err := writeRow(out, cells); err != nil {
			return err
		}
	}
	return nil
}

func writeRow(out *bufio.Writer, cells []string) error {
	out.WriteString(strings.Join(cells, ","))
	return out.WriteByte('\n')
}

// csvName returns a name as a cell. encoding/csv would not quote one that
// ends in a space or looks like a comment, and so that name would not read back.
func csvName(name string) string {
	name = SpreadsheetText(name)
	if strings.ContainsAny(name, ",\"\r\n") || strings.TrimSpace(name) != name || beginsLikeComment(name) {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

func beginsLikeComment(name string) bool {
	return strings.HasPrefix(name, "#") || strings.HasPrefix(name, "%") || strings.HasPrefix(name, "//")
}

// SpreadsheetText puts an apostrophe before text that a spreadsheet would run as a formula. All names in CSV pass through it.
func SpreadsheetText(text string) string {
	if text == "" || strings.IndexByte("=+-@\t\r", text[0]) < 0 {
		return text
	}
	if text[0] == '-' && strings.Trim(text[1:], "0123456789") == "" {
		return text
	}
	return "'" + text
}
