package dot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/dot"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// An author writes random DOT, with every rule of the grammar and every kind of token.
type author struct {
	*rand.Rand
	edgeSign string
	strict   bool
}

func (a author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a author) blank() string {
	return a.pick(" ", " ", " ", "\t", "\n", " /* } \" */ ", " // ] -> \n", "\n# 1 \"file\"\n")
}

func (a author) id() string {
	n := fmt.Sprint(a.IntN(4))
	return a.pick("n"+n, `"n`+n+`"`, "<n"+n+">", `"n" + "`+n+`"`, `"" + <n> + "`+n+`"`, "\"n\\\n"+n+`"`,
		n, "-"+n+".", "."+n, n+".50", "_é"+n, "nodes", `"node"`, `"a \"b\" \\"`, `"x\ly"`, "\"two\nlines\"", "<<b>&amp;</b>>", `""`)
}

func (a author) attributes(keys ...string) (text string) {
	for range 1 + a.IntN(2) {
		text += "["
		for range a.IntN(3) {
			key := a.pick(append(keys, "color")...)
			text += a.pick(key, `"`+key+`"`) + a.pick("=", " = ") + a.id() + a.pick(" ", ",", ";") + a.blank()
		}
		text += "]"
	}
	return text
}

func (a author) nodeAttributes() string {
	return a.attributes("label", "name", "shape", "pos", "start", "goal")
}

func (a author) edgeAttributes() string {
	return a.attributes("label", "cost", "weight", "kind", "dir", "style")
}

func (a author) end(depth int) string {
	if depth < 3 && a.IntN(4) == 0 {
		return a.pick("", "subgraph ", "SubGraph s ", `subgraph "t" `) + "{" + a.statements(depth+1) + "}"
	}
	nodes := make([]string, 1+a.IntN(5)/3)
	for i := range nodes {
		nodes[i] = a.id() + a.pick("", "", "", ":p", ` : "p" : ne`)
	}
	return strings.Join(nodes, a.pick(",", " , "))
}

func (a author) statement(depth int) string {
	switch a.IntN(10) {
	case 0:
		return a.pick("node", "NODE") + a.nodeAttributes()
	case 1:
		return a.pick("edge", "Edge") + a.edgeAttributes()
	case 2:
		return a.pick("graph"+a.attributes("rankdir"), "rank = "+a.id())
	case 3, 4:
		return a.end(depth) + a.pick("", a.nodeAttributes())
	}
	text := a.end(depth)
	for range 1 + a.IntN(2) {
		text += a.blank() + a.edgeSign + a.blank() + a.end(depth)
	}
	if !a.strict && a.IntN(4) == 0 {
		text += a.pick("[key=j]", "[key=k]")
	}
	return text + a.pick("", a.edgeAttributes())
}

func (a author) statements(depth int) (text string) {
	for range a.IntN(7 - 2*depth) {
		text += a.statement(depth) + a.pick(";", " ") + a.blank()
	}
	return text
}

func randomDOT(rng *rand.Rand) string {
	a := author{rng, "->", rng.IntN(3) == 0}
	header := a.pick("digraph", "DiGraph")
	if a.IntN(3) == 0 {
		a.edgeSign, header = "--", "graph"
	}
	if a.strict {
		header = "strict " + header
	}
	return header + a.pick("", " "+a.id()) + a.blank() + "{ first " + a.statements(0) + "}\n"
}

// listInGvpr writes what [dot.List] does. A bar ends a line, and two end a graph.
const listInGvpr = `
BEGIN {
	void show(obj_t o, string key) { printf(" %s=%s", key, hasAttr(o, key) ? aget(o, key) : ""); }
}
N {
	printf("%s", $.name);
	show($, "label"); show($, "name"); show($, "shape"); show($, "pos"); show($, "start"); show($, "goal");
	printf("|");
}
E {
	if (!isDirect($G) && strcmp(tail.name, head.name) > 0) printf("%s > %s", head.name, tail.name);
	else printf("%s > %s", tail.name, head.name);
	show($, "label"); show($, "cost"); show($, "weight"); show($, "kind"); show($, "dir"); show($, "style"); show($, "lost");
	printf("|");
}
END_G { printf("|"); }`

func TestRandomDOTIsReadAsGraphvizReadsIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	texts := make([]string, 1500)
	for i := range texts {
		texts[i] = randomDOT(rng)
	}
	listings := strings.Split(string(testkit.Pipe(t, []byte(strings.Join(texts, "")), "gvpr", listInGvpr)), "||")
	for i, text := range texts {
		got, err := dot.List(text)
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		want := slices.Sorted(strings.SplitSeq(listings[i], "|"))
		if !slices.Equal(got[0], want) {
			t.Fatalf("%s\nis read as\n%s\nbut Graphviz reads\n%s", text, strings.Join(got[0], "\n"), strings.Join(want, "\n"))
		}
	}
}
