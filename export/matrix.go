package export

import (
	"bufio"
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/graph"
)

// mostMatrixRows keeps a matrix to about 25 MB. Its size grows with the square of n.
const mostMatrixRows = 5000

func writeMatrix(out *bufio.Writer, view *layout.View) error {
	g := view.Graph
	vertices := slices.Collect(view.Vertices())
	if len(vertices) > mostMatrixRows {
		return fmt.Errorf("%w: a matrix can have at most %d rows, and this one would have %d", ErrTooLarge, mostMatrixRows, len(vertices))
	}
	row := make([]string, 1+len(vertices))
	columnOf := map[graph.Vertex]int{}
	for i, v := range vertices {
		columnOf[v] = 1 + i
		row[1+i] = csvName(g.Name(v))
	}
	writeRow(out, row)
	for _, v := range vertices {
		clear(row)
		row[0] = csvName(g.Name(v))
		for e := range g.Out(v) {
			if view.Shows(e.To) {
				row[columnOf[e.To]] = g.FormatCost(e.Cost)
			}
		}
		if err := writeRow(out, row); err != nil {
			return err
		}
	}
	return nil
}
