package cli

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestCensus(t *testing.T) {
	expectSamples(t, []sample{
		{"mario census --sizes 4 --json", "", `"width":4,"height":4,"start_row":2,"density":0.5,"worlds":"16384","mean_n":1.45428\d+,.*"max_n":7,"max_m":6}`},
		{"mario census --sizes 2x2 --table --json", "", `"table":\[{"n":1,"m":0,"worlds":"3"},{"n":2,"m":1,"worlds":"1"}\]`},
		{"mario census --sizes 2x2,3X2 --density 1,0.5 --format csv", "", `^width,height,density,.*\n2,2,0.5,4,1.25,0.25,0.25,2,1\n2,2,1,4,1,0,0,2,1\n3,2,0.5,`},
		{"mario census --sizes 2 --table --format csv", "", `^width,height,n,m,worlds\n2,2,1,0,3\n2,2,2,1,1\n`},
		{"mario census --sizes 4..99999999999", "", `at most 100 sizes\nexit 2`},
		{"mario census --sizes 4,50", "", `^jumpgraph: 50 by 50 is too large.*exit 2`},
		{"mario census --sizes 15 --table", "", `too large for a table.*exit 2`},
		{"mario census --sizes 8by8", "", `such as 8 or 12x6.*exit 2`},
		{"mario census --sizes 4 --start-row 5", "", `from 2 to the height, 4\nexit 2`},
		{"mario census --density 30%", "", `from 0 to 1.*exit 2`},
		{"mario census --width 8cm", "", `only for a chart.*exit 2`},
		{"mario census --width 1cm --format svg", "", `from 6 cm.*exit 2`},
		{"river census", "", `not "census".*exit 2`},
	})
}

func TestStudyGivesMeansAndNoFalseLaw(t *testing.T) {
	expectSamples(t, []sample{
		{"mario study --family random --sizes 10,20,40,80,160", "", `^random at density 0.3: the means of n and m are proved to stay below a constant\n`},
		{"mario study --family random --sizes 10,20,40 --json", "", `"seeds":200,.*"exponent_n":null,.*"density":0.3,"n_mean":[\d.]+,.*"n_ci":\[[\d.,]+\].*"growth_n":"bounded"`},
		{"mario study --family shelves --sizes 10 --json", "", `"density":null,"n_mean":42,"m_mean":41,"n_ci":\[42,42\],"m_ci":\[41,41\],"solvable":null,"growth_n":"unclear"`},
		{"mario study --family playable,blocked --sizes 10 --json", "", `"solvable":1,.*"solvable":0,`},
		{"mario study --family random --sizes 10 --seeds 1 --json", "", `"n_ci":null`},
		{"mario study --sizes 5,6 --density 0.5,0.2 --format csv", "", `\nrandom,5,[^\n]*,0.2,[^\n]*\nrandom,6,[^\n]*\nrandom,5,[^\n]*,0.5,[^\n]*\n[^\n]*\nexit 0`},
		{"mario study --family shelves --sizes 10,100,101", "", `n grows as size\^2\.0`},
		{"mario study --family shelves --sizes 100,101", "", "show no law"},
		{"custom study --rules mario --family random --density 0.02 --sizes 5,10,20 --seeds 1000", "", "no clear law"},
		{"mario study --family shelves --density 0.2,0.5", "", `does not depend on the density.*exit 2`},
		{"mario study --sizes 2..1000 --seeds 10000", "", `the limit is 2000000.*exit 2`},
	})
}

func TestLargest(t *testing.T) {
	expectSamples(t, []sample{
		{"river largest --size 14 --json", "", `"size":14,"measure":"n","n":38,"m":67,"text":"0 1 3 5 6 7 8 9 10 11 12 13 14 15\\n","bound":38,"proved":true`},
		{"river largest --size 3..4 --measure m", "", `^Size 3: n = 3, m = 2. It is proved[^\n]*larger m.\n  0 1 \d\nSize 4`},
		{"mario largest --size 10 --format csv", "", `\n10,n,42,41,42,true,"\.`},
		{"slide largest --size 5 --json", "", `"n":5,"m":7,.*"proved":true`},
		{"custom largest --rules mario --size 4 --json", "", `"n":7,.*"bound":null,"proved":false`},
		{"custom largest --rules maze --like mario --size 3 --json", "", `"n":9,`},
		{"custom largest --rules jump-game --like slide --size 4 --measure m --json", "", `"n":4,`},
		{"custom largest --rules knight", "", `give --like.*exit 2`},
		{"river largest --size 20,501", "", `^jumpgraph: the size is 501.*from 1 to 500\nexit 2`},
		{"river largest --size 3,4 --format txt", "", `holds one puzzle.*exit 2`},
	})
}

func TestTheLargestPuzzleHasTheSizeThatIsClaimed(t *testing.T) {
	inScratch(t, map[string]string{})
	for _, kind := range []string{"river", "slide", "mario", "custom --rules mario --set jump_height=3", "custom --rules river --set change=2"} {
		name, rules, _ := strings.Cut(kind, " ")
		claimed := testkit.JSONLines[struct{ N, M int }](t, []byte(ok(t, "", name+" largest --size 4 --json "+rules)))[0]
		ok(t, "", name+" largest --size 4 -o largest.txt "+rules)
		if got := testkit.JSONLines[struct{ N, M int }](t, []byte(ok(t, "", name+" stats largest.txt --json "+rules)))[0]; got != claimed {
			t.Errorf("%s claims %v, but its puzzle has %v", kind, claimed, got)
		}
	}
}

func TestChartsHaveTheirWidthAndLegibleText(t *testing.T) {
	for _, line := range []string{
		"mario study --sizes 5,10,20", "mario study --sizes 5,10 --density 0.2,0.4", "river study --sizes 1,5", "slide study --sizes 1",
		"mario census --sizes 6", "mario census --sizes 1x2", "mario census --sizes 2..5", "mario census --sizes 4,3x5 --density 0,0.5,1",
		"river largest --size 1..12", "slide largest --size 1 --measure m", "mario largest", "custom largest --rules mario --size 3",
	} {
		svg := ok(t, "", line+" --format svg --width 200pt")
		if !strings.Contains(svg, `width="200pt"`) || strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
			t.Errorf("%s is broken:\n%.300s", line, svg)
		}
		sizes := regexp.MustCompile(`font-size:([\d.]+)px`).FindAllStringSubmatch(svg, -1)
		for _, size := range sizes {
			if points, _ := strconv.ParseFloat(size[1], 64); points < 7 {
				t.Errorf("%s has text of %v pt", line, points)
			}
		}
		if len(sizes) == 0 {
			t.Errorf("%s has no text", line)
		}
		ok(t, "", line+" --format pdf")
	}
}
