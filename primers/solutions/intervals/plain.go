// Idea: in order of start, a shift is covered if an earlier one reaches as far as its end.
// Time O(n log n), space O(log n) for the sort.
func countCovered(shifts [][]int) int {
	// Which order? By start, and the longer first at a tie.
	slices.SortFunc(shifts, func(a, b []int) int {
		if a[0] != b[0] {
			return cmp.Compare(a[0], b[0])
		}
		return cmp.Compare(b[1], a[1])
	})
	reach := -1 // What must be remembered of the earlier intervals?
	covered := 0
	for _, shift := range shifts {
		end := shift[1]
		if end <= reach { // What does this interval add to the answer?
			covered++
		}
		reach = max(reach, end)
	}
	return covered
}
