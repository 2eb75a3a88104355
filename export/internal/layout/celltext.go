package layout

import "github.com/jumpgraph/jumpgraph/graph"

// cellTexts writes the scene's text in the cells of a grid. It goes in the top left
// corner, since the middle of a cell is for its vertex, start mark or flag.
func (f *Figure) cellTexts() (shapes []Shape) {
	if f.Scene.Backdrop != graph.Grid || f.Scene.Text == nil || f.Detail != Labelled {
		return nil
	}
	const inset = 3
	for y := range f.Scene.Height {
		for x := f.left; x <= f.right; x++ {
			cell := graph.Cell{X: x, Y: y}
			text := shortenTo(f.cell-2*inset, oneLine(f.Scene.Text(cell)), legendSize)
			if text == "" {
				continue
			}
			middle := f.at(cell.Point())
			corner := pt(middle.X-f.cell/2+inset, middle.Y+f.cell/2-inset-0.4*legendSize)
			shapes = append(shapes, label(corner, text, legendSize, Left, f.theme.ink))
		}
	}
	return shapes
}

// shortenTo cuts a text that is wider than this, and ends it with an ellipsis.
func shortenTo(width float64, text string, size float64) string {
	if TextWidth(text, size) <= width {
		return text
	}
	kept := ""
	for _, r := range text {
		if TextWidth(kept+string(r)+"…", size) > width {
			break
		}
		kept += string(r)
	}
	return kept + "…"
}
