package play

// A bucketQueue gives out nodes by their rank, lowest first, and among equals the latest.
// It takes constant time where a heap would not, since ranks are small whole numbers.
type bucketQueue struct {
	buckets [][]nodeID
	lowest  int32 // no bucket below it holds anything
}

func (q *bucketQueue) push(id nodeID, rank int32) {
	for len(q.buckets) <= int(rank) {
		q.buckets = append(q.buckets, nil)
	}
	q.buckets[rank] = append(q.buckets[rank], id)
	q.lowest = min(q.lowest, rank)
}

func (q *bucketQueue) pop() (id nodeID, rank int32, ok bool) {
	for ; int(q.lowest) < len(q.buckets); q.lowest++ {
		if bucket := q.buckets[q.lowest]; len(bucket) > 0 {
			q.buckets[q.lowest] = bucket[:len(bucket)-1]
			return bucket[len(bucket)-1], q.lowest, true
		}
	}
	return 0, 0, false
}
