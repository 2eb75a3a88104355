package scenery

import (
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A sprite is a kind of tile. Each has its own outline, so that they differ without colour too.
type sprite struct {
	name          string // in the legend
	screen, paper paint  // its colours in the two themes
}

// A paint is a sprite's fill, and a darker colour for its lines.
type paint struct{ fill, line shape.Color }

var (
	brick         = &sprite{"brick", paint{"#CDA78E", "#F7EEE6"}, paint{"#C8C8C8", shape.White}}
	ground        = &sprite{"ground", paint{"#BDB4A8", "#877D70"}, paint{"#C4C4C4", "#555555"}}
	block         = &sprite{"block", paint{"#A9AFB8", "#626A75"}, paint{"#A0A0A0", "#333333"}}
	questionBlock = &sprite{"question block", paint{"#C8952B", "#7A5A10"}, paint{"#444444", "#000000"}}
	qBlock        = &sprite{"Q block", paint{"#F1DFAE", "#9C8347"}, paint{shape.White, "#333333"}}
	hiddenBlock   = &sprite{"hidden block", paint{"#F1DFAE", "#9C8347"}, paint{shape.White, "#333333"}}
	pipe          = &sprite{"pipe", paint{"#9FC7A8", "#4E8560"}, paint{"#F0F0F0", "#222222"}}
	platform      = &sprite{"platform", paint{"#DCEAF5", "#5F8FB8"}, paint{shape.White, "#333333"}}
	cannon        = &sprite{"cannon", paint{"#7C8696", "#3F4856"}, paint{"#777777", "#111111"}}
	coin          = &sprite{"coin", paint{"#F2CB57", "#A5801A"}, paint{shape.White, "#222222"}}
	enemy         = &sprite{"enemy", paint{"#A5588C", "#A5588C"}, paint{"#222222", "#222222"}}
)

var legendOrder = []*sprite{ground, brick, block, questionBlock, qBlock, hiddenBlock, pipe, platform, cannon, coin, enemy}

var spriteOfLook = map[graph.Look]*sprite{
	graph.Ground: ground, graph.Block: block, graph.QuestionBlock: questionBlock,
	graph.QBlock: qBlock, graph.HiddenBlock: hiddenBlock, graph.Pipe: pipe,
	graph.Cannon: cannon, graph.Coin: coin, graph.Enemy: enemy,
}

// spriteAt returns nil for an empty cell.
func spriteAt(view *layout.View, x, y int) *sprite {
	if view.IsLevel() && 0 <= x && x < view.Scene.Width {
		if kind := spriteOfLook[view.Scene.Look(graph.Cell{X: x, Y: y})]; kind != nil {
			return kind
		}
	}
	switch view.Tile(x, y) {
	case graph.Brick:
		return brick
	case graph.Platform:
		return platform
	}
	return nil
}

func (kind *sprite) paint(view *layout.View) paint {
	if view.Print {
		return kind.paper
	}
	return kind.screen
}

// A variant is a sprite, and which part of a pipe or a cannon it shows.
type variant struct {
	sprite                   *sprite
	isTop, hasLeft, hasRight bool
}

// stamp draws the variant in a cell of this size. Bricks get only their mortar.
func (v variant) stamp(s *layout.Strip, at shape.Point, size float64) shape.Shape {
	name := v.sprite.name
	d := sketchpad{paint: v.sprite.paint(s.View), class: name}
	switch v.sprite {
	case brick:
		if s.PuzzleOnly && !s.IsLevel() || s.Print {
			d.line = s.Theme.BrickLine
		}
		name, d.class = "mortar", "mortar"
		d.mortar(min(0.06, 1.2*hairline(s)/size))
	case block:
		d.block()
		d.lines(-0.47, -0.47, 0.47, 0.47, -0.47, 0.47, 0.47, -0.47)
	case questionBlock:
		d.question()
	case qBlock:
		d.block()
		d.detail(shape.Box(-0.17, -0.17, 0.17, 0.17, d.line, ""))
	case hiddenBlock:
		d.add(shape.Shape{Form: shape.Polygon, Points: points(-0.42, -0.42, 0.42, -0.42, 0.42, 0.42, -0.42, 0.42), Dash: shape.Dashed, DotLength: 0.05})
	case pipe:
		name = v.pipeName()
		d.pipe(v)
	case platform:
		d.filled(-0.42, 0.3, 0, -0.08, 0.42, 0.3)
		d.detail(shape.Box(-0.5, 0.26, 0.5, 0.5, d.line, ""))
	case cannon:
		if !v.isTop {
			name += " base"
		}
		d.cannon(v.isTop)
	case coin:
		d.add(shape.Shape{Form: shape.Ellipse, Points: points(0, 0, 0.24, 0.35), Fill: d.fill})
		d.lines(0, -0.16, 0, 0.16)
	case enemy:
		d.filled(-0.38, -0.46, 0.38, -0.46, 0.38, 0.08, 0.27, 0.36, 0.13, 0.12, 0, 0.4, -0.13, 0.12, -0.27, 0.36, -0.38, 0.08)
		d.detail(disc(-0.16, -0.16, 0.09, shape.White))
		d.detail(disc(0.16, -0.16, 0.09, shape.White))
	}
	return shape.Shape{Form: shape.Stamp, Class: name, Points: []shape.Point{at}, Size: size, Parts: d.shapes}
}

func (v variant) pipeName() string {
	name := "pipe"
	if v.isTop {
		name += " top"
	}
	switch {
	case !v.hasRight:
		name += " left"
	case !v.hasLeft:
		name += " right"
	}
	return name
}

// A sketchpad gathers the parts of a sprite, in a cell that runs from -0.5 to 0.5.
type sketchpad struct {
	paint
	class  string
	shapes []shape.Shape
}

// points pairs up coordinates: x, y, x, y and so on.
func points(coordinates ...float64) (all []shape.Point) {
	for i := 0; i < len(coordinates); i += 2 {
		all = append(all, shape.Pt(coordinates[i], coordinates[i+1]))
	}
	return all
}

func disc(x, y, radius float64, fill shape.Color) shape.Shape {
	return shape.Shape{Form: shape.Ellipse, Points: points(x, y, radius, radius), Fill: fill}
}

func (d *sketchpad) add(s shape.Shape) {
	s.Stroke, s.Pen = d.line, 0.06
	if s.Fill == "" {
		d.shapes = append(d.shapes, s.As(d.class+" line"))
	} else {
		d.shapes = append(d.shapes, s.As(d.class))
	}
}

func (d *sketchpad) detail(s shape.Shape) { d.shapes = append(d.shapes, s.As(d.class+" detail")) }

func (d *sketchpad) filled(corners ...float64) {
	d.add(shape.Shape{Form: shape.Polygon, Points: points(corners...), Fill: d.fill})
}

// block is a square that nearly fills the cell.
func (d *sketchpad) block() { d.filled(-0.47, -0.47, 0.47, -0.47, 0.47, 0.47, -0.47, 0.47) }

func (d *sketchpad) lines(ends ...float64) {
	d.add(shape.Shape{Form: shape.Lines, Points: points(ends...)})
}

// mortar separates two rows of bricks. The lower row is shifted by half a brick.
func (d *sketchpad) mortar(pen float64) {
	d.lines(-0.5, 0, 0.5, 0, -0.5, -0.5, 0.5, -0.5, 0, -0.5, 0, 0, -0.5, 0, -0.5, 0.5, 0.5, 0, 0.5, 0.5, -0.5, 0.5, 0.5, 0.5)
	d.shapes[0].Pen = pen
}

// question draws its mark as a curve. As text it would be smaller than layout.SmallestType.
func (d *sketchpad) question() {
	d.block()
	hook := points(-0.17, 0.12, -0.17, 0.36, 0.19, 0.36, 0.17, 0.13, 0.16, 0.01, 0, 0.03, 0, -0.12)
	d.shapes = append(d.shapes, shape.Shape{Form: shape.Curve, Class: "question mark", Points: hook, Stroke: shape.White, Pen: 0.12})
	d.detail(disc(0, -0.28, 0.075, shape.White))
}

// pipe has outlines only where the pipe ends, so that its cells join.
func (d *sketchpad) pipe(v variant) {
	const inset, lip = 0.1, -0.05
	const beyond = 0.53 // The lines go a little into the next cell, whose edge this one paints over.
	left, right, top := -0.5, 0.5, 0.5
	if v.isTop {
		top = lip
	}
	var outline []float64
	if v.hasLeft {
		left += inset
		outline = append(outline, left, -beyond, left, top)
	}
	if v.hasRight {
		right -= inset
		outline = append(outline, right, -beyond, right, top)
	}
	body := func(s shape.Shape) { d.shapes = append(d.shapes, s.As(d.class).WithPen(0.03)) }
	body(shape.Box(left, -0.5, right, top, d.fill, d.fill))
	if v.isTop {
		body(shape.Box(-0.5, lip, 0.5, 0.48, d.fill, d.fill))
		outline = append(outline, -beyond, lip, beyond, lip, -beyond, 0.48, beyond, 0.48)
	}
	if v.isTop && v.hasLeft {
		outline = append(outline, -0.5, lip, -0.5, 0.48)
	}
	if v.isTop && v.hasRight {
		outline = append(outline, 0.5, lip, 0.5, 0.48)
	}
	d.lines(outline...)
}

func (d *sketchpad) cannon(isTop bool) {
	d.shapes = append(d.shapes, shape.Box(-0.24, -0.52, 0.24, 0.5, d.fill, "").As(d.class))
	if isTop {
		d.shapes = append(d.shapes, shape.Box(-0.5, -0.12, 0.5, 0.5, d.line, "").As("cannon barrel"))
		d.detail(disc(0, 0.19, 0.13, shape.White))
	}
}
