// Idea: hold each set of days in the bits of one integer, and combine whole sets at once.
// Time O(n) for n listed days, space O(1) besides the answer.
func daysAlone(duties [][]int) []int {
	var anyone, several uint64
	for _, days := range duties {
		var mask uint64
		for _, day := range days {
			mask |= 1 << day // Build a set: one bit for each item.
		}
		several |= anyone & mask // Combine sets. This part depends on the problem.
		anyone |= mask
	}
	alone := anyone &^ several // Go writes "and not" as &^.
	var answer []int
	for day := 0; day < 40; day++ {
		if alone&(1<<day) != 0 { // Read a set: test each bit.
			answer = append(answer, day)
		}
	}
	return answer
}
