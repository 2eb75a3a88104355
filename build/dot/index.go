package dot

import "hash/maphash"

// A nodeList holds the nodes in file order, and finds them by name.
//
// The index is a hash table with linear probing. Unlike a map it keeps each hash, so it
// grows without reading the names again. With a map, the names took a fifth of BenchmarkRead.
type nodeList struct {
	chunked[node]
	slots []slot // a power of two of them, at most half in use
}

type node struct {
	name   string
	offset int32 // of its first mention
	set    int32 // of its attributes
}

type slot struct {
	hash       uint32
	numberPlus int32 // 1 + the node's number, or 0 if the slot is free
}

// The seed differs from run to run, so that no file can be made of names that collide.
var seed = maphash.MakeSeed()

func hashOf(name string) uint32 { return uint32(maphash.String(seed, name)) }

func (l *nodeList) find(name string) (number int32, found bool) {
	if l.slots == nil {
		return 0, false
	}
	hash := hashOf(name)
	mask := uint32(len(l.slots) - 1)
	for i := hash & mask; l.slots[i].numberPlus != 0; i = (i + 1) & mask {
		if s := l.slots[i]; s.hash == hash && l.at(s.numberPlus-1).name == name {
			return s.numberPlus - 1, true
		}
	}
	return 0, false
}

// add appends a node whose name is new, and returns its number.
func (l *nodeList) add(n node) int32 {
	l.append(n)
	if 2*int(l.length) > len(l.slots) {
		old := l.slots
		l.slots = make([]slot, max(2*len(old), 16))
		for _, s := range old {
			if s.numberPlus != 0 {
				l.insert(s)
			}
		}
	}
	l.insert(slot{hashOf(n.name), l.length})
	return l.length - 1
}

func (l *nodeList) insert(s slot) {
	mask := uint32(len(l.slots) - 1)
	i := s.hash & mask
	for l.slots[i].numberPlus != 0 {
		i = (i + 1) & mask
	}
	l.slots[i] = s
}

// reindex must be called after names were changed.
func (l *nodeList) reindex() {
	clear(l.slots)
	for number, n := range l.all() {
		l.insert(slot{hashOf(n.name), number + 1})
	}
}
