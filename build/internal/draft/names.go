package draft

import (
	"hash/maphash"

	"github.com/jumpgraph/jumpgraph/build/internal/chunked"
	"github.com/jumpgraph/jumpgraph/graph"
)

// Names holds the names of the nodes in file order, and finds their numbers. The zero value is ready to use.
//
// The index is a hash table with linear probing. Unlike a map it keeps each hash, so it grows
// without reading the names again. With a map, the names took a fifth of package dot's BenchmarkRead.
type Names struct {
	list  chunked.List[string]
	slots []slot // a power of two of them, at most half in use
}

type slot struct {
	hash       uint32
	numberPlus int32 // 1 + the node's number, or 0 if the slot is free
}

// The seed differs from run to run, so that no file can be made of names that collide.
var seed = maphash.MakeSeed()

func hashOf(name string) uint32 { return uint32(maphash.String(seed, name)) }

// Len returns the number of nodes.
func (n *Names) Len() int { return int(n.list.Len()) }

// Of returns the name of a node.
func (n *Names) Of(v graph.Vertex) string { return *n.list.At(int32(v)) }

// Find returns the node that has a name.
func (n *Names) Find(name string) (v graph.Vertex, found bool) {
	if n.slots == nil {
		return 0, false
	}
	hash := hashOf(name)
	mask := uint32(len(n.slots) - 1)
	for i := hash & mask; n.slots[i].numberPlus != 0; i = (i + 1) & mask {
		if s := n.slots[i]; s.hash == hash && *n.list.At(s.numberPlus - 1) == name {
			return graph.Vertex(s.numberPlus - 1), true
		}
	}
	return 0, false
}

// Add appends a node whose name is new.
func (n *Names) Add(name string) graph.Vertex {
	n.list.Append(name)
	if 2*n.Len() > len(n.slots) {
		old := n.slots
		n.slots = make([]slot, max(2*len(old), 16))
		for _, s := range old {
			if s.numberPlus != 0 {
				n.insert(s)
			}
		}
	}
	n.insert(slot{hashOf(name), n.list.Len()})
	return graph.Vertex(n.Len() - 1)
}

func (n *Names) insert(s slot) {
	mask := uint32(len(n.slots) - 1)
	i := s.hash & mask
	for n.slots[i].numberPlus != 0 {
		i = (i + 1) & mask
	}
	n.slots[i] = s
}

// Replace changes every name.
func (n *Names) Replace(change func(string) string) {
	clear(n.slots)
	for number, name := range n.list.All() {
		*name = change(*name)
		n.insert(slot{hashOf(*name), number + 1})
	}
}
