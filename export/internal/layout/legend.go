package layout

import (
	"fmt"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A legendEntry is a sample and a word for it. The width of the sample is in ems of the legend's text.
type legendEntry struct {
	width float64
	// sample draws it, from its left middle.
	sample func(at Point) Layer
	text   string
}

// The room after a sample and after a text, in ems.
const afterSample, afterText = 0.45, 0.9

func (f *Figure) legendPitch() float64 { return 1.7 * f.legendSize }

func (f *Figure) widthOf(entry legendEntry) float64 {
	return (entry.width+afterSample)*f.legendSize + TextWidth(entry.text, f.legendSize)
}

// legendEntries names only what is in the figure, so the legend gives nothing away.
func (f *Figure) legendEntries() []legendEntry {
	if f.Detail == Bare || f.HideLegend {
		return nil
	}
	return slices.Concat(f.edgeEntries(), f.nodeEntries(), f.trailEntries(), f.markEntries(), f.editEntries(), f.tileEntries())
}

func (f *Figure) edgeEntries() (entries []legendEntry) {
	isShown := make([]bool, len(f.looks))
	for e := range f.Edges() {
		isShown[e.Move] = isShown[e.Move] || f.isDrawn(e) || f.isSlide()
	}
	for move, shown := range isShown {
		if shown {
			entries = append(entries, f.moveEntry(graph.Move(move)))
		}
	}
	for e := range f.RouteEdges() {
		if f.ShowsAnEnd(e) {
			const length = 2
			return append(entries, legendEntry{length, func(at Point) Layer {
				stroke := f.HighlightStyle()
				stroke.Points, stroke.Pen = straight(at, add(at, pt(length*f.legendSize, 0))), 0.7*f.legendSize
				return Layer{Shapes: []Shape{stroke.as("route sample")}}
			}, "cheapest route"})
		}
	}
	return entries
}

func (f *Figure) moveEntry(move graph.Move) legendEntry {
	const length = 2.6
	text := fmt.Sprintf("%.40s", OneLine(f.Graph.MoveName(move)))
	price := f.Graph.FormatCost(f.prices[move])
	if price != "1" && f.prices[move] != mixedPrices && f.Scene.Backdrop != graph.Strip {
		text += fmt.Sprintf(" (cost %s)", price)
	}
	style := f.MoveStyle(move, false)
	style.Pen = f.legendSize / 8
	style.DotLength = style.Pen
	style.Head = 0.65 * f.legendSize
	return legendEntry{length, func(at Point) Layer {
		tip := add(at, pt(length*f.legendSize, 0))
		line := straight(at, pt(tip.X-style.Head, at.Y))
		return Layer{Arrows: []Arrow{{Pieces: []Piece{{Curve: line}}, Tip: tip, ArrowStyle: style}}}
	}, text}
}

func (f *Figure) nodeEntries() (entries []legendEntry) {
	var shown role
	onlyReachable := false
	for v := range f.Vertices() {
		r := f.roleOf(v)
		shown.start = shown.start || r.start
		shown.goal = shown.goal || r.goal
		shown.dead = shown.dead || r.dead && !r.start
		shown.unreached = shown.unreached || r.unreached
		onlyReachable = onlyReachable || r == role{} && f.hidesEdges && f.Detail > Labelled
	}
	for _, p := range f.Panels {
		for _, node := range f.markedEnds(p) {
			shown.start = shown.start || node.Ring == 0
			shown.goal = shown.goal || node.Ring > 0
		}
	}
	for _, kind := range []struct {
		isShown bool
		role    role
	}{
		{shown.start, role{start: true}},
		{shown.goal, role{goal: true}},
		{onlyReachable, role{}},
		{shown.dead, role{dead: true}},
		{shown.unreached, role{unreached: true}},
	} {
		if kind.isShown {
			entries = append(entries, f.nodeEntry(kind.role))
		}
	}
	return entries
}

func (f *Figure) nodeEntry(r role) legendEntry {
	style := f.nodeStyle(r)
	outer := 0.55 // ems
	if f.Detail > Labelled && !r.start && !r.goal {
		outer = 0.22
	}
	return f.sampleEntry(style, outer)
}

// sampleEntry shows a style of vertex at this radius, in ems.
func (f *Figure) sampleEntry(style NodeStyle, outer float64) legendEntry {
	if style.Ring > 0 {
		style.Ring = f.legendSize / 5
	}
	style.Pen = f.legendSize / 14
	radius := outer*f.legendSize - style.Ring
	style.Radii = pt(radius, radius)
	return legendEntry{2 * outer, func(at Point) Layer {
		return Layer{Nodes: []Node{{Centre: add(at, pt(outer*f.legendSize, 0)), IsSample: true, NodeStyle: style}}}
	}, style.Class}
}

func (f *Figure) markEntries() (entries []legendEntry) {
	em := f.legendSize
	if slices.ContainsFunc(f.Panels, func(p Panel) bool { return f.flags(p) != nil }) {
		text := "goal"
		if f.Solved() || len(f.goalCells) > 0 || f.trailFallsShort() {
			text = "goal, not reached"
		}
		entries = append(entries, legendEntry{1.1, func(at Point) Layer {
			return Layer{Shapes: f.flag(add(at, pt(0.45*em, 0)), 0.62*em)}
		}, text})
	}
	if x, ok := f.progressEnd(); ok {
		entries = append(entries, legendEntry{0.3, func(at Point) Layer {
			return Layer{Shapes: []Shape{f.barrier(add(at, pt(0.15*em, -0.7*em)), add(at, pt(0.15*em, 0.7*em)))}}
		}, "progress ends at column " + f.columnLabel(x)})
	}
	return entries
}

// tileEntries is for a grid with more than bricks in it.
func (f *Figure) tileEntries() (entries []legendEntry) {
	if f.Scene.Backdrop != graph.Grid || f.HideScenery {
		return nil
	}
	isShown := map[sprite]bool{}
	for y := range f.rows {
		for _, r := range f.runsIn(Panel{first: f.left, last: f.right}, y) {
			isShown[r.sprite] = true
		}
	}
	if f.Detail == Sketch {
		delete(isShown, hiddenSprite)
	}
	if len(isShown) == 1 && isShown[brickSprite] {
		return nil
	}
	for _, s := range sprites {
		if isShown[s] {
			entries = append(entries, f.tileEntry(s))
		}
	}
	return entries
}

func (f *Figure) tileEntry(s sprite) legendEntry {
	const side = 1.15
	return legendEntry{side, func(at Point) (sample Layer) {
		size := side * f.legendSize
		if fill := f.bodyColor(s); fill != "" {
			body := box(at.X, at.Y-size/2, at.X+size, at.Y+size/2, fill, fill).as(string(s))
			body.Pen = f.cell / 64
			sample.Shapes = append(sample.Shapes, body)
		}
		if f.isStamped(s) {
			sample.Shapes = append(sample.Shapes, f.stamp(s, variant{true, true, true}, add(at, pt(size/2, 0)), size))
		}
		return sample
	}, string(s)}
}

// breakLegend breaks the entries into lines that fit the figure.
func (f *Figure) breakLegend(entries []legendEntry) (lines [][]legendEntry) {
	full := f.Width - 2*f.margin
	room := 0.0
	for _, entry := range entries {
		entry.text = shortenTo(full-(entry.width+afterSample)*f.legendSize, entry.text, f.legendSize)
		if f.widthOf(entry) > room {
			lines = append(lines, nil)
			room = full
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], entry)
		room -= f.widthOf(entry) + afterText*f.legendSize
	}
	return lines
}

func (f *Figure) legend() (layer Layer) {
	for i, line := range f.legendLines {
		at := pt(f.margin, f.margin+(float64(len(f.legendLines)-i)-0.5)*f.legendPitch())
		for _, entry := range line {
			sample := entry.sample(at)
			text := label(add(at, pt((entry.width+afterSample)*f.legendSize, 0)), entry.text, f.legendSize, Left, f.theme.ink)
			layer.Shapes = append(layer.Shapes, sample.Shapes...)
			layer.Shapes = append(layer.Shapes, text.as("legend"))
			layer.Arrows = append(layer.Arrows, sample.Arrows...)
			layer.Nodes = append(layer.Nodes, sample.Nodes...)
			at.X += f.widthOf(entry) + afterText*f.legendSize
		}
	}
	return layer
}
