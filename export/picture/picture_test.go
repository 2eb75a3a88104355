package picture_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func ExampleWrite() {
	ctx := context.Background()
	g, err := slide.Board{0, 5, 75, 7, 43, 11}.Build(ctx, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	route, err := analyze.Cheapest(ctx, g, analyze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var svg strings.Builder
	if err := picture.Write(&svg, picture.SVG, g, picture.Options{Route: route}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(svg.String(), "route of cost 23"))
	// Output: true
}

var formats = []picture.Format{picture.SVG, picture.PNG, picture.PDF, picture.HTML}

func draw(t testing.TB, format picture.Format, g *graph.Graph, options picture.Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := picture.Write(&out, format, g, options); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestTheSameGraphGivesTheSameBytes(t *testing.T) {
	again := testkit.Samples(t)
	for name, g := range testkit.Samples(t) {
		for _, format := range formats {
			if !bytes.Equal(draw(t, format, g, testkit.Solution(t, g)), draw(t, format, again[name], testkit.Solution(t, g))) {
				t.Errorf("%s as %s differs between runs", name, format)
			}
		}
	}
	for _, format := range []picture.Format{picture.SVG, picture.HTML} {
		testkit.Golden(t, "slide."+string(format), draw(t, format, again["slide"], testkit.Solution(t, again["slide"])))
	}
}

func TestTextStaysText(t *testing.T) {
	g, options := testkit.Chain(t, testkit.AwkwardTexts), picture.Options{Title: `Größe & "Ω" </script>`}
	want := append([]string{options.Title, "start", "goal"}, testkit.AwkwardTexts...)
	inSVG := testkit.TextsInXML(t, draw(t, picture.SVG, g, options))
	inPDF := string(testkit.Pipe(t, draw(t, picture.PDF, g, options), "pdftotext", "-", "-"))
	for _, text := range want {
		if !slices.Contains(inSVG, text) || !strings.Contains(inPDF, text) {
			t.Errorf("SVG or PDF lost %q", text)
		}
	}
	if err := picture.Write(io.Discard, picture.PNG, g, picture.Options{Title: "日本"}); err == nil || !strings.Contains(err.Error(), "SVG") {
		t.Errorf("a character that the font lacks: %v", err)
	}
}

func TestThePrintThemeHasNoColour(t *testing.T) {
	for name, g := range testkit.Samples(t) {
		options := testkit.Solution(t, g)
		options.Print = true
		image, err := png.Decode(bytes.NewReader(draw(t, picture.PNG, g, options)))
		if err != nil {
			t.Fatal(err)
		}
		black, size := 0, image.Bounds().Size()
		for i := range size.X * size.Y {
			if r, g, b, _ := image.At(i%size.X, i/size.X).RGBA(); r != g || g != b {
				t.Fatalf("%s has colour at %d,%d", name, i%size.X, i/size.X)
			} else if r == 0 {
				black++
			}
		}
		if black == 0 {
			t.Errorf("%s is blank", name)
		}
	}
}

func TestAHandoutGivesNothingAway(t *testing.T) {
	g := testkit.Samples(t)["mario"]
	options := testkit.Solution(t, g)
	options.PuzzleOnly = true
	for _, format := range []picture.Format{picture.SVG, picture.HTML} {
		for _, secret := range []string{">2,4<", `"2,4"`, "n = 25", "#FFE680", "#0072B2", "dead end"} {
			if bytes.Contains(draw(t, format, g, options), []byte(secret)) {
				t.Errorf("the puzzle as %s holds %q", format, secret)
			}
		}
	}
}

func TestALargeFigureIsRefusedUnlessCut(t *testing.T) {
	g := testkit.Build(t, make(slide.Board, 30_000))
	for _, format := range formats {
		if err := picture.Write(io.Discard, format, g, picture.Options{}); !errors.Is(err, export.ErrTooLarge) {
			t.Errorf("%s: %v", format, err)
		}
		draw(t, format, g, picture.Options{Columns: &[2]int64{20_000, 20_010}})
	}
}
