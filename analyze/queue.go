package analyze

// A priorityQueue is a binary heap that gives its items back least first. container/heap
// would put each item in an interface, which allocates.
type priorityQueue[T any] struct {
	items []T // no item is less than its parent, which is at (index-1)/2
	less  func(a, b T) bool
}

func (q *priorityQueue[T]) add(item T) {
	q.items = append(q.items, item)
	i := len(q.items) - 1
	for ; i > 0 && q.less(item, q.items[(i-1)/2]); i = (i - 1) / 2 {
		q.items[i] = q.items[(i-1)/2]
	}
	q.items[i] = item
}

// take moves the last item down from the top, until it is in order.
func (q *priorityQueue[T]) take() T {
	least := q.items[0]
	end := len(q.items) - 1
	last := q.items[end]
	i := 0
	for child := 1; child < end; child = 2*i + 1 {
		if child+1 < end && q.less(q.items[child+1], q.items[child]) {
			child++
		}
		if !q.less(q.items[child], last) {
			break
		}
		q.items[i] = q.items[child]
		i = child
	}
	q.items[i] = last
	q.items = q.items[:end]
	return least
}
