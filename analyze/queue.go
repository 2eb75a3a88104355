package analyze

import "container/heap"

// A priorityQueue is a binary heap that gives its items back least first.
// Use add and take. The exported methods serve container/heap.
type priorityQueue[T any] struct {
	items []T
	less  func(a, b T) bool
}

func (q *priorityQueue[T]) add(item T) { heap.Push(q, item) }
func (q *priorityQueue[T]) take() T    { return heap.Pop(q).(T) }

func (q *priorityQueue[T]) Len() int           { return len(q.items) }
func (q *priorityQueue[T]) Less(i, j int) bool { return q.less(q.items[i], q.items[j]) }
func (q *priorityQueue[T]) Swap(i, j int)      { q.items[i], q.items[j] = q.items[j], q.items[i] }
func (q *priorityQueue[T]) Push(item any)      { q.items = append(q.items, item.(T)) }

func (q *priorityQueue[T]) Pop() any {
	last := q.items[len(q.items)-1]
	q.items = q.items[:len(q.items)-1]
	return last
}
