package graphml

import (
	"strconv"
	"strings"

	"github.com/jumpgraph/jumpgraph/build/internal/draft"
)

// yEd does not store labels and positions as plain attributes. They are part of a drawing inside a <data> element.

// A drawing has the attributes that were found in one.
type drawing struct {
	attributes draft.Attributes
	// Only the first label and position count. A group has a second pair for when it is closed.
	hasLabel, hasPosition bool
}

func (r *reader) readDrawing(e element, d *drawing) error {
	switch e.name {
	case "NodeLabel", "EdgeLabel":
		offset := r.offset()
		text, err := r.content(r.skip)
		if !d.hasLabel && strings.TrimSpace(text) != "" {
			d.hasLabel = true
			d.attributes = append(d.attributes, draft.Attribute{Key: "label", Text: text, Offset: offset})
		}
		return err
	case "Geometry":
		if !d.hasPosition {
			d.hasPosition = true
			d.attributes = append(d.attributes, draft.Attribute{Key: "pos", Text: centreOf(e), Offset: e.offset})
		}
	case "Arrows":
		if e.value("source") != "none" || e.value("target") == "none" {
			r.hasOtherArrows = true
		}
	}
	return r.children(func(child element) error { return r.readDrawing(child, d) })
}

// centreOf returns "x,y". yEd gives the top left corner of a box, and its y grows downwards.
func centreOf(box element) string {
	number := func(name string) float64 {
		value, _ := strconv.ParseFloat(box.value(name), 64)
		return value
	}
	x := number("x") + number("width")/2
	y := 0 - number("y") - number("height")/2
	return strconv.FormatFloat(x, 'g', -1, 64) + "," + strconv.FormatFloat(y, 'g', -1, 64)
}
