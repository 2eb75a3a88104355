package layout

import (
	"math"

	"github.com/jumpgraph/jumpgraph/graph"
)

// sizes are a figure's lengths, in points.
type sizes struct {
	// cell is the width of a column. Where names differ in length, it is the room between two.
	cell, rowPitch float64
	radius         float64 // of a plain vertex
	pen, arrowhead float64
	ringGap        float64 // between a goal's two outlines
	margin         float64

	nameSize, captionSize, axisSize, legendSize, headingSize float64
}

// smallestType is the least size of text in a figure whose width is set.
const smallestType = 6

// GraphvizRingGap is the distance between the two outlines of a node in Graphviz, which cannot be changed.
const GraphvizRingGap = 4

// hasOvals reports whether each vertex is as wide as its name. Names from a file can be long.
func (f *Figure) hasOvals() bool { return f.Scene.Backdrop == graph.Blank && f.Detail == Labelled }

// arrange chooses the sizes, and the number of columns in a panel.
func (f *Figure) arrange() {
	// A level's names would cover its coins and enemies.
	wantsDots := f.HideNames || f.isLevel() && f.medium != Explorer
	isRoomy := f.Detail == Labelled
	if wantsDots {
		f.Detail = max(f.Detail, Dots)
	}
	width := f.Options.Width
	if width == 0 || f.Detail == Bare {
		f.useNaturalSizes(isRoomy)
		f.chooseWrap(f.isNaturallyLegible)
	}
	if width == 0 && f.medium == Document {
		const textWidth = 340 // that of LaTeX's article class, just
		width = clamp(0.55*(f.widestPanel()+f.axisWidth()), 150, textWidth)
	}
	if width > 0 && f.Detail != Bare {
		most := f.Detail
		f.Width = width
		f.chooseWrap(func() bool { return f.fit(most) })
		f.Omitted = f.omitted(most)
	}
}

// chooseWrap cuts the strip into ever more panels, until it is legible or the page gets too tall.
// try sets the sizes for the panels as they are.
func (f *Figure) chooseWrap(try func() (legible bool)) {
	wrap := func(perPanel int) (legible bool) {
		f.perPanel = min(perPanel, f.columns())
		legible = try()
		f.layStrip()
		return legible
	}
	if f.Wrap > 0 {
		wrap(f.Wrap)
		return
	}
	const fewestColumns = 4
	tallest := 1.3 // as a multiple of the width
	switch {
	case f.Scene.Backdrop == graph.Strip || f.Scene.Backdrop == graph.Bands:
		tallest = 3 // Their numbers are the puzzle, and are worth a tall page.
	case f.isLevel() && f.Width > 0:
		tallest = 1.6 // In a column of a paper, that keeps the tiles large enough to tell apart.
	}
	for panels := 1; !wrap(ceilDiv(f.columns(), panels)) && f.positions == nil; panels++ {
		wrap(ceilDiv(f.columns(), panels+1))
		if f.perPanel < fewestColumns || f.panelsHeight() > tallest*max(f.Width, f.widestPanel()) {
			wrap(ceilDiv(f.columns(), panels))
			return
		}
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// isNaturallyLegible is false only for a wide level in a picture, which a viewer would shrink to a thread.
func (f *Figure) isNaturallyLegible() bool {
	const mostColumns = 72
	return f.medium != Picture || f.Scene.Backdrop != graph.Grid || f.perPanel <= mostColumns || f.Detail == Bare
}

// useNaturalSizes is for a screen, where the page grows with the figure.
func (f *Figure) useNaturalSizes(isRoomy bool) {
	f.sizes = sizes{margin: 14, nameSize: 10, captionSize: 10, axisSize: 11, legendSize: 12, headingSize: 16}
	if f.isSlide() {
		f.margin, f.nameSize, f.axisSize = 8, 15, 17
	}
	switch {
	case f.Detail == Labelled:
		f.useNaturalNames()
	case f.Detail == Dots && isRoomy:
		f.sizeDots(36)
	case f.Detail == Dots:
		f.sizeDots(20)
	default:
		f.sizeDots(6)
	}
	f.cell *= float64(f.slots.across)
	f.rowPitch *= float64(f.slots.across)
	if f.Scene.Backdrop == graph.Strip && f.Detail < Sketch {
		f.cell = max(1.25*f.cell, f.widestCaption()+8)
	}
	if f.Scene.Backdrop == graph.Bands && isRoomy {
		f.cell = max(f.cell, f.widestColumnLabel()+f.axisSize/2)
	}
	if f.Scene.Backdrop == graph.Blank && f.Detail > Labelled {
		f.cell *= 1.6
	}
	if f.positions != nil {
		f.scalePositions()
	}
}

func (f *Figure) useNaturalNames() {
	f.pen, f.arrowhead, f.ringGap, f.captionSize = 1.7, 9, GraphvizRingGap, 12
	f.radius = 15
	if f.isSlide() {
		f.radius, f.captionSize = 18, 18
	}
	if f.hasOvals() {
		f.cell, f.rowPitch = 68, 80
		if f.rows > 8 {
			f.rowPitch = 56 // A tall graph needs its height for the rows.
		}
		return
	}
	if !f.isSlide() { // There a vertex holds its distance.
		f.radius = max(f.radius, f.widestName()/2+3.5)
	}
	if f.medium == Editor { // It has less room than a picture, and knows its font to be a narrow one.
		f.nameSize = 12.5
	}
	f.cell = max(64, 2*f.radius+30)
	if f.Scene.Text != nil && f.slots.across == 1 {
		f.cell += f.captionSize
	}
	if f.Scene.Backdrop == graph.Grid && f.columns() > 16 || f.stones != nil {
		f.cell = 2*f.radius + 20 // Shorter edges leave more of a large world's width to the names.
	}
	f.rowPitch = f.cell
	if f.stones != nil { // With all that water a river is wide, and has height to spare.
		f.cell -= 8
		f.rowPitch *= 1.3
	} else if f.Scene.Backdrop == graph.Bands {
		f.rowPitch *= 0.9
	}
}

// sizeDots draws in proportion to the cell.
func (f *Figure) sizeDots(cell float64) {
	f.cell, f.rowPitch = cell, cell
	unit := min(cell, 4*f.axisSize)
	f.radius = 0.13 * unit
	f.pen = max(0.042*unit, 0.3)
	f.arrowhead = max(0.23*unit, 2)
	f.ringGap = max(0.07*unit, 0.6)
	f.nameSize = math.Floor(0.42 * unit) // for the letters S and G
	if f.Detail >= Sketch {
		f.radius, f.pen, f.arrowhead = 0.2*unit, unit/12, 0
	}
}

func (f *Figure) widestName() (widest float64) {
	for v := range f.Vertices() {
		widest = max(widest, TextWidth(f.shortLabel(v), f.nameSize))
	}
	return widest
}

func (f *Figure) widestColumnLabel() float64 {
	return max(TextWidth(f.columnLabel(f.left), f.axisSize), TextWidth(f.columnLabel(f.right), f.axisSize))
}

func (f *Figure) widestCaption() (widest float64) {
	for x := f.left; x <= f.right; x++ {
		widest = max(widest, TextWidth(f.Scene.Caption(x), f.captionSize))
	}
	return widest
}
