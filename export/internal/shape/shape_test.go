package shape_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/jumpgraph/jumpgraph/export/internal/shape"
)

func ExampleTransform() {
	box := shape.Box(0, 0, 2, 1, shape.White, "")
	fmt.Println(shape.Transform([]shape.Shape{box}, 10, shape.Pt(5, 0))[0].Points)
	// Output: [{5 0} {25 0} {25 10} {5 10}]
}

func ExampleShorten() {
	fmt.Println(shape.Shorten(60, "a text that is far too long", 12))
	// Output: a text t…
}

func TestTransformDoesNotShiftRadiiOrChangeItsInput(t *testing.T) {
	ellipse := shape.Shape{Form: shape.Ellipse, Points: []shape.Point{shape.Pt(1, 1), shape.Pt(2, 3)}, Pen: 1}
	got := shape.Transform([]shape.Shape{ellipse}, 2, shape.Pt(10, 10))[0]
	if !slices.Equal(got.Points, []shape.Point{shape.Pt(12, 12), shape.Pt(4, 6)}) || got.Pen != 2 || ellipse.Points[0] != shape.Pt(1, 1) {
		t.Errorf("%+v became %+v", ellipse, got)
	}
}

func TestACurveIsCutWhereItLeavesAnEllipse(t *testing.T) {
	line := shape.Straight(shape.Pt(0, 0), shape.Pt(100, 0))
	outside := line.Part(line.Crossing(0, line.End(), shape.InEllipse(line[0], shape.Pt(30, 10))), line.End())
	if math.Abs(outside[0].X-30) > 0.01 || math.Abs(outside.Length()-70) > 0.01 {
		t.Errorf("the part outside is %v", outside)
	}
}

func TestALegendStaysOnItsPage(t *testing.T) {
	entries := []shape.Entry{{Text: "one"}, {Text: "two"}, {Text: "an entry that is wider than the whole page"}}
	layer, height := shape.Legend(entries, 10, 100, 5, "#000000")
	for _, s := range layer.Shapes {
		if s.Points[0].X+shape.TextWidth(s.Text, s.Size) > 95 {
			t.Errorf("%q runs into the margin", s.Text)
		}
	}
	if height != 34 {
		t.Errorf("the height is %v, want that of two lines", height)
	}
}
