// Idea: store the total before each index; a range's total is the difference of two of those.
// Time O(n + q) for q queries, space O(n) besides the answer.
func rangeTotals(nums []int, queries [][]int) []int64 {
	prefix := make([]int64, len(nums)+1) // What is true of no values at all?
	for i, value := range nums {
		prefix[i+1] = prefix[i] + int64(value) // How does one more value change it?
	}
	var totals []int64
	for _, query := range queries {
		first, last := query[0], query[1]
		totals = append(totals, prefix[last+1]-prefix[first]) // How does it give an answer?
	}
	return totals
}
