package layout

import (
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

const lineSpacing = 1.25

// frame stacks the legend, the panels and the heading, from the bottom up.
func (f *Figure) frame() {
	if f.Width == 0 {
		f.growPage()
	}
	if !f.HideTitle {
		f.heading = breakLines(f.Width-2*f.margin, f.Heading(), f.headingSize)
	}
	f.legendLines = f.breakLegend(f.legendEntries())

	bottom := f.margin + float64(len(f.legendLines))*f.legendPitch()
	if f.legendLines != nil {
		bottom += f.legendSize / 2
	}
	for i := range f.Panels {
		p := &f.Panels[i]
		fromBottom := float64(len(f.Panels) - 1 - i)
		p.shift = pt(f.margin+f.axisWidth()-p.left, bottom+f.axisHeight()+fromBottom*f.panelPitch())
	}
	top := bottom + f.panelsHeight()
	if f.heading != nil {
		top += (float64(len(f.heading))*lineSpacing + 0.45) * f.headingSize
	}
	f.Height = math.Ceil(top + f.margin)
}

// growPage makes the page as wide as the drawing and the heading need.
func (f *Figure) growPage() {
	// A large figure is seen from afar, so its text grows with it.
	zoom := clamp(min(f.widestPanel(), 3*f.panelsHeight())/900, 1, 3)
	f.legendSize = Round(zoom * f.legendSize)
	f.headingSize = Round(zoom * f.headingSize)
	if f.Scene.Backdrop == graph.Grid {
		f.axisSize = Round(zoom * f.axisSize)
	}

	width := f.axisWidth() + f.widestPanel()
	if !f.HideTitle {
		width = max(width, TextWidth(f.Heading(), f.headingSize)+1)
	}
	if !f.HideLegend {
		const narrowest = 316
		width = max(width, narrowest)
	}
	f.Width = math.Ceil(width + 2*f.margin)
}

// Captions returns the heading and the legend.
func (f *Figure) Captions() Layer {
	layer := f.legend()
	for i, line := range f.heading {
		y := f.Height - f.margin - (float64(i)+0.5)*lineSpacing*f.headingSize
		layer.Shapes = append(layer.Shapes, label(pt(f.margin, y), line, f.headingSize, Left, f.theme.ink).as("heading"))
	}
	return layer
}
