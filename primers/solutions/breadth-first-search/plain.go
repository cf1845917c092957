// Idea: take the nodes from a queue, nearest first, so that the first route to each is shortest.
// Time O(n + m) for m flights, space O(n + m).
func fewestFlights(n int, flights [][]int) []int {
	neighbours := make([][]int, n)
	for _, flight := range flights {
		a, b := flight[0], flight[1]
		neighbours[a] = append(neighbours[a], b)
	}
	distance := make([]int, n)
	for node := range distance {
		distance[node] = -1
	}
	distance[0] = 0 // Where does the search start?
	waiting := []int{0}
	for len(waiting) > 0 {
		node := waiting[0]                      // With one goal, test for it here.
		waiting = waiting[1:]                   // This copies no items, so it takes O(1) time.
		for _, next := range neighbours[node] { // What is one step away?
			if distance[next] == -1 {
				distance[next] = distance[node] + 1 // Mark it as it enters the queue.
				waiting = append(waiting, next)
			}
		}
	}
	return distance
}
