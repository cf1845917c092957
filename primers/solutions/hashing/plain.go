// Idea: map each value to its latest index, so that one look-up replaces a search backwards.
// Time O(n) on average, space O(n).
func stepsBack(nums []int) []int {
	seen := map[int]int{}
	var answers []int
	for i := range nums {
		key := nums[i]                   // What makes two items the same?
		if latest, ok := seen[key]; ok { // Look up the past first.
			answers = append(answers, i-latest)
		} else {
			answers = append(answers, 0)
		}
		seen[key] = i // What will a later item need to know?
	}
	return answers
}
