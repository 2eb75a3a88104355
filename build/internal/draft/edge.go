package draft

import (
	"iter"
	"math"

	"github.com/jumpgraph/jumpgraph/build/internal/chunked"
	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
	"github.com/jumpgraph/jumpgraph/graph"
)

// An Edge is as the file gives it.
type Edge struct {
	From, To graph.Vertex
	Traits
}

// Traits are all that a file says about an edge beside its ends.
type Traits struct {
	Cost decimal.Number
	// Label is what [Details.EdgeLabel] will get, or 0 if the edge has no label.
	Label    int32
	Move     graph.Move
	BothWays bool
}

// A code stands for some traits in 4 bytes. The only trait of most edges in large files is a small
// whole cost, and then the code is that cost. Any other is negative, and ^code is an index into a codebook.
type code int32

type codebook struct{ chunked.List[Traits] }

func (b *codebook) encode(t Traits) code {
	cost, _ := t.Cost.Units(0)
	if 0 <= cost && cost <= math.MaxInt32 && t == (Traits{Cost: decimal.Whole(cost)}) {
		return code(cost)
	}
	if b.Len() == 0 || *b.At(b.Len() - 1) != t {
		b.Append(t)
	}
	return ^code(b.Len() - 1)
}

func (b *codebook) decode(c code) Traits {
	if c >= 0 {
		return Traits{Cost: decimal.Whole(int64(c))}
	}
	return *b.At(int32(^c))
}

func (b *codebook) goesBothWays(c code) bool { return c < 0 && b.At(int32(^c)).BothWays }

// places returns the most decimal places of any cost.
func (b *codebook) places() (most int) {
	for _, t := range b.All() {
		most = max(most, t.Cost.Places())
	}
	return most
}

// A packedEdge takes 12 bytes, and an [Edge] takes 32.
type packedEdge struct {
	from, to graph.Vertex
	code     code
}

// Edges returns those that were added.
func (d *Draft) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for _, e := range d.edges.All() {
			if !yield(Edge{e.from, e.to, d.codes.decode(e.code)}) {
				return
			}
		}
	}
}
