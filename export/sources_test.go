package export_test

import (
	"errors"
	"fmt"
	"html"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/export/style"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/mario"
	"github.com/jumpgraph/jumpgraph/build/slide"
	"github.com/jumpgraph/jumpgraph/export"
	"github.com/jumpgraph/jumpgraph/graph"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// pdflatex compiles main.tex among these files, and returns its log and the text of the PDF.
func pdflatex(t *testing.T, files map[string][]byte) (log, text string) {
	t.Helper()
	program := testkit.Program(t, "pdflatex")
	if exec.Command("kpsewhich", "tikz.sty").Run() != nil {
		testkit.Missing(t, "TikZ")
	}
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command(program, "-halt-on-error", "-interaction=nonstopmode", "main.tex")
	command.Dir = folder
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output[max(len(output)-1500, 0):])
	}
	log = string(testkit.Read(t, filepath.Join(folder, "main.log")))
	if strings.Contains(log, "Missing character") {
		t.Errorf("TeX left out a character:\n%s", log)
	}
	return log, string(testkit.Pipe(t, nil, "pdftotext", filepath.Join(folder, "main.pdf"), "-"))
}

const beginDocument, endDocument = `\documentclass{article}\usepackage{tikz}`, `\end{document}`

func TestTikZCompilesAtItsWidth(t *testing.T) {
	const width = 227 // 8 cm
	samples := testkit.Samples(t)
	files := map[string][]byte{}
	main := beginDocument + `\newsavebox\drawn\begin{document}`
	add := func(g *graph.Graph, options export.Options) {
		name := fmt.Sprint("figure", len(files), ".tex")
		files[name] = write(t, export.TikZ, g, options)
		// Each is in a group of its own, as in a figure, so that none can rely on what another has loaded.
		main += `\sbox\drawn{\input{` + name + `}\unskip}\typeout{asked ` + fmt.Sprint(options.Width) + ` got \the\wd\drawn}\usebox\drawn\newpage` + "\n"
	}
	for _, g := range samples {
		solution := testkit.Solution(t, g)
		add(g, solution)
		solution.Width, solution.Print, solution.Wrap, solution.Columns = width, true, 8, &[2]int64{2, 20}
		add(g, solution)
		add(g, export.Options{Width: width, PuzzleOnly: g.Scene() != nil, HideAxes: true})
	}
	add(samples["mario"], everyStyle("50% & $5", width))
	add(testkit.Build(t, make(slide.Board, 30_000)), export.Options{Width: width, Columns: &[2]int64{29_000, 29_010}})
	everyTile, _ := mario.Read(strings.NewReader("-#?Q1t%BoES\n-----t-b---\nXXXXXXXXXXX"))
	all, _ := everyTile[0].Puzzle.Build(t.Context(), build.Options{All: true})
	add(all, export.Options{Width: width})
	figures := len(files)
	files["main.tex"] = []byte(main + endDocument)

	log, _ := pdflatex(t, files)
	widths := regexp.MustCompile(`asked (\d+) got ([\d.]+)pt`).FindAllStringSubmatch(log, -1)
	for _, match := range widths {
		got, _ := strconv.ParseFloat(match[2], 64)
		got *= 72 / 72.27
		if match[1] == "0" && got > 341 || match[1] != "0" && math.Abs(got-width) > 0.5 {
			t.Errorf("%s, which is %.1f PostScript points", match[0], got)
		}
	}
	if len(widths) != figures {
		t.Errorf("%d of %d figures were measured", len(widths), figures)
	}
}

func TestBeamerHasAnOverlayForEachStep(t *testing.T) {
	files := map[string][]byte{}
	main := `\documentclass{beamer}\usepackage{tikz}\begin{document}`
	var steps []graph.Step
	for i, g := range []*graph.Graph{testkit.Samples(t)["slide"], testkit.Chain(t, []string{"a_b & 50%", `\input{x}`, "#$~^|"})} {
		options := testkit.Search(t, g)
		steps = append(steps, options.Trace.Steps...)
		file := fmt.Sprint("steps", i, ".tex")
		files[file] = write(t, export.TikZ, g, options)
		main += `\begin{frame}{Title}\input{` + file + `}\end{frame}`
	}
	files["main.tex"] = []byte(main + endDocument)
	log, text := pdflatex(t, files)
	if strings.Contains(log, "Overfull") || strings.Count(text, "\f") != len(steps) || strings.Count(text, "Step ") != len(steps) {
		t.Errorf("want %d pages with one step each\n%s\n%s", len(steps), text, log)
	}
}

func TestTheExampleSheetCompiles(t *testing.T) {
	g := testkit.Samples(t)["mario"]
	options := export.Options{Width: 7 / 2.54 * 72, Print: true, HideTitle: true, HideLegend: true}
	files := map[string][]byte{"main.tex": testkit.Read(t, testkit.Path("docs", "sheet.tex")), "graph.tex": write(t, export.TikZ, g, options)}
	options.PuzzleOnly = true
	files["world.tex"] = write(t, export.TikZ, g, options)
	testkit.Golden(t, "mario.tex", files["graph.tex"])
	if log, text := pdflatex(t, files); strings.Contains(log, "Overfull") || !strings.Contains(text, "(b) its graph") {
		t.Errorf("%s\n%s", log, text)
	}
}

