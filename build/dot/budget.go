package dot

import (
	"github.com/jumpgraph/jumpgraph/build/internal/draft"
)

// A budget is the work that a file has left. A few words can multiply, as in {a b c} -> {d e f}.
type budget struct{ edges, mentions, sharedBytes int }

const (
	maxEdges    = draft.MaxEdges
	maxMentions = 200_000_000
	// maxChain bounds a -> b -> c -> …, all of which is held until its attributes are known.
	maxChain = 1_000_000
	// maxSharedBytes bounds the long attributes that many nodes or edges share, since they are read again for each.
	maxSharedBytes = 256 << 20
)

func newBudget() *budget { return &budget{maxEdges, maxMentions, maxSharedBytes} }

// share counts one more mention of a node, alone or in an edge, that may bring attributes of this many bytes.
func (p *parser) share(bytes int) {
	const short = 1000
	p.budget.sharedBytes -= max(bytes-short, 0)
	if p.budget.sharedBytes < 0 {
		p.fail(p.next.start, "the long attributes that nodes and edges share add up to more than the limit of %d MiB", maxSharedBytes>>20)
	}
}
