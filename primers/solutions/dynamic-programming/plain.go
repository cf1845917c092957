// Idea: solve each prefix of the books once, by trying every size of its last shelf.
// Time O(n k), space O(n).
func lowestBookcase(heights []int, k int) int {
	n := len(heights)
	// State: best[i] is the answer for the first i books.
	best := make([]int, n+1)
	best[0] = 0               // Base case.
	for i := 1; i <= n; i++ { // Order: smaller states first.
		best[i] = math.MaxInt
		cost := 0
		for last := 1; last <= min(k, i); last++ { // Every last choice.
			cost = max(cost, heights[i-last])
			best[i] = min(best[i], best[i-last]+cost) // Recurrence.
		}
	}
	return best[n] // Answer.
}
