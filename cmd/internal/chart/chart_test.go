package chart_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/analyze/study"
	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/chart"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// measure studies a subject's family "random".
func measure(subject *study.Subject, seeds int, sizes ...int) *study.Study {
	plan := study.Plan{Families: []string{"random"}, Sizes: sizes, Seeds: seeds, Recipe: build.Recipe{Density: 0.3}}
	s, err := subject.Run(context.Background(), plan, build.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return s
}

func ExamplePage_WriteStudy() {
	var pdf bytes.Buffer
	if err := (chart.Page{Format: picture.PDF}).WriteStudy(&pdf, measure(study.Slide, 1, 5, 10)); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4s\n", pdf.Bytes())
	// Output: %PDF
}

func draw(t *testing.T, s *study.Study, format picture.Format) []byte {
	var out bytes.Buffer
	if err := (chart.Page{Format: format}).WriteStudy(&out, s); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestTheReportsFiguresComeFromItsData(t *testing.T) {
	pdf := draw(t, measure(study.Slide, 1, 6, 20, 50), picture.PDF)
	text := strings.Join(strings.Fields(string(testkit.Pipe(t, pdf, "pdftotext", "-layout", "-", "-"))), " ")
	for _, want := range []string{
		"20 8361 17 counted", "50 15557484097 47 from the recurrence",
		"Conclusion On 6 cells the recursion makes 9 calls and the table method 3 iterations.", "multiplies the calls by 1.62",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the report lacks %q:\n%s", want, text)
		}
	}
}

func TestChartsOfOddData(t *testing.T) {
	for _, s := range []*study.Study{
		measure(study.Slide, 1, 1), measure(study.Slide, 1, 1, 2, 3, 5000),
		measure(study.River, 3, 1), measure(study.Mario, 3, 2, 3),
	} {
		draw(t, s, picture.PNG)
		draw(t, s, picture.PDF)
		if svg := draw(t, s, "svg"); bytes.Contains(svg, []byte("NaN")) || bytes.Contains(svg, []byte("Inf")) || len(testkit.TextsInXML(t, svg)) == 0 {
			t.Errorf("the chart of %+v is broken", s.Points)
		}
	}
}
