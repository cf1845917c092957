// Idea: keep a range that holds the first candidate that is enough, and halve it until one is left.
// Time O(log cans), space O(1).
func fewestRows(cans int) int {
	isEnough := func(rows int) bool { // The test: no, ..., no, yes, ..., yes.
		return rows*(rows+1)/2 >= cans
	}

	low, high := 1, cans // The range: it must hold the answer.
	for low < high {
		middle := low + (high-low)/2
		if isEnough(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}
