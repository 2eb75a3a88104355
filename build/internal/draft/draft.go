package draft

import (
	"cmp"
	"math"

	"github.com/jumpgraph/jumpgraph/build/internal/chunked"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/build/internal/scan"
	"github.com/jumpgraph/jumpgraph/graph"
)

// PlainKind is the kind of move of an edge for which the file gives none.
const PlainKind = "edge"

// A Draft is one graph, as far as it has been read. Every offset is a place in the file's text, for errors.
type Draft struct {
	*Table
	file   *File
	offset int

	edges     chunked.List[packedEdge]
	moves     map[string]graph.Move
	startCost decimal.Number
	// costErr is the first error in a cost.
	costErr error
	// isCut is set if a cost has more digits than fit.
	isCut bool

	// Invisible, Infinite and Lost count the edges that are left out.
	Invisible, Infinite, Lost int
	// described is used only by the methods that take [Attributes].
	described
}

// NewDraft begins the graph that stands at an offset.
func (f *File) NewDraft(offset int) *Draft {
	d := &Draft{Table: &Table{Start: graph.NoVertex}, file: f, offset: offset, moves: map[string]graph.Move{}}
	d.texts = new(texts)
	d.Details = d.texts
	return d
}

// Node returns the node of a name, which it adds if it is new.
func (d *Draft) Node(name string, offset int) (graph.Vertex, error) {
	if v, known := d.Names.Find(name); known {
		return v, nil
	}
	if d.file.nodes+d.Names.Len() >= MaxNodes {
		return 0, d.file.ErrorAt(offset, "the file has more than the limit of %d nodes", MaxNodes)
	}
	return d.Names.Add(name), nil
}

// MarkStart fails if another node is the start already.
func (d *Draft) MarkStart(v graph.Vertex, offset int) error {
	if d.Start != graph.NoVertex && d.Start != v {
		return d.file.ErrorAt(offset, "both %s and %s have start=true; keep one", scan.Quote(d.Names.Of(d.Start)), scan.Quote(d.Names.Of(v)))
	}
	d.Start = v
	return nil
}

// Move numbers the kinds of move in the order in which they come. "" stands for [PlainKind].
func (d *Draft) Move(kind string, offset int) (graph.Move, error) {
	kind = cmp.Or(kind, PlainKind)
	if len(d.Kinds) > 0 && d.Kinds[0] == kind { // Most files have only one kind, and need no map.
		return 0, nil
	}
	if move, known := d.moves[kind]; known {
		return move, nil
	}
	if len(d.Kinds) > math.MaxUint8 {
		return 0, d.file.ErrorAt(offset, "the edges have more than the limit of %d different kinds", math.MaxUint8+1)
	}
	d.moves[kind] = graph.Move(len(d.Kinds))
	d.Kinds = append(d.Kinds, kind)
	return d.moves[kind], nil
}

// AddEdge keeps an edge for [Draft.Finish].
func (d *Draft) AddEdge(e Edge, offset int) error {
	if d.file.edges+d.edgeCount() >= MaxEdges {
		return d.file.ErrorAt(offset, "the file has more than the limit of %d edges", MaxEdges)
	}
	d.edges.Append(packedEdge{e.From, e.To, d.codes.encode(e.Traits)})
	return nil
}

func (d *Draft) edgeCount() int { return int(d.edges.Len()) }

// Finish completes the table, and adds it to the file. Notes can still be made afterwards.
func (d *Draft) Finish() error {
	d.noteAttributes()
	f := d.file
	if d.Names.Len() == 0 {
		return f.ErrorAt(d.offset, "this graph has no nodes")
	}
	if len(f.tables) == maxGraphs {
		return f.ErrorAt(d.offset, "the file has more than the limit of %d graphs", maxGraphs)
	}
	f.costErr = cmp.Or(f.costErr, d.costErr)
	if d.costErr != nil && !f.Options.AllowBadCosts {
		return d.costErr
	}
	d.chooseDecimals()
	undirected := d.fillRows()
	loops, parallel := d.countDropped()
	if f.Options.CostsOnlyChoose && parallel == 0 {
		d.dropCosts()
	}
	d.noteEdges(undirected, loops, parallel)

	d.Line = f.lineAt(d.offset)
	f.nodes += d.Names.Len()
	f.edges += d.edgeCount()
	f.tables = append(f.tables, d.Table)
	return nil
}
