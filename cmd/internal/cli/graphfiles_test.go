package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

func TestEdgeLists(t *testing.T) {
	const contest = "3 2\n1 2\n2 3\n"
	expectSamples(t, []sample{
		{"edges stats", contest, "1:1: this line could be an edge.*--header counts, or --header none.*exit 2"},
		{"edges stats --header counts --brief", contest, "^3 2\n"},
		{"edges stats --header none --brief", contest, "^3 3\n"},
		{"edges stats --header counts --undirected --brief", contest, "^3 4\n"},
		{"edges solve --start 1 --goal 4 --json", "5 3\n1 2 7\n2 4 1\n1 4 9\n", `"cost":8,.*leave out 2 nodes`},
		{"edges reach --from 0 --to 2 --brief", "3\n1\n0 1\n", "^False\n"},
		{"edges solve --goal c", "a b\nb c\n", `a → b → c.*starting at "a"`},
		{"edges solve --goal b", "a b\nb a\n", "give --start NAME.*exit 2"},
		{"edges solve --goal b", "from,to,km\na,b,7\n", `"km".*--cost-attr`},
		{"edges solve --goal b --cost-attr km --json", "from,to,km\na,b,7\n", `"cost":7,`},
		{"edges reach --from a --to b --brief", "from,to,cost\na,b,high\n", "^True\nexit 0"},
		{"dot solve --undirected --start b --goal a --json", "digraph { a -> b [cost=2] }", `"cost":2,`},
	})
}

func TestExportedPuzzlesKeepTheirRoutes(t *testing.T) {
	inScratch(t, map[string]string{})
	puzzles := []string{"river VERB river.txt", "slide VERB board.txt", "mario VERB world.txt", "mario VERB level.txt", "dot VERB town.dot", "custom VERB --rules jugs"}
	for _, puzzle := range puzzles {
		want := ok(t, "", strings.Replace(puzzle, "VERB", "solve --json", 1))
		for format, kind := range map[string]string{"json": "edges", "graphml": "graphml"} {
			exported := ok(t, "", strings.Replace(puzzle, "VERB", "export --format "+format, 1))
			got := ok(t, exported, kind+" solve --json")
			if routeIn(t, got) != routeIn(t, want) {
				t.Errorf("%s as %s gives %s, want %s", puzzle, format, got, want)
			}
		}
	}
}

func routeIn(t *testing.T, answer string) string {
	type solution struct {
		Cost         float64
		N, M         int
		Route, Moves []string
	}
	return fmt.Sprint(testkit.JSONLines[solution](t, []byte(answer)))
}

func TestPlacesInTheOutputOfCompilersAndBuildTools(t *testing.T) {
	const llvm = `digraph "CFG for 'f' function" { Node0x1 [shape=record,label="{entry:\l  br label %exit\l}"]; Node0x1 -> Node0x2; Node0x2 [shape=record,label="{exit:   \l  ret void\l}"] }`
	const bazel = `digraph { "//app:bin" -> "//lib:a\n//lib:b" -> "//base:c" }`
	expectSamples(t, []sample{
		{"dot solve --start entry --goal exit --json", llvm, `"route":\["Node0x1","Node0x2"\]`},
		{"dot reach --from //lib:a --to //base:c --brief", bazel, "^True"},
		{"dot reach --from //lib:b --to //app:bin --brief", bazel, "^False"},
		{"dot reach --from //lib --to //app:bin", bazel, "no node is named.*exit 2"},
	})
}

func TestDecimalCostsInRuleFiles(t *testing.T) {
	const rules = "start = 0\ndef goal(i): return i == 1000\ndef moves(i):\n    if i < 1000: move('on', i + 1, cost=option('cost', 0.1))\n"
	inScratch(t, map[string]string{"r.star": rules})
	expectSamples(t, []sample{
		{"custom solve --rules r.star --json", "", `"cost":100,[^\n]*\nexit 0`},
		{"custom solve --rules r.star --json --cost on=2", "", `"cost":2000,`},
		{"custom solve --rules r.star --json --set cost=1.4142135623730951", "", `"cost":1414.213562373095,.*rounded to 15 decimal places`},
	})
}
