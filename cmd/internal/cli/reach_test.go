package cli

import (
	"regexp"
	"strings"
	"testing"
)

func TestAnyTwoPlaces(t *testing.T) {
	const twoSources, cmake = "digraph { a -> c; b -> c }", `digraph { node0 [label="app"]; node1 [label="lib"]; node0 -> node1 }`
	inScratch(t, map[string]string{})
	for _, c := range []struct{ line, stdin, want string }{
		{"mario reach blocked.txt --from 7,6 --to 8,6", "", "Yes: 7,6 reaches 8,6"},
		{"mario reach --to 3,3 --brief", "--o--\n-----\nXXXXX", "True"},
		{"mario reach --from 1,2 --to 2,2 --brief", "..\n##", "True"},
		{"mario reach --to 5,2 --brief", "M-F--\nXXXXX", "False"},
		{"mario reach --from 3,2 --to 2,2 --brief", "M-F--\nXXXXX", "False"},
		{"mario reach --from 5,2 --to 4,2 --brief", "M-F--\nXXXXX", "True"},
		{"mario reach --to 1,6 --brief", "M-F\nXXX", "True"},
		{"mario reach --to 1,7 --brief", "M-F\nXXX", "False"},
		{"mario reach --rules platformer --list --json", "####\nSG..\n####", `"nodes":["1,2","2,2","3,2","4,2"]`},
		{"mario stats --all --json", "S#.\n###", `"n":2,"m":0`},
		{"mario stats --all --json", "...\n###", `"depth":null,"unreached":null,"bound_n":null`},
		{"mario stats blocked.txt --all", "", "unreached "},
		{"river reach 0 9223372036854775807 --from 0:9223372036854775807 --list --json", "", `true,"nodes":["0:9223372036854775807","9223372036854775807:9223372036854775807"]`},
		{"river stats 0 1 5 --all --json", "", `"n":4,"m":1`},
		{"slide stats 0 1 5 --all --brief", "", "3 3"},
		{"dot reach town.dot --queries - --brief", "bus stop\tmall\nmall, bus stop\nbus stop -> school", "True\nFalse\nTrue\n"},
		{"dot reach --from a --to c --brief", twoSources, "True"},
		{"dot stats --brief", twoSources, "3 2"},
		{"dot export --format json", twoSources, `"start":null`},
		{"dot export --format json --goal c --check", twoSources, `{"id":"a","start":false`},
		{"dot stats --start a --all --json", twoSources, `"depth":1,"unreached":1`},
		{"dot reach --from app --to lib --json", cmake, `"from":"node0","to":"node1","reachable":true`},
		{"dot solve --start app --goal lib", cmake, "node0 (app) → node1 (lib)"},
		{"dot verify --goal lib --route app,lib", cmake, "Legal and optimal"},
		{"dot export --format svg", cmake, ">app<"},
		{"dot export --plain", cmake, `"node0" [start=true, label="app"`},
		{"dot reach --to b --brief", "digraph { a -> b [weight=high] }", "True"},
		{"dot stats --json", "digraph { a -> b [kind=slow, cost=5]; a -> b [kind=fast, cost=0.5] }", `"fast":1,"slow":0`},
		{"dot solve --goal b --json", "digraph { a -> b [cost=0.4]; a -> a [cost=\"9e18\"] }", `"cost":0.4`},
		{"dot export --format pdf", `digraph { a [label="開始"]; a -> b }`, "%PDF"},
		{"dot export --format svg", `digraph { a [pos="0,0"]; b [pos="0,5e-324"]; a -> b }`, ">b<"},
		{"mario stats --input-format tiles", "|-M-|\n|XXX|", "tiles, 5×2"},
		{"mario stats --start 1,1", "-|-\n-|-", "tiles, 3×2"},
		{"dot stats --brief", "digraph { a -> b [cost=dear] }", "2 1"},
		{"dot routes --goal c --json", "digraph { a -> b [cost=0.1]; b -> c [cost=0.2]; a -> c [cost=0.3] }", `"rank":1,"cost":0.3,"moves":["edge","edge"]`},
		{"dot solve --goal b", "digraph { a -> b [cost=2.50] }", "at a cost of 2.5\n"},
		{"dot explain --goal b --json", "digraph { a -> b [cost=2.5] }", `"cost":2.5,`},
		{"dot verify --goal c --route a,c", "digraph { a -> b -> c [cost=0.1]; a -> c [cost=0.25] }", "costs 0.25, which is 0.05 more than the cheapest, 0.2"},
		{"dot export --format csv", "digraph { a -> b [weight=1e-3] }", "a,b,edge,0.001\n"},
		{"dot export --format json", "digraph { a -> b [weight=1e-3] }", `"cost":0.001,"weight":0.001`},
		{"dot export --format graphml", "digraph { a -> b [weight=1e-3] }", `attr.name="weight" attr.type="double"`},
	} {
		if got := ok(t, c.stdin, c.line); !strings.Contains(got, c.want) {
			t.Errorf("%s on %q: want %q in\n%s", c.line, c.stdin, c.want, got)
		}
	}
}

func TestABadLineOfQueriesSparesTheOthers(t *testing.T) {
	inScratch(t, map[string]string{"pairs.txt": "7,6 8,6\n1,1 2,2\n1,2\n1,2 99,9\n8,6 7,6\n", "bricks.txt": "1,1 2,2\n"})
	r := jumpgraph("", strings.Fields("mario reach blocked.txt --queries pairs.txt --brief")...)
	if r.code != ExitError || r.out != "True\nFalse\n" {
		t.Errorf("exit %d\n%s", r.code, r.out)
	}
	for _, want := range []string{"pairs.txt:2: 1,1 is a brick", "pairs.txt:3: each line needs two places", "pairs.txt:4: 99,9 is outside"} {
		if !strings.Contains(r.errs, want) {
			t.Errorf("want %q in\n%s", want, r.errs)
		}
	}
	r = jumpgraph("", strings.Fields("mario reach blocked.txt --queries pairs.txt --json")...)
	if lines := strings.Split(r.out, "\n"); len(lines) != 6 || !strings.Contains(lines[1], `"error"`) {
		t.Errorf("JSON needs a line for each pair, in order:\n%s", r.out)
	}
	r = jumpgraph("", strings.Fields("mario reach blocked.txt --queries bricks.txt")...)
	if r.code != ExitError || !strings.Contains(r.errs, "bricks.txt:1: 1,1 is a brick") {
		t.Errorf("exit %d\n%s", r.code, r.errs)
	}
}

func TestAWholeGraphReadsBack(t *testing.T) {
	const original = `digraph { a [label="A & B"]; a -> c [cost=0.5]; b -> c [cost=1e-9]; d }`
	// The first export gives the nodes positions, which the original lacks.
	positions := regexp.MustCompile(`,"(x|y|pos)":(\[.*?\]|[\d.]+)`)
	asJSON := func(text string) string {
		return positions.ReplaceAllString(ok(t, text, "dot export --format json"), "")
	}
	for _, flags := range []string{"", " --plain"} {
		stored := ok(t, original, "dot export"+flags)
		if got, want := asJSON(stored), asJSON(original); got != want {
			t.Errorf("%s reads back as\n%s\nwant\n%s", flags, got, want)
		}
		ok(t, stored, "dot reach --to c --check --from", "A & B")
	}
}
