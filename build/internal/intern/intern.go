// Package intern numbers texts, such as the names in a file or the states of a rule file.
package intern

import (
	"hash/maphash"
	"strings"
)

// A Table numbers texts from 0, in the order in which they first come. The zero value is an empty table.
//
// It is a hash table with linear probing. Unlike a map it keeps each hash, so it grows without reading the
// texts again, and it has no pointers for the collector to follow.
// With a map, the collector took a fifth of the time on a large maze.
type Table struct {
	// chunks have the texts, one after another. Unlike one long text, they grow without being copied.
	chunks []*strings.Builder
	ends   []end
	slots  []slot // a power of two of them, at most half in use
}

type end struct{ chunk, offset int32 }

type slot struct {
	hash       uint32
	numberPlus int32 // 1 + the text's number, or 0 if the slot is free
}

// The seed differs from run to run, so that no file can be made of texts that collide.
var seed = maphash.MakeSeed()

func hashOf(text string) uint32 { return uint32(maphash.String(seed, text)) }

// Len returns the number of texts.
func (t *Table) Len() int { return len(t.ends) }

// Text returns the one that has a number.
func (t *Table) Text(number int32) string {
	e, start := t.ends[number], int32(0)
	if number > 0 && t.ends[number-1].chunk == e.chunk {
		start = t.ends[number-1].offset
	}
	return t.chunks[e.chunk].String()[start:e.offset]
}

// Find returns the number of a text, if it has one.
func (t *Table) Find(text string) (number int32, found bool) {
	if t.slots == nil {
		return 0, false
	}
	s := t.slotFor(text, hashOf(text))
	return s.numberPlus - 1, s.numberPlus != 0
}

// Number returns the number of a text, which it adds if it is new.
func (t *Table) Number(text string) int32 {
	if 2*t.Len() >= len(t.slots) {
		t.grow()
	}
	hash := hashOf(text)
	s := t.slotFor(text, hash)
	if s.numberPlus == 0 {
		t.store(text)
		*s = slot{hash, int32(t.Len())}
	}
	return s.numberPlus - 1
}

func (t *Table) store(text string) {
	const chunkSize = 1 << 16
	last := len(t.chunks) - 1
	if last < 0 || t.chunks[last].Len()+len(text) > chunkSize {
		t.chunks = append(t.chunks, new(strings.Builder))
		last++
	}
	chunk := t.chunks[last]
	if last > 0 && chunk.Cap() == 0 { // The first chunk grows bit by bit, so that small tables stay small.
		chunk.Grow(chunkSize)
	}
	chunk.WriteString(text)
	t.ends = append(t.ends, end{int32(last), int32(chunk.Len())})
}

// slotFor returns the slot that has a text, or else the free one in which it belongs.
func (t *Table) slotFor(text string, hash uint32) *slot {
	mask := uint32(len(t.slots) - 1)
	for i := hash & mask; ; i = (i + 1) & mask {
		if s := &t.slots[i]; s.numberPlus == 0 || s.hash == hash && t.Text(s.numberPlus-1) == text {
			return s
		}
	}
}

func (t *Table) grow() {
	old := t.slots
	t.slots = make([]slot, max(2*len(old), 16))
	t.ends = append(make([]end, 0, len(t.slots)/2), t.ends...)
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.numberPlus == 0 {
			continue
		}
		i := s.hash & mask
		for t.slots[i].numberPlus != 0 {
			i = (i + 1) & mask
		}
		t.slots[i] = s
	}
}
