package picture_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image/png"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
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
	var pdf strings.Builder
	if err := picture.Write(&pdf, picture.PDF, g, picture.Options{Route: route}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(pdf.String()[:5])
	// Output: %PDF-
}

// The tests that all pictures share also cover these two formats of package export.
const svg, html picture.Format = "svg", "html"

func write(w io.Writer, format picture.Format, g *graph.Graph, options picture.Options) error {
	if format == svg || format == html {
		return export.Write(w, export.Format(format), g, options)
	}
	return picture.Write(w, format, g, options)
}

var formats = []picture.Format{svg, picture.PNG, picture.PDF, html}

func draw(t testing.TB, format picture.Format, g *graph.Graph, options picture.Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out, format, g, options); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// samples returns a puzzle of each kind or, under -short, only the board. Painting takes most of these tests' time.
func samples(t *testing.T) map[string]*graph.Graph {
	all := testkit.Samples(t)
	if testing.Short() {
		return map[string]*graph.Graph{"slide": all["slide"]}
	}
	return all
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// withoutScript cuts off the explorer's code, which is the same for every figure.
func withoutScript(page []byte) []byte {
	figure, _, _ := bytes.Cut(page, []byte(`<script type="module">`))
	return figure
}

func TestTheSameGraphGivesTheSameBytes(t *testing.T) {
	again := samples(t)
	for name, g := range samples(t) {
		for _, format := range formats {
			if !bytes.Equal(draw(t, format, g, testkit.Solution(t, g)), draw(t, format, again[name], testkit.Solution(t, g))) {
				t.Errorf("%s as %s differs between runs", name, format)
			}
		}
	}
	for _, format := range []picture.Format{svg, html} {
		testkit.Golden(t, "slide."+string(format), withoutScript(draw(t, format, again["slide"], testkit.Solution(t, again["slide"]))))
	}
}

func TestTheErrorForSVGAndHTMLNamesTheRightFunction(t *testing.T) {
	g := testkit.Build(t, slide.Board{1, 2})
	for _, format := range []picture.Format{svg, html} {
		if err := picture.Write(io.Discard, format, g, picture.Options{}); err == nil || !strings.Contains(err.Error(), "export.Write") {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	g, options := testkit.Chain(t, testkit.AwkwardTexts), picture.Options{Title: `Größe & "Ω" </script>`}
	want := append([]string{options.Title, "start", "goal"}, testkit.AwkwardTexts...)
	inSVG := testkit.TextsInXML(t, draw(t, svg, g, options))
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
	for name, g := range samples(t) {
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
	for _, format := range []picture.Format{svg, html} {
		figure := withoutScript(draw(t, format, g, options))
		for _, secret := range []string{">2,4<", `"2,4"`, "n = 25", "#FFE680", "#0072B2", "dead end"} {
			if bytes.Contains(figure, []byte(secret)) {
				t.Errorf("the puzzle as %s holds %q", format, secret)
			}
		}
	}
}

func TestALargeFigureIsRejectdUnlessCut(t *testing.T) {
	g := testkit.Build(t, make(slide.Board, 30_000))
	for _, format := range formats {
		if err := write(io.Discard, format, g, picture.Options{}); !errors.Is(err, export.ErrTooLarge) {
			t.Errorf("%s: %v", format, err)
		}
		draw(t, format, g, picture.Options{Columns: &[2]int64{20_000, 20_010}})
	}
}

// Poppler measures the PDF, so this does not rest on what the layout says of itself.
func TestAPDFHasItsWidthAndLegibleType(t *testing.T) {
	skipIfShort(t)
	pageWidth, fontSize := regexp.MustCompile(`Page size: +([\d.]+)`), regexp.MustCompile(`<fontspec[^>]* size="(\d+)"`)
	samples := testkit.Samples(t)
	samples["board"] = testkit.Build(t, make(slide.Board, 500))
	for name, g := range samples {
		for _, width := range []float64{85, 198.43, 480} {
			options := testkit.Solution(t, g)
			options.Width = width
			path := filepath.Join(t.TempDir(), "figure.pdf")
			if err := os.WriteFile(path, draw(t, picture.PDF, g, options), 0o666); err != nil {
				t.Fatal(err)
			}
			if got, _ := strconv.ParseFloat(string(pageWidth.FindSubmatch(testkit.Pipe(t, nil, "pdfinfo", path))[1]), 64); got != width {
				t.Errorf("%s is %v wide, want %v", name, got, width)
			}
			const zoom = 3 // The sizes are rounded to whole numbers.
			sizes := fontSize.FindAllSubmatch(testkit.Pipe(t, nil, "pdftohtml", "-xml", "-stdout", "-zoom", fmt.Sprint(zoom), path), -1)
			for _, match := range sizes {
				if size, _ := strconv.Atoi(string(match[1])); size < 6*zoom {
					t.Errorf("%s at %v has type of %d/%d points", name, width, size, zoom)
				}
			}
			if sizes == nil {
				t.Errorf("%s has no text", name)
			}
		}
	}
}

func TestAPNGKnowsItsWidth(t *testing.T) {
	skipIfShort(t)
	file := draw(t, picture.PNG, testkit.Samples(t)["mario"], picture.Options{Width: 7 / 2.54 * 72})
	image, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	_, resolution, _ := bytes.Cut(file, []byte("pHYs"))
	if cm := 100 * float64(image.Bounds().Dx()) / float64(binary.BigEndian.Uint32(resolution)); math.Abs(cm-7) > 0.01 {
		t.Errorf("it is %v cm wide", cm)
	}
}

func TestDigitsDoNotRunTogetherInAPNG(t *testing.T) {
	inkWidth := func(title string) int {
		options := picture.Options{Title: title, PuzzleOnly: true, HideLegend: true}
		image, _ := png.Decode(bytes.NewReader(draw(t, picture.PNG, testkit.Build(t, slide.Board{1, 1, 1, 1, 1}), options)))
		for x := image.Bounds().Dx() - 1; ; x-- {
			for y := range 66 { // These rows hold only the title.
				if r, _, _, _ := image.At(x, y).RGBA(); r < 0x8000 {
					return x
				}
			}
		}
	}
	// All digits of the font are equally wide.
	if ones, twos := inkWidth("1111111112"), inkWidth("2222222222"); ones != twos {
		t.Errorf("ten digits end at %d or at %d", ones, twos)
	}
}

func completeDigraph(t testing.TB, order int) *graph.Graph {
	g, err := build.Explore(t.Context(), build.Rules[int]{Moves: []string{"edge"}, Next: func(_ int, add func(int, graph.Move, int64)) {
		for to := range order {
			add(to, 0, 1)
		}
	}}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAPNGOfTooManyLinesIsRejected(t *testing.T) {
	skipIfShort(t)
	if err := picture.Write(io.Discard, picture.PNG, completeDigraph(t, 300), picture.Options{}); !errors.Is(err, export.ErrTooLarge) {
		t.Error(err)
	}
}

func BenchmarkCompleteDigraph(b *testing.B) {
	for _, order := range []int{20, 45, 48, 100, 140, 220, 300} {
		g := completeDigraph(b, order)
		for _, format := range []picture.Format{picture.PNG, svg} {
			b.Run(fmt.Sprint(format, "/", order), func(b *testing.B) {
				drawn := 0.0
				for b.Loop() {
					if write(io.Discard, format, g, picture.Options{}) == nil {
						drawn = 1
					}
				}
				b.ReportMetric(drawn, "drawn")
			})
		}
	}
}

func TestVerticesThatShareACellAreRejected(t *testing.T) {
	scene := &graph.Scene{Width: 1, Height: 1, Column: func(int) int64 { return 0 }, Place: func(graph.Vertex) graph.Cell { return graph.Cell{} }}
	rules := build.Rules[int]{Moves: []string{"step"}, Scene: scene, Next: func(_ int, add func(int, graph.Move, int64)) { add(1, 0, 1) }}
	g, _ := build.Explore(t.Context(), rules, build.Options{})
	for _, format := range formats {
		if err := write(io.Discard, format, g, picture.Options{}); err == nil || !strings.Contains(err.Error(), "0 and 1 share the cell") {
			t.Errorf("%s: %v", format, err)
		}
	}
}
