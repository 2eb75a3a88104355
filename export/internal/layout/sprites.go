package layout

import (
	"strings"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A sprite is a kind of tile as it is drawn, by its name in the legend. Each has an outline
// of its own, so that they differ without colour too.
type sprite string

const (
	noSprite       sprite = ""
	groundSprite   sprite = "ground"
	brickSprite    sprite = "brick"
	blockSprite    sprite = "block"
	questionSprite sprite = "question block"
	qBlockSprite   sprite = "Q block"
	hiddenSprite   sprite = "hidden block"
	pipeSprite     sprite = "pipe"
	platformSprite sprite = "platform"
	cannonSprite   sprite = "cannon"
	coinSprite     sprite = "coin"
	enemySprite    sprite = "enemy"
)

// sprites are in the order of the legend.
var sprites = []sprite{
	groundSprite, brickSprite, blockSprite, questionSprite, qBlockSprite, hiddenSprite,
	pipeSprite, platformSprite, cannonSprite, coinSprite, enemySprite,
}

var spriteOfLook = map[graph.Look]sprite{
	graph.Ground: groundSprite, graph.Block: blockSprite, graph.QuestionBlock: questionSprite,
	graph.QBlock: qBlockSprite, graph.HiddenBlock: hiddenSprite, graph.Pipe: pipeSprite,
	graph.Cannon: cannonSprite, graph.Coin: coinSprite, graph.Enemy: enemySprite,
}

func (f *Figure) spriteAt(x, y int) sprite {
	if f.Scene.Look != nil && 0 <= x && x < f.Scene.Width {
		if s := spriteOfLook[f.Scene.Look(graph.Cell{X: x, Y: y})]; s != noSprite {
			return s
		}
	}
	switch f.tile(x, y) {
	case graph.Brick:
		return brickSprite
	case graph.Platform:
		return platformSprite
	}
	return noSprite
}

func (t theme) paintOf(s sprite) paint {
	switch s {
	case groundSprite:
		return t.ground
	case blockSprite:
		return t.block
	case questionSprite:
		return t.question
	case qBlockSprite, hiddenSprite:
		return t.qBlock
	case pipeSprite:
		return t.pipe
	case platformSprite:
		return t.platform
	case cannonSprite:
		return t.cannon
	case coinSprite:
		return t.coin
	case enemySprite:
		return t.enemy
	}
	return paint{t.brick, t.mortar}
}

// A variant says which part of a pipe or a cannon a cell shows.
type variant struct{ isTop, hasLeft, hasRight bool }

// stamp draws a sprite in a cell of this size. Bricks get only their mortar.
func (f *Figure) stamp(s sprite, v variant, at Point, size float64) Shape {
	colors := f.theme.paintOf(s)
	name := string(s)
	d := sketchpad{paint: colors, class: name}
	switch s {
	case brickSprite:
		if f.PuzzleOnly && !f.isLevel() || f.Print {
			d.line = f.theme.brickLine
		}
		name, d.class = "mortar", "mortar"
		d.mortar(min(0.06, 1.2*f.hairline()/size))
	case blockSprite:
		d.block()
		d.lines(-0.47, -0.47, 0.47, 0.47, -0.47, 0.47, 0.47, -0.47)
	case questionSprite:
		d.question()
	case qBlockSprite:
		d.block()
		d.detail(box(-0.17, -0.17, 0.17, 0.17, colors.line, ""))
	case hiddenSprite:
		d.add(Shape{Form: Polygon, Points: points(-0.42, -0.42, 0.42, -0.42, 0.42, 0.42, -0.42, 0.42), Dash: Dashed, DotLength: 0.05})
	case pipeSprite:
		name += v.pipeName()
		d.pipe(v)
	case platformSprite:
		d.filled(-0.42, 0.3, 0, -0.08, 0.42, 0.3)
		d.detail(box(-0.5, 0.26, 0.5, 0.5, colors.line, ""))
	case cannonSprite:
		if !v.isTop {
			name += " base"
		}
		d.cannon(v.isTop)
	case coinSprite:
		d.add(Shape{Form: Ellipse, Points: points(0, 0, 0.24, 0.35), Fill: colors.fill})
		d.lines(0, -0.16, 0, 0.16)
	case enemySprite:
		d.filled(-0.38, -0.46, 0.38, -0.46, 0.38, 0.08, 0.27, 0.36, 0.13, 0.12, 0, 0.4, -0.13, 0.12, -0.27, 0.36, -0.38, 0.08)
		d.detail(whiteDot(-0.16, -0.16, 0.09))
		d.detail(whiteDot(0.16, -0.16, 0.09))
	}
	return Shape{Form: Stamp, Class: name, Points: []Point{at}, Size: size, Parts: d.shapes}
}

func (v variant) pipeName() string {
	words := []string{""}
	if v.isTop {
		words = append(words, "top")
	}
	switch {
	case !v.hasRight:
		words = append(words, "left")
	case !v.hasLeft:
		words = append(words, "right")
	}
	return strings.Join(words, " ")
}

// A sketchpad gathers the parts of a sprite, in a cell that runs from -0.5 to 0.5.
type sketchpad struct {
	paint
	class  string
	shapes []Shape
}

func points(coordinates ...float64) (all []Point) {
	for i := 0; i < len(coordinates); i += 2 {
		all = append(all, pt(coordinates[i], coordinates[i+1]))
	}
	return all
}

func whiteDot(x, y, radius float64) Shape {
	return Shape{Form: Ellipse, Points: points(x, y, radius, radius), Fill: white}
}

func (d *sketchpad) add(s Shape) {
	s.Stroke, s.Pen = d.line, 0.06
	if s.Fill == "" {
		d.shapes = append(d.shapes, s.as(d.class+" line"))
	} else {
		d.shapes = append(d.shapes, s.as(d.class))
	}
}

func (d *sketchpad) detail(s Shape) { d.shapes = append(d.shapes, s.as(d.class+" detail")) }

func (d *sketchpad) filled(corners ...float64) {
	d.add(Shape{Form: Polygon, Points: points(corners...), Fill: d.fill})
}

// block is a square that nearly fills the cell.
func (d *sketchpad) block() { d.filled(-0.47, -0.47, 0.47, -0.47, 0.47, 0.47, -0.47, 0.47) }

func (d *sketchpad) lines(ends ...float64) { d.add(Shape{Form: Lines, Points: points(ends...)}) }

// mortar parts two courses of bricks, the lower set off by half.
func (d *sketchpad) mortar(pen float64) {
	d.lines(-0.5, 0, 0.5, 0, -0.5, -0.5, 0.5, -0.5, 0, -0.5, 0, 0, -0.5, 0, -0.5, 0.5, 0.5, 0, 0.5, 0.5, -0.5, 0.5, 0.5, 0.5)
	d.shapes[0].Pen = pen
}

// question draws its mark as a curve. As text it would be too small to be allowed.
func (d *sketchpad) question() {
	d.block()
	hook := points(-0.17, 0.12, -0.17, 0.36, 0.19, 0.36, 0.17, 0.13, 0.16, 0.01, 0, 0.03, 0, -0.12)
	d.shapes = append(d.shapes, Shape{Form: Curve, Class: "question mark", Points: hook, Stroke: white, Pen: 0.12})
	d.detail(whiteDot(0, -0.28, 0.075))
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
	body := func(s Shape) {
		s.Pen = 0.03
		d.shapes = append(d.shapes, s.as(d.class))
	}
	body(box(left, -0.5, right, top, d.fill, d.fill))
	if v.isTop {
		body(box(-0.5, lip, 0.5, 0.48, d.fill, d.fill))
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
	d.shapes = append(d.shapes, box(-0.24, -0.52, 0.24, 0.5, d.fill, "").as(d.class))
	if isTop {
		d.shapes = append(d.shapes, box(-0.5, -0.12, 0.5, 0.5, d.line, "").as("cannon barrel"))
		d.detail(whiteDot(0, 0.19, 0.13))
	}
}
