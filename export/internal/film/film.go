// Package film draws the steps of a search as slides. PDF, GIF and beamer all play the same clips.
// A figure without a search is a film of one step, so a format needs only one way to draw.
package film

import (
	"cmp"
	"errors"
	"slices"

	"github.com/jumpgraph/jumpgraph/export/internal/figure"
	"github.com/jumpgraph/jumpgraph/export/internal/layout"
	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

// A Film is shapes that come and go on a page.
type Film struct {
	Width, Height float64
	First, Last   int           // the numbers of its steps
	Background    []shape.Shape // is seen at every step; the first shape is the white page
	Clips         []Clip        // from the back to the front
}

// A Clip is shapes that are seen from one step to another.
type Clip struct {
	First, Last int
	Shapes      []shape.Shape
}

// SlideWidth is the width at which a slide is laid out, and that of a slide for a screen.
const SlideWidth = 960

const slideHeight = 540

// These limits keep the time to some seconds.
const mostSlides, mostShapes = 200, 500_000

// New lays out the view's trace, or else its figure. If the view has no width, slides get this one.
func New(view *layout.View, width float64) (*Film, error) {
	if view.Trace == nil {
		f, err := figure.New(view, layout.Picture)
		if err != nil {
			return nil, err
		}
		return &Film{Width: f.Width, Height: f.Height, Background: f.Shapes()}, nil
	}
	if err := CheckSteps(view, mostSlides); err != nil {
		return nil, err
	}
	f, err := figureForSlides(*view)
	if err != nil {
		return nil, err
	}
	s := newSlide(view, f)
	page := shape.Box(0, 0, SlideWidth, slideHeight, shape.White, "").As("page")
	background := slices.Concat([]shape.Shape{page}, s.place(f.Background()[1:]), s.place(f.Lettering()), s.title(), s.legend())
	shapesPerSlide := len(background) + 2*f.Strip.EdgeCount + 3*view.Graph.Order()
	if err := CheckSteps(view, mostShapes/shapesPerSlide); err != nil {
		return nil, err
	}
	scale := cmp.Or(view.Width, width) / SlideWidth
	film := &Film{Width: scale * SlideWidth, Height: scale * slideHeight, Background: shape.Transform(background, scale, shape.Point{})}
	film.First, film.Last = stepRange(view)
	for _, clip := range s.clips() {
		if len(clip.Shapes) > 0 {
			film.Clips = append(film.Clips, Clip{clip.First, clip.Last, shape.Transform(clip.Shapes, scale, shape.Point{})})
		}
	}
	return film, nil
}

// NewStill makes a film of one step. Of a trace, that is the step that the view asks for, or else the last.
func NewStill(view *layout.View) (*Film, error) {
	still := *view
	if view.Trace != nil {
		first, last := stepRange(view)
		if first < last && view.Steps != nil {
			return nil, errors.New("an SVG or a PNG can show only one step; for several, use PDF or GIF")
		}
		still.Steps = &[2]int{last, last}
	}
	return New(&still, SlideWidth)
}

// figureForSlides lays the figure out without captions, since the slide has its own.
func figureForSlides(view layout.View) (*figure.Figure, error) {
	view.Width, view.HideTitle, view.HideLegend = 0, true, true
	if view.Wrap == 0 {
		view.Wrap = bestWrap(view)
	}
	return figure.New(&view, layout.Picture)
}

// bestWrap cuts a long figure into rows, if that makes it much larger on a slide. It returns 0 if not.
func bestWrap(view layout.View) (wrap int) {
	const mostRows, worthwhile, largeEnough = 5, 1.3, 0.62
	strip, stripErr := layout.NewStrip(&view, layout.Picture)
	page, pageErr := layout.NewPage(strip, 0, 0)
	if stripErr != nil || pageErr != nil || len(page.Panels) > 1 {
		return 0
	}
	columns := strip.Shown.Len()
	_, best := chooseAreas(page)
	for rows := 2; rows <= mostRows && best < largeEnough; rows++ {
		view.Wrap = (columns + rows - 1) / rows
		strip, _ = layout.NewStrip(&view, layout.Picture) // Any error shows up when the figure is made.
		page, _ = layout.NewPage(strip, 0, 0)
		if _, zoom := chooseAreas(page); zoom > worthwhile*best {
			wrap, best = view.Wrap, zoom
		}
	}
	return wrap
}

// Frame returns all that is seen at one step.
func (film *Film) Frame(step int) []shape.Shape {
	return append(slices.Clip(film.Background), film.Foreground(step)...)
}

// Foreground returns what lies on the background at one step.
func (film *Film) Foreground(step int) (shapes []shape.Shape) {
	for _, clip := range film.Clips {
		if clip.First <= step && step <= clip.Last {
			shapes = append(shapes, clip.Shapes...)
		}
	}
	return shapes
}
