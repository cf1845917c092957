// Idea: sort the indices by position; the closest two houses are then neighbours.
// Time O(n log n), space O(n).
func closestHouses(positions []int) []int {
	order := make([]int, len(positions))
	for i := range order {
		order[i] = i
	}
	// Which key brings the right items together?
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(positions[i], positions[j]) })

	best := []int{order[0], order[1]}
	for place := 1; place < len(order); place++ {
		previous, current := order[place-1], order[place]
		gap := positions[current] - positions[previous] // What do two neighbours tell you?
		if gap < positions[best[1]]-positions[best[0]] {
			best = []int{previous, current}
		}
	}
	return best
}