func TestTextStaysTextInTikZ(t *testing.T) {
	files := map[string][]byte{}
	main := beginDocument + `\begin{document}`
	for i, name := range testkit.AwkwardTexts {
		file := fmt.Sprint("figure", i, ".tex")
		files[file] = write(t, export.TikZ, testkit.Chain(t, []string{name, "n"}), export.Options{Title: name})
		main += `\input{` + file + `}\newpage` + "\n"
	}
	files["letters.tex"] = write(t, export.TikZ, testkit.Chain(t, []string{"Wałęsa", "«Þór»", "x ≤ ∞"}), export.Options{})
	files["main.tex"] = []byte(main + `\input{letters}` + endDocument)
	_, text := pdflatex(t, files)
	// TeX's own fonts draw the underscore as a rule, and put accents together from two signs.
	comparable := strings.NewReplacer("_", "", " ", "", "\n", "", "ö", "o", "\u0308", "", "¨", "", "˜", "~", "ˆ", "^", "‘", "`", "\u2126", "Ω").Replace
	for i, page := range strings.Split(text, "\f")[:len(testkit.AwkwardTexts)] {
		// It is there as the title, the vertex and the kind of move.
		if name := testkit.AwkwardTexts[i]; strings.Count(comparable(page), comparable(name)) < 3 {
			t.Errorf("%q is printed as %q", name, page)
		}
	}
}

func TestPdflatexSetsEveryNameAndSize(t *testing.T) {
	files := map[string][]byte{}
	main := beginDocument + `\begin{document}`
	add := func(g *graph.Graph, options export.Options) {
		file := fmt.Sprint("figure", len(files), ".tex")
		files[file] = write(t, export.TikZ, g, options)
		main += `\input{` + file + `}\newpage` + "\n"
	}
	add(testkit.Chain(t, []string{"Αά", "ệħ", "s₀ ✓", "Ж中", "e\u0301"}), export.Options{})
	// These are all of Latin, Greek and Cyrillic, and the common signs.
	for _, block := range [][2]rune{{0x80, 0x500}, {0x1e00, 0x1f00}, {0x2000, 0x2300}, {0x2700, 0x2730}} {
		for first := block[0]; first < block[1]; first += 128 {
			var title []rune
			for r := first; r < first+128; r++ {
				title = append(title, r)
			}
			add(testkit.Chain(t, []string{"a", "b"}), export.Options{Title: string(title)})
		}
	}
	long, _ := mario.Read(strings.NewReader(strings.Repeat("-", 400) + "\n" + strings.Repeat("X", 400)))
	g := testkit.Build(t, long[0].Puzzle)
	wide := testkit.Solution(t, g)
	wide.Wrap, wide.Width = 60, 100/2.54*72
	add(g, wide)
	files["main.tex"] = []byte(main + endDocument)
	if _, text := pdflatex(t, files); !strings.Contains(text, "[U+0416][U+4E2D]") || !strings.Contains(text, "s0") {
		t.Errorf("the names are printed as %.300s", text)
	}
}

func TestMermaidBeyondItsTextLimitIsRejected(t *testing.T) {
	var names []string
	for i := range 300 {
		names = append(names, fmt.Sprint("n", i, strings.Repeat("x", min(i, 200))))
	}
	if text := write(t, export.Mermaid, testkit.Chain(t, names[:200]), export.Options{}); len(text) > 50_000 {
		t.Errorf("%d characters were written", len(text))
	}
	if err := export.Write(io.Discard, export.Mermaid, testkit.Chain(t, names), export.Options{}); !errors.Is(err, export.ErrTooLarge) {
		t.Error(err)
	}
}

func TestDOTWithoutSceneryWorksUnderAnyLayout(t *testing.T) {
	for name, g := range testkit.Samples(t) {
		options := testkit.Solution(t, g)
		options.HideScenery, options.HideNames = true, name == "river"
		text := write(t, export.DOT, g, options)
		if strings.Contains(string(text), "_background") {
			t.Errorf("%s has a background", name)
		}
		testkit.Pipe(t, text, "dot", "-Tsvg")
		testkit.Pipe(t, text, "dot", "-Glayout=neato", "-Tsvg")
	}
}

