package layout

import (
	"errors"
	"slices"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A Film is the steps of a search as slides: the figure, and beside it a panel that says what happened.
type Film struct {
	Width, Height float64
	// First and Last are the numbers of its steps.
	First, Last int
	// Background is on every slide. Clips lie on it, from the back to the front.
	Background []Shape
	Clips      []Clip
}

// A Clip is shapes that are seen from one step to another.
type Clip struct {
	First, Last int
	Shapes      []Shape
}

// A slide is laid out at this size, and then scaled.
const slideWidth, slideHeight, slideMargin = 960, 540, 18

// UsualSlideWidth is that of a slide for a screen.
const UsualSlideWidth = slideWidth

// mostSlides and mostShapesInAFilm keep the time to some seconds.
const mostSlides, mostShapesInAFilm = 200, 500_000

// NewFilm lays out the view's trace. Unless the view has a width, the slides get this one.
func NewFilm(view *View, width float64) (*Film, error) {
	if err := view.CheckSteps(mostSlides); err != nil {
		return nil, err
	}
	bare := *view
	bare.Options.Width, bare.HideTitle, bare.HideLegend = 0, true, true
	if bare.Wrap == 0 {
		bare.Wrap = bestWrap(bare)
	}
	figure := NewFigure(&bare, Picture)
	if figure.Err() != nil {
		return nil, figure.Err()
	}
	s := newSlideLayout(view, figure)
	film := &Film{Width: slideWidth, Height: slideHeight}
	film.First, film.Last = view.StepRange()
	film.Background = slices.Concat([]Shape{box(0, 0, slideWidth, slideHeight, white, "").as("page")}, s.place(figure.Scenery(false)[1:]), s.fixedText())
	shapesPerSlide := len(film.Background) + 2*figure.edges + 3*view.Graph.Order()
	if err := view.CheckSteps(mostShapesInAFilm / shapesPerSlide); err != nil {
		return nil, err
	}
	film.Clips = s.clips()
	if view.Options.Width > 0 {
		width = view.Options.Width
	}
	film.scale(width / slideWidth)
	return film, nil
}

// NewSlide lays out one step of the view's trace: the one that it asks for, or else the last.
func NewSlide(view *View) (*Film, error) {
	first, last := view.StepRange()
	if first < last && view.Steps != nil {
		return nil, errors.New("an SVG or a PNG holds one step; PDF and GIF hold several")
	}
	one := *view
	one.Steps = &[2]int{last, last}
	return NewFilm(&one, UsualSlideWidth)
}

// bestWrap cuts a long figure into rows, if that makes it much larger on a slide. It returns 0 if not.
func bestWrap(view View) (wrap int) {
	const mostRows, worthwhile, largeEnough = 5, 1.3, 0.62
	whole := newUnroutedFigure(&view, Picture)
	if whole.Err() != nil || len(whole.Panels) > 1 {
		return 0
	}
	best := newSlideLayout(&view, whole).zoom
	for rows := 2; rows <= mostRows && best < largeEnough; rows++ {
		view.Wrap = ceilDiv(whole.columns(), rows)
		if zoom := newSlideLayout(&view, newUnroutedFigure(&view, Picture)).zoom; zoom > worthwhile*best {
			wrap, best = view.Wrap, zoom
		}
	}
	return wrap
}

func (film *Film) scale(factor float64) {
	scale := func(shapes []Shape) {
		for i, s := range shapes {
			shapes[i] = s.Scaled(factor)
		}
	}
	film.Width *= factor
	film.Height *= factor
	scale(film.Background)
	for _, clip := range film.Clips {
		scale(clip.Shapes)
	}
}

// Slide returns all that is seen at one step.
func (film *Film) Slide(step int) []Shape {
	return slices.Concat(film.Background, film.Foreground(step))
}

// Foreground returns what lies on the background at one step.
func (film *Film) Foreground(step int) (shapes []Shape) {
	for _, clip := range film.Clips {
		if clip.First <= step && step <= clip.Last {
			shapes = append(shapes, clip.Shapes...)
		}
	}
	return shapes
}

// A track is the clips of things that each have one look at a time. A look says all that is needed to draw it.
type track[Look comparable] struct {
	clips []Clip
	index map[Look]int // of the last clip with each look
	draw  func(Look) []Shape
}

func newTrack[Look comparable](draw func(Look) []Shape) *track[Look] {
	return &track[Look]{index: map[Look]int{}, draw: draw}
}

// show makes a clip longer if the look was there at the step before.
func (t *track[Look]) show(step int, look Look) {
	if i, seen := t.index[look]; seen && t.clips[i].Last == step-1 {
		t.clips[i].Last = step
		return
	}
	t.index[look] = len(t.clips)
	t.clips = append(t.clips, Clip{step, step, t.draw(look)})
}

func (s *slideLayout) clips() []Clip {
	f := s.figure
	plainEdges := newTrack(func(e graph.Edge) []Shape { return s.place(f.searchArrow(e, false).Shapes()) })
	treeEdges := newTrack(func(e graph.Edge) []Shape { return s.place(f.searchArrow(e, true).Shapes()) })
	nodes := newTrack(func(look vertexLook) []Shape { return s.place(f.searchNode(look)) })
	tags := newTrack(func(look vertexLook) []Shape { return s.place(f.searchTag(look)) })
	glows := newTrack(func(v graph.Vertex) []Shape { return s.place(f.glow(v)) })
	var panels []Clip
	for step, progress := range f.Play() {
		isInTree := func(e graph.Edge, end graph.Vertex) bool {
			return progress[end].Edge != nil && *progress[end].Edge == e
		}
		for e := range f.Edges() {
			if isInTree(e, e.To) || isInTree(e, e.From) {
				treeEdges.show(step, e)
			} else if !f.hidesEdges {
				plainEdges.show(step, e)
			}
		}
		for v := range f.Vertices() {
			look := vertexLook{v, progress[v].Status, progress[v].Distance}
			nodes.show(step, look)
			tags.show(step, look)
			if look.status == Current {
				glows.show(step, v)
			}
		}
		panels = append(panels, Clip{step, step, s.stepText(step, progress)})
	}
	clips := slices.Concat(s.routeClip(), glows.clips, plainEdges.clips, treeEdges.clips, s.costsClip(), nodes.clips, tags.clips, panels)
	return slices.DeleteFunc(clips, func(c Clip) bool { return len(c.Shapes) == 0 })
}

func (s *slideLayout) routeClip() []Clip {
	_, last := s.StepRange()
	var shapes []Shape
	for e := range s.FoundEdges() {
		shapes = append(shapes, s.figure.Highlight(e)...)
	}
	return []Clip{{last, last, s.place(shapes)}}
}

func (s *slideLayout) costsClip() []Clip {
	var shapes []Shape
	for e := range s.figure.Edges() {
		if _, labelled := s.figure.labels[e]; labelled {
			shapes = append(shapes, s.figure.Arrow(e).LabelShapes()...)
		}
	}
	first, last := s.StepRange()
	return []Clip{{first, last, s.place(shapes)}}
}
