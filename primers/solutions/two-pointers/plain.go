// Idea: look at the two ends; one of them can be settled with all its partners, and dropped.
// Time O(n), space O(1).
func countPairs(prices []int, budget int) int {
	answer := 0
	left, right := 0, len(prices)-1
	for left < right {
		if prices[left]+prices[right] <= budget { // Which end can be settled?
			answer += right - left // What does it add to the answer?
			left++
		} else {
			right--
		}
	}
	return answer
}
