package picture_test

import (
	"bytes"
	"errors"
	"image/gif"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestEachStepHasItsPage(t *testing.T) {
	skipIfShort(t)
	for name, g := range testkit.Samples(t) {
		options := testkit.Search(t, g)
		text := testkit.Pipe(t, draw(t, picture.PDF, g, options), "pdftotext", "-raw", "-", "-")
		pages := strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
		if len(pages) != len(options.Trace.Steps) {
			t.Fatalf("%s has %d pages for %d steps", name, len(pages), len(options.Trace.Steps))
		}
		for i, step := range options.Trace.Steps {
			if page := strings.Join(strings.Fields(pages[i]), " "); !strings.Contains(page, step.Sentence) {
				t.Errorf("%s: page %d lacks %q: %s", name, i+1, step.Sentence, page)
			}
		}
	}
}

func TestTheGIFMoves(t *testing.T) {
	skipIfShort(t)
	g := testkit.Samples(t)["slide"]
	options := testkit.Search(t, g)
	animation, err := gif.DecodeAll(bytes.NewReader(draw(t, picture.GIF, g, options)))
	if err != nil || len(animation.Image) != len(options.Trace.Steps) {
		t.Fatal(err, "or the wrong number of frames")
	}
	for i, frame := range animation.Image[1:] {
		graphPart := len(frame.Pix) / 2 // The words are in the lower half.
		if slices.Equal(frame.Pix[:graphPart], animation.Image[i].Pix[:graphPart]) {
			t.Errorf("the graph does not change at step %d", i+1)
		}
	}
}

func TestFilmsHaveLimits(t *testing.T) {
	g := testkit.Build(t, make(slide.Board, 300))
	options := testkit.Search(t, g)
	if err := picture.Write(io.Discard, picture.PDF, g, options); !errors.Is(err, export.ErrTooManySteps) {
		t.Errorf("300 steps: %v", err)
	}
	options.Steps = &[2]int{298, 999}
	draw(t, picture.PDF, g, options)
	for name, err := range map[string]error{
		"several steps in a PNG": picture.Write(io.Discard, picture.PNG, g, options),
		"another graph":          picture.Write(io.Discard, picture.PDF, testkit.Samples(t)["slide"], options),
		"a GIF of no search":     picture.Write(io.Discard, picture.GIF, g, picture.Options{}),
	} {
		if err == nil {
			t.Errorf("%s is drawn", name)
		}
	}
}
