package dot

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/build/internal/simple"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A finisher turns the attributes of a draft into marks, costs and kinds.
type finisher struct {
	*draft
	*reader
	offset  int  // of the graph in the text
	isUTF8  bool // all of the graph's text
	digraph *Digraph
	notes   []build.Note

	// These have an entry for each of the draft's edgeSets.
	used  []bool // by an edge that is kept
	costs []decimal
	kinds []graph.Move

	loops, parallel     int // the arcs that a graph cannot hold
	invisible, infinite int // the edges that are left out
	rounded             bool
}

func (f *finisher) finish() (*Digraph, error) {
	if f.nodes.length == 0 {
		return nil, scan.ErrorAt(f.text, f.offset, "this graph has no nodes")
	}
	f.digraph = &Digraph{
		nodeTable: nodeTable{text: f.text, graphName: f.name, nodes: f.nodes, sets: f.nodeSets},
		hasGoal:   isTrue(f.about["has_goal"].in(f.text)),
	}
	f.digraph.byAlias = sync.OnceValue(f.digraph.indexAliases)
	f.digraph.keptArcs = sync.OnceValue(f.digraph.indexArcs)
	f.chooseEdges()
	for _, step := range []func() error{f.decodeNames, f.readMarks, f.readKinds} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	f.makeRows()
	f.loops, f.parallel = f.digraph.countDropped()
	err := f.readCosts()
	if err != nil && !f.options.AllowBadCosts {
		return nil, err
	}
	if err != nil {
		f.dropCosts(err)
	}
	f.takeNotes()
	return f.digraph, nil
}

// latin1 holds Graphviz's names for that character set.
var latin1 = []string{"latin1", "latin-1", "l1", "iso-8859-1", "iso_8859-1", "iso8859-1", "iso-ir-100"}

// decode turns text of the file into UTF-8. Text that is so already stays, since an editor
// that converts a file leaves its charset line as it was.
func decode(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	// In Latin-1 each byte is its own code point. Package charmap would link all its tables into the program.
	runes := make([]rune, len(text))
	for i, c := range []byte(text) {
		runes[i] = rune(c)
	}
	return string(runes)
}

// checkCharset rejects a name or a value that is not in the graph's character set.
func (f *finisher) checkCharset(text string, offset int) error {
	if utf8.ValidString(text) || slices.Contains(latin1, strings.ToLower(f.about["charset"].in(f.text))) {
		return nil
	}
	offset += max(strings.IndexRune(f.text[offset:], utf8.RuneError), 0)
	return scan.ErrorAt(f.text, offset, "the text is not UTF-8; save the file as UTF-8, or declare charset=latin1 if it is that")
}

func (f *finisher) decodeNames() error {
	if f.isUTF8 {
		return nil
	}
	for _, n := range f.nodes.all() {
		if err := f.checkCharset(n.name, int(n.offset)); err != nil {
			return err
		}
		n.name = decode(n.name)
		set := f.nodeSets.at(n.set)
		for _, v := range []value{set[labelAttribute], set[nameAttribute]} {
			if err := f.checkCharset(v.in(f.text), int(v)); err != nil {
				return err
			}
		}
	}
	f.nodes.reindex()
	return nil
}

func (f *finisher) readMarks() error {
	d := f.digraph
	for v, n := range f.nodes.all() {
		set := f.nodeSets.at(n.set)
		if isTrue(set[goalAttribute].in(f.text)) {
			d.Goals = append(d.Goals, d.placeOf(graph.Vertex(v)))
		}
		if !isTrue(set[startAttribute].in(f.text)) {
			continue
		}
		if d.Start != "" {
			return scan.ErrorAt(f.text, int(set[startAttribute]),
				"both %s and %s have start=true; keep one", scan.Quote(d.markedStart), scan.Quote(n.name))
		}
		d.Start = d.placeOf(graph.Vertex(v))
		d.markedStart = n.name
	}
	return nil
}

// readKinds numbers the kinds of move in the order of the edges.
func (f *finisher) readKinds() error {
	d := f.digraph
	f.kinds = make([]graph.Move, len(f.used))
	numbers := map[string]int{}
	previous := value(-1)
	var number int
	for e := range f.keptEdges {
		if v := f.edgeSets.at(e.set)[kindAttribute]; v != previous {
			previous = v
			kind := cmp.Or(v.in(f.text), plainKind)
			if _, known := numbers[kind]; !known {
				if err := f.checkKind(kind, v); err != nil {
					return err
				}
				numbers[kind] = len(d.kinds)
				d.kinds = append(d.kinds, decode(kind))
			}
			number = numbers[kind]
		}
		f.kinds[e.set] = graph.Move(number)
	}
	return nil
}

func (f *finisher) checkKind(kind string, v value) error {
	if len(f.digraph.kinds) > math.MaxUint8 {
		return scan.ErrorAt(f.text, cmp.Or(int(v), f.offset), "the edges have more than the limit of %d different kinds", math.MaxUint8+1)
	}
	return f.checkCharset(kind, int(v))
}

// makeRows sorts the edges by tail, with a counting sort. An undirected edge goes into two rows.
func (f *finisher) makeRows() {
	d := f.digraph
	// The counts are stored two places up. Their running sums then put the beginning
	// of row v in first[v+1], which moves on to the row's end as that fills.
	first := make([]int32, f.nodes.length+2)
	f.eachArc(func(from, _, _ int32) { first[from+2]++ })
	for i := 2; i < len(first); i++ {
		first[i] += first[i-1]
	}
	d.arcs = make([]simple.Arc, first[len(first)-1])
	if f.hasEdgeLabels() {
		d.arcLabels = make([]value, len(d.arcs))
	}
	f.eachArc(func(from, to, set int32) {
		if d.arcLabels != nil {
			d.arcLabels[first[from+1]] = f.edgeSets.at(set)[labelAttribute]
		}
		d.arcs[first[from+1]] = simple.Arc{To: graph.Vertex(to), Move: f.kinds[set], Cost: 1}
		first[from+1]++
	})
	d.first = first
}

func (f *finisher) eachArc(use func(from, to, set int32)) {
	for e := range f.keptEdges {
		use(e.from, e.to, e.set)
		if f.undirected && e.from != e.to {
			use(e.to, e.from, e.set)
		}
	}
}
