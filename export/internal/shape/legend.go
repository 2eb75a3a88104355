package shape

// An Entry of a legend is a small sample and its name.
type Entry struct {
	Text  string
	Width float64              // of the sample, in ems of the legend's text
	Draw  func(at Point) Layer // draws the sample from the middle of its left side; nil if there is only text
}

// Legend arranges entries in lines at the bottom of a page, inside its margin. It also returns the height of those lines.
func Legend(entries []Entry, size, pageWidth, margin float64, ink Color) (layer Layer, height float64) {
	const afterSample, afterText = 0.45, 0.9 // gaps, in ems
	indent := func(e Entry) float64 {
		if e.Draw == nil {
			return 0
		}
		return (e.Width + afterSample) * size
	}
	width := func(e Entry) float64 { return indent(e) + TextWidth(e.Text, size) }

	var lines [][]Entry
	full, room := pageWidth-2*margin, 0.0
	for _, entry := range entries {
		entry.Text = Shorten(full-indent(entry), entry.Text, size)
		if width(entry) > room {
			lines = append(lines, nil)
			room = full
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], entry)
		room -= width(entry) + afterText*size
	}

	pitch := 1.7 * size
	for i, line := range lines {
		at := Pt(margin, margin+(float64(len(lines)-i)-0.5)*pitch)
		for _, entry := range line {
			if entry.Draw != nil {
				sample := entry.Draw(at)
				layer.Shapes = append(layer.Shapes, sample.Shapes...)
				layer.Arrows = append(layer.Arrows, sample.Arrows...)
				layer.Nodes = append(layer.Nodes, sample.Nodes...)
			}
			layer.Shapes = append(layer.Shapes, Label(at.Offset(indent(entry), 0), entry.Text, size, Left, ink).As("legend"))
			at.X += width(entry) + afterText*size
		}
	}
	return layer, float64(len(lines)) * pitch
}
