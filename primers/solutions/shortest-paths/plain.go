// Idea: Dijkstra's algorithm. The cheapest node in the heap is final, so go on from there.
// Time O((n + m) log(n + m)) for m buses, space O(n + m).
func cheapestTrip(n int, fare int, buses [][]int) int {
	type edge struct{ next, weight int }
	edgesFrom := make([][]edge, n) // What are the edges and their weights?
	for stop := 1; stop < n; stop++ {
		edgesFrom[stop-1] = append(edgesFrom[stop-1], edge{stop, fare})
		edgesFrom[stop] = append(edgesFrom[stop], edge{stop - 1, fare})
	}
	for _, bus := range buses {
		a, b, price := bus[0], bus[1], bus[2]
		edgesFrom[a] = append(edgesFrom[a], edge{b, price})
	}

	best := make([]int, n)
	for node := range best {
		best[node] = math.MaxInt
	}
	type offer struct{ cost, node int }
	minHeap := &Heap[offer]{less: func(a, b offer) bool { return a.cost < b.cost }}
	best[0] = 0 // Where does the search start?
	heap.Push(minHeap, offer{0, 0})
	for minHeap.Len() > 0 {
		top := heap.Pop(minHeap).(offer)
		cost, node := top.cost, top.node
		if cost > best[node] { // This pair is out of date.
			continue
		}
		for _, e := range edgesFrom[node] {
			if cost+e.weight < best[e.next] {
				best[e.next] = cost + e.weight
				heap.Push(minHeap, offer{best[e.next], e.next})
			}
		}
	}
	return best[n-1] // Which distances are wanted?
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
