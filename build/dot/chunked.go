package dot

import "iter"

// A chunked is a list that grows without moving its items. With slices in its place, the
// copies that append leaves behind double the memory that a large file takes.
type chunked[T any] struct {
	chunks [][]T
	length int32
}

const chunkSize = 1 << 14

func (c *chunked[T]) append(item T) {
	switch {
	case c.length == 0: // The first chunk grows as a slice does, so that small graphs stay small.
		c.chunks = [][]T{nil}
	case c.length%chunkSize == 0:
		c.chunks = append(c.chunks, make([]T, 0, chunkSize))
	}
	last := &c.chunks[len(c.chunks)-1]
	*last = append(*last, item)
	c.length++
}

func (c *chunked[T]) at(i int32) *T { return &c.chunks[i/chunkSize][i%chunkSize] }

func (c *chunked[T]) all() iter.Seq2[int32, *T] {
	return func(yield func(int32, *T) bool) {
		for i := range c.length {
			if !yield(i, c.at(i)) {
				return
			}
		}
	}
}
