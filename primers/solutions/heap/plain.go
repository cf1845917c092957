// Idea: keep the times at which the tills become free in a min-heap, and always use the earliest.
// Time O((n + k) log k) for n customers and k tills, space O(k).
func closingTime(durations []int, tills int) int {
	minHeap := &Heap[int]{less: func(a, b int) bool { return a < b }}
	for till := 0; till < tills; till++ {
		heap.Push(minHeap, 0) // What are the first candidates?
	}
	closing := 0
	for _, duration := range durations {
		start := heap.Pop(minHeap).(int) // Take the best candidate.
		finish := start + duration       // Use it.
		closing = max(closing, finish)
		heap.Push(minHeap, finish) // Which new candidates does that give?
	}
	return closing
}

// Heap holds items of any type for container/heap. The smallest by less is on top, at items[0].
// Call heap.Push(h, item) and heap.Pop(h): the methods below do not keep the order by themselves.
type Heap[T any] struct {
	items []T
	less  func(a, b T) bool
}

func (h *Heap[T]) Len() int           { return len(h.items) }
func (h *Heap[T]) Less(i, j int) bool { return h.less(h.items[i], h.items[j]) }
func (h *Heap[T]) Swap(i, j int)      { h.items[i], h.items[j] = h.items[j], h.items[i] }
func (h *Heap[T]) Push(item any)      { h.items = append(h.items, item.(T)) }

func (h *Heap[T]) Pop() any {
	last := h.items[len(h.items)-1]
	h.items = h.items[:len(h.items)-1]
	return last
}
