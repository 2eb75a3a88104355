package export

import (
	"bufio"
	"strconv"
	"strings"
	"unicode"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
)

func writeAdjacency(out *bufio.Writer, view *layout.View) error {
	g := view.Graph
	for v := range view.Vertices() {
		out.WriteString(oneWord(g.Name(v)) + ":")
		for e := range g.Out(v) {
			if view.Shows(e.To) {
				out.WriteString(" " + oneWord(g.Name(e.To)))
			}
		}
		if err := out.WriteByte('\n'); err != nil {
			return err
		}
	}
	return nil
}

// oneWord quotes a name, as Go does, if it would otherwise be read as several words, an edge or a comment.
func oneWord(name string) string {
	breaksAWord := func(r rune) bool { return r == '"' || unicode.IsSpace(r) || !unicode.IsPrint(r) }
	if name == "" || beginsLikeComment(name) || strings.Contains(name, "->") || strings.ContainsFunc(name, breaksAWord) {
		return strconv.Quote(name)
	}
	return name
}
