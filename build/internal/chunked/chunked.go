// Package chunked has a list for the millions of nodes and edges that a file can contain.
package chunked

import "iter"

// A List grows without moving its items. With slices in its place, the copies that append
// leaves behind double the memory that a large file takes. The zero value is an empty list.
type List[T any] struct {
	chunks [][]T
	length int32
}

const chunkSize = 1 << 14

// Append adds an item at the end.
func (l *List[T]) Append(item T) {
	switch {
	case l.length == 0: // The first chunk grows as a slice does, so that small graphs stay small.
		l.chunks = [][]T{nil}
	case l.length%chunkSize == 0:
		l.chunks = append(l.chunks, make([]T, 0, chunkSize))
	}
	last := &l.chunks[len(l.chunks)-1]
	*last = append(*last, item)
	l.length++
}

// Len returns the number of items.
func (l *List[T]) Len() int32 { return l.length }

// At returns item i, counted from 0.
func (l *List[T]) At(i int32) *T { return &l.chunks[i/chunkSize][i%chunkSize] }

// All returns the items with their indexes.
func (l *List[T]) All() iter.Seq2[int32, *T] {
	return func(yield func(int32, *T) bool) {
		for c, chunk := range l.chunks {
			for i := range chunk {
				if !yield(int32(c*chunkSize+i), &chunk[i]) {
					return
				}
			}
		}
	}
}