func TestTextStaysTextInMermaid(t *testing.T) {
	text := string(write(t, export.Mermaid, testkit.Chain(t, testkit.AwkwardTexts), export.Options{Title: "a: \"b\"\n---"}))
	// These are all the forms that a line may have. No text can stand outside the quotes, and only signs by number inside.
	const label = `"((?:[\pL\pN, ]|\d[.:]\d|#\d+;)*)"`
	line := regexp.MustCompile(`^(?:  v\d+(?:\(\[|\(\(\()` + label + `(?:\]\)|\)\)\))|  v\d+ (?:-->|==>|-\.->)\|` + label +
		`\| v\d+|  (?:classDef|class|linkStyle) [-\w,:#. ]+)$`)
	header, body, _ := strings.Cut(text, "flowchart LR\n")
	var labels []string
	for row := range strings.SplitSeq(strings.TrimSuffix(body, "\n"), "\n") {
		match := line.FindStringSubmatch(row)
		if match == nil {
			t.Fatalf("unexpected line %q", row)
		}
		labels = append(labels, html.UnescapeString(strings.ReplaceAll(match[1], "#", "&#")))
	}
	for _, name := range testkit.AwkwardTexts {
		if !slices.Contains(labels, name) {
			t.Errorf("Mermaid lost %q", name)
		}
	}
	if header != "---\ntitle: \"a: \\\"b\\\" ---\"\n---\n" {
		t.Errorf("the header is %q", header)
	}
	town := testkit.Samples(t)["town"]
	testkit.Golden(t, "town.mmd", write(t, export.Mermaid, town, testkit.Solution(t, town)))
}

func TestSourcesGiveNothingAway(t *testing.T) {
	for name, g := range testkit.Samples(t) {
		texts := string(write(t, export.TikZ, g, export.Options{}))
		if name != "level" {
			texts += string(write(t, export.Mermaid, g, export.Options{}))
		}
		for _, word := range []string{"route", "dead", "muted", "not reached", "progress", "FFE680", "==>"} {
			if strings.Contains(texts, word) {
				t.Errorf("%s: a file without the solution holds %q", name, word)
			}
		}
	}
	// A handout must not depend on what can be reached, not even in its size.
	worlds, _ := mario.Read(strings.NewReader(string(testkit.Read(t, testkit.Path("testdata", "level.txt")))))
	handout := func(jumpHeight int) string {
		worlds[0].Puzzle.JumpHeight = jumpHeight
		g := testkit.Build(t, worlds[0].Puzzle)
		options := testkit.Solution(t, g)
		options.PuzzleOnly = true
		return string(write(t, export.TikZ, g, options)) + string(write(t, export.DOT, g, options))
	}
	if solvable := handout(4); solvable != handout(1) || strings.Contains(solvable, "move") {
		t.Error("the handout of a level differs with its rules")
	}
}

func TestTikZBeyondTeXsMemoryIsRejected(t *testing.T) {
	world, _ := mario.Generate(build.Recipe{Family: "shelves", Size: 150})
	if err := export.Write(io.Discard, export.TikZ, testkit.Build(t, world), export.Options{}); !errors.Is(err, export.ErrTooLarge) {
		t.Error(err)
	}
}

func TestGraphvizDrawsAWrappedFigureAtItsWidth(t *testing.T) {
	for name, g := range testkit.Samples(t) {
		options := testkit.Solution(t, g)
		options.Width, options.Wrap = 300, 4
		text := write(t, export.DOT, g, options)
		if n, m := testkit.CountByGraphviz(t, text); n != g.Order() || m != g.Size() {
			t.Errorf("%s: Graphviz counts %d and %d", name, n, m)
		}
		if svg := string(testkit.Pipe(t, text, "dot", "-Tsvg")); !regexp.MustCompile(`<svg width="(299|300|301)pt"`).MatchString(svg) {
			t.Errorf("%s: %.400s", name, svg)
		}
	}
}

// everyStyle gives vertices, edges and cells each style in turn, with a label, and has each kind of key.
func everyStyle(label string, width float64) export.Options {
	styles := []style.Style{{}, {Color: "#256FAC", Label: label}, {Bold: true}, {Lost: true}, {Lost: true, Crossed: true}}
	return export.Options{
		Width:       width,
		VertexStyle: func(v graph.Vertex) style.Style { return styles[int(v)%len(styles)] },
		EdgeStyle:   func(e graph.Edge) style.Style { return styles[int(e.To)%len(styles)] },
		CellStyle:   func(c graph.Cell) style.Style { return styles[c.X%3] },
		Keys: []style.Key{
			{Text: label, Style: styles[4]}, {Text: label, Sample: style.Edge, Style: styles[4]}, {Text: label, Sample: style.Cell, Style: styles[1]},
			{Text: label, Scale: &style.Scale{Low: label, High: label, Colors: []string{"#FFFFFF", "#000000"}}},
		},
	}
}

func TestTheTextOfStylesStaysText(t *testing.T) {
	g := testkit.Samples(t)["town"]
	for _, label := range []string{`<b>"a"`, `a\N&amp;`, `\`} {
		fromGraphviz := testkit.Pipe(t, write(t, export.DOT, g, everyStyle(label, 0)), "dot", "-Tsvg")
		for _, svg := range [][]byte{write(t, export.SVG, g, everyStyle(label, 0)), fromGraphviz} {
			if texts := testkit.TextsInXML(t, svg); !slices.Contains(texts, label) {
				t.Errorf("%q is not among %q", label, texts)
			}
		}
	}
}

func TestAColourThatIsNotRRGGBBIsAnError(t *testing.T) {
	options := export.Options{VertexStyle: func(graph.Vertex) style.Style { return style.Style{Color: `red" onload="`} }}
	if err := export.Write(io.Discard, export.SVG, testkit.Samples(t)["town"], options); err == nil {
		t.Error("there is no error")
	}
}
