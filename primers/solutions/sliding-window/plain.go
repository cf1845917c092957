// Idea: move the end on by one, then move the start on until the window is valid again.
// Time O(n), space O(1).
func longestStay(costs []int, budget int) int {
	total := 0 // What must you know about the window?
	start, longest := 0, 0
	for end := range costs {
		total += costs[end]  // An item enters.
		for total > budget { // Does the window break the rule?
			total -= costs[start] // An item leaves.
			start++
		}
		longest = max(longest, end-start+1) // The window is valid: use it.
	}
	return longest
}
