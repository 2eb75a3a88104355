package study_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/cmd/internal/study"
	"github.com/jumpgraph/jumpgraph/export/picture"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func measure(subject *study.Subject, family string, seeds int, sizes ...int) *study.Study {
	var points []study.Point
	for _, size := range sizes {
		point, err := subject.Measure(context.Background(), build.Recipe{Family: family, Size: size, Density: 0.3}, seeds, build.Options{})
		if err != nil {
			log.Fatal(err)
		}
		points = append(points, point)
	}
	return study.New(subject, points)
}

func Example() {
	for _, p := range measure(study.Mario, "shelves", 1, 10, 100).Points {
		fmt.Println(p.Size, p.N, p.BoundN, *p.ExponentN)
	}
	// Output:
	// 10 42 42 2.05
	// 100 4763 4763 2.05
}

func TestAPointIsTheMedianOfItsSeeds(t *testing.T) {
	const seeds = 7
	p := measure(study.Mario, "playable", seeds, 30).Points[0]
	var below, above, atMin, atMax int
	for seed := range uint64(seeds) {
		world, _ := study.Mario.Generate(build.Recipe{Size: 30, Seed: seed})
		switch n := testkit.Build(t, world).Order(); {
		case n < p.NMin || n > p.NMax || seed == p.Seed && n != p.N:
			t.Errorf("seed %d has n=%d, against %+v", seed, n, p)
		case n < p.N:
			below, atMin = below+1, max(atMin, p.NMin/n)
		case n > p.N:
			above, atMax = above+1, max(atMax, n/p.NMax)
		}
	}
	if below > seeds/2 || above > seeds/2 || atMin+atMax != 2 {
		t.Errorf("%d seeds are below and %d above %+v", below, above, p)
	}
}

func chart(t *testing.T, s *study.Study, format picture.Format) []byte {
	var out bytes.Buffer
	if err := s.WriteChart(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestTheReportsFiguresComeFromItsData(t *testing.T) {
	pdf := chart(t, measure(study.Slide, "random", 1, 6, 20, 50), picture.PDF)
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
		measure(study.Slide, "random", 1, 1), measure(study.Slide, "random", 1, 1, 2, 3, 5000),
		measure(study.River, "random", 3, 1), measure(study.Mario, "random", 3, 2, 3),
	} {
		chart(t, s, picture.PNG)
		chart(t, s, picture.PDF)
		if svg := chart(t, s, picture.SVG); bytes.Contains(svg, []byte("NaN")) || bytes.Contains(svg, []byte("Inf")) || len(testkit.TextsInXML(t, svg)) == 0 {
			t.Errorf("the chart of %+v is broken", s.Points)
		}
	}
}
