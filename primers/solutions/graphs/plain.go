// Idea: list each node's neighbours, and search from the start, entering each node only once.
// Time O(n + m) for m roads, space O(n + m).
func reachableTowns(n int, roads [][]int, start int) []int {
	neighbours := make([][]int, n)
	for _, road := range roads { // What are the edges?
		a, b := road[0], road[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a) // Leave this out if they are directed.
	}
	seen := make([]bool, n)

	var visit func(node int)
	visit = func(node int) {
		seen[node] = true // Mark first. Any other work on the node goes here.
		for _, next := range neighbours[node] {
			if !seen[next] {
				visit(next)
			}
		}
	}
	visit(start) // Where does the search start?

	var towns []int
	for node := range seen {
		if seen[node] {
			towns = append(towns, node)
		}
	}
	return towns
}
