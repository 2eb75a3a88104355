package analyze

import (
	"math/bits"

	"github.com/jumpgraph/jumpgraph/graph"
)

// A radixHeap gives its vertices back by least key. No key may be less than the last one that was
// taken, which holds in Dijkstra's algorithm. It is from Ahuja, Mehlhorn, Orlin and Tarjan (1990).
// In BenchmarkRoads it makes the search almost twice as fast as a [priorityQueue] does.
//
// Keys are read as digits in base 64. An entry's level is the highest place at which its
// key differs from base, and its bucket on that level is its digit in that place.
type radixHeap struct {
	buckets [levels][radix][]keyed
	inUse   [levels]uint64 // a bit for each bucket that has entries
	base    Total          // no key is less
	size    int
}

const (
	bitsPerDigit = 6
	radix        = 1 << bitsPerDigit
	levels       = 64/bitsPerDigit + 1
)

type keyed struct {
	v   graph.Vertex
	key Total
}

func (h *radixHeap) add(v graph.Vertex, key Total) {
	h.file(keyed{v, key})
	h.size++
}

func (h *radixHeap) file(entry keyed) {
	highestBit := uint(bits.Len64(uint64(entry.key^h.base)|1) - 1)
	level := highestBit / bitsPerDigit
	digit := (entry.key >> (level * bitsPerDigit)) % radix
	h.buckets[level][digit] = append(h.buckets[level][digit], entry)
	h.inUse[level] |= 1 << digit
}

// take uses that on level 0, all entries of a bucket have the same key.
func (h *radixHeap) take() (graph.Vertex, Total) {
	if h.inUse[0] == 0 {
		h.refill()
	}
	digit := bits.TrailingZeros64(h.inUse[0])
	bucket := h.buckets[0][digit]
	last := len(bucket) - 1
	h.buckets[0][digit] = bucket[:last]
	if last == 0 {
		h.inUse[0] &^= 1 << digit
	}
	h.size--
	return bucket[last].v, bucket[last].key
}

// refill makes the least key the base. That key is in the first bucket that has any, whose
// entries then all belong on lower levels. So no entry is moved more often than there are levels.
func (h *radixHeap) refill() {
	level := 1
	for h.inUse[level] == 0 {
		level++
	}
	digit := bits.TrailingZeros64(h.inUse[level])
	entries := h.buckets[level][digit]
	h.buckets[level][digit] = entries[:0]
	h.inUse[level] &^= 1 << digit
	h.base = unreachable
	for _, entry := range entries {
		h.base = min(h.base, entry.key)
	}
	for _, entry := range entries {
		h.file(entry)
	}
}
