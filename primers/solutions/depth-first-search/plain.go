// Idea: mark each node on entering it, and then visit all its neighbours.
// Time O(n + m) for m doors, space O(n + m).
func reachable(n int, doors [][]int) []int {
	neighbours := make([][]int, n)
	for _, door := range doors {
		a, b := door[0], door[1]
		neighbours[a] = append(neighbours[a], b)
	}
	seen := make([]bool, n)
	var found []int

	var visit func(node int)
	visit = func(node int) {
		if seen[node] {
			return
		}
		seen[node] = true                            // Mark it before going on.
		found = append(found, node)                  // What is done at a node?
		for _, neighbour := range neighbours[node] { // What is a neighbour?
			visit(neighbour)
		}
	}
	visit(0)
	return found
}
