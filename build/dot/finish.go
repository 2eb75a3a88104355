package dot

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// A finisher turns the attributes of a parsed graph into marks, costs and kinds.
type finisher struct {
	*parsed
	text    string
	options draft.Options
	offset  int  // of the graph in the text
	isUTF8  bool // all of the graph's text
	draft   *draft.Draft

	// These have an entry for each of the edgeSets.
	used  []bool // by an edge that is kept
	costs []decimal.Number
	kinds []graph.Move
}

func (f *finisher) finish() error {
	d := f.draft
	d.Names = f.names
	d.Details = &details{text: f.text, graphName: decode(f.name), names: &d.Names, nodes: f.nodes, sets: f.nodeSets}
	d.HasGoal = isTrue(f.about["has_goal"].in(f.text))
	f.chooseEdges()
	for _, step := range []func() error{f.decodeNames, f.readMarks, f.readKinds} {
		if err := step(); err != nil {
			return err
		}
	}
	f.readCosts()
	if err := f.addEdges(); err != nil {
		return err
	}
	if err := d.Finish(); err != nil {
		return err
	}
	f.takeNotes()
	return nil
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
	for number, n := range f.nodes.All() {
		if err := f.checkCharset(f.names.Of(graph.Vertex(number)), int(n.offset)); err != nil {
			return err
		}
		set := f.nodeSets.At(n.set)
		for _, v := range []value{set[labelAttribute], set[nameAttribute]} {
			if err := f.checkCharset(v.in(f.text), int(v)); err != nil {
				return err
			}
		}
	}
	f.draft.Names.Replace(decode)
	return nil
}

func (f *finisher) readMarks() error {
	for v, n := range f.nodes.All() {
		set := f.nodeSets.At(n.set)
		if isTrue(set[goalAttribute].in(f.text)) {
			f.draft.Goals = append(f.draft.Goals, graph.Vertex(v))
		}
		if !isTrue(set[startAttribute].in(f.text)) {
			continue
		}
		if err := f.draft.MarkStart(graph.Vertex(v), int(set[startAttribute])); err != nil {
			return err
		}
	}
	return nil
}

// readKinds numbers the kinds of move in the order of the edges.
func (f *finisher) readKinds() (err error) {
	f.kinds = make([]graph.Move, len(f.used))
	previous := value(-1)
	var move graph.Move
	for e := range f.keptEdges {
		if v := f.edgeSets.At(e.set)[kindAttribute]; v != previous {
			previous = v
			move, err = f.moveOf(v)
			if err != nil {
				return err
			}
		}
		f.kinds[e.set] = move
	}
	return nil
}

func (f *finisher) moveOf(v value) (graph.Move, error) {
	kind := v.in(f.text)
	if err := f.checkCharset(kind, int(v)); err != nil {
		return 0, err
	}
	return f.draft.Move(decode(kind), cmp.Or(int(v), f.offset))
}

func (f *finisher) addEdges() error {
	hasLabels := !f.isOurExport() // The labels of our own exports only repeat the kinds and the costs.
	for e := range f.keptEdges {
		traits := draft.Traits{Cost: f.costs[e.set], Move: f.kinds[e.set], BothWays: f.undirected}
		if hasLabels {
			traits.Label = int32(f.edgeSets.At(e.set)[labelAttribute])
		}
		edge := draft.Edge{From: graph.Vertex(e.from), To: graph.Vertex(e.to), Traits: traits}
		if err := f.draft.AddEdge(edge, f.offset); err != nil {
			return err
		}
	}
	return nil
}
