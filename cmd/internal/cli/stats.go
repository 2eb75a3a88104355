package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/jumpgraph/jumpgraph/cmd/internal/verb"
	"github.com/jumpgraph/jumpgraph/graph/words"
)

func statsCommand(c *call) runner {
	c.describe("Count the vertices (n) and the edges (m)",
		`n is the number of places that the start reaches, and m is the number of moves between
them. The depth is the number of moves that the farthest place needs. No puzzle of the
same size can have more vertices or edges than the bounds.`,
		"INPUT", "INPUT --by-column", "INPUT --all")
	c.addJSONFlag("brief")
	c.addTextOutputFlag("the answers")
	return func(args []string) error { return c.answerEach(args, printStats) }
}

func printStats(p *printer) {
	s := p.Result.(*verb.Measures)
	kinds := words.Map(s.Graph.Moves(), func(move string) string { return fmt.Sprint(s.Kinds[move], " ", move) })
	bounds := ""
	if s.BoundN != nil {
		bounds = fmt.Sprintf("n ≤ %d, m ≤ %d", *s.BoundN, *s.BoundM)
	}
	depth, unreached := "", ""
	if s.Depth != nil {
		depth = fmt.Sprint(*s.Depth)
	}
	if s.Unreached != nil && *s.Unreached > 0 {
		unreached = words.Count(*s.Unreached, "vertex")
	}
	p.headline(fmt.Sprintf("%s, m/n = %.2f", words.Size(s.Graph), float64(s.M)/float64(s.N)))
	p.details(
		detail{"edges", strings.Join(kinds, ", ")},
		detail{"out-degree", describeDegrees(s.OutDegrees)},
		detail{"in-degree", describeDegrees(s.InDegrees)},
		detail{"depth", depth},
		detail{"unreached", unreached},
		detail{"bounds", bounds},
		inputDetail(s.Level))
	if s.Columns == nil {
		return
	}

	columnName := "depth"
	if scene := s.Graph.Scene(); scene != nil {
		columnName = cmp.Or(scene.Axes[0], "column")
	}
	rows := [][]string{{columnName, "n", "m"}}
	for _, column := range s.Columns {
		rows = append(rows, []string{fmt.Sprint(column.Number), fmt.Sprint(column.N), fmt.Sprint(column.M)})
	}
	fmt.Fprintln(p.Out)
	p.table(rows, false)
}

func describeDegrees(counts []int) string {
	var parts []string
	for degree, vertices := range counts {
		if vertices > 0 {
			parts = append(parts, fmt.Sprintf("%d for %s", degree, words.Count(vertices, "vertex")))
		}
	}
	return words.Join(parts, words.AsIs, ", ", 5)
}
