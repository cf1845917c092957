// Idea: the longest climb is in the left half, in the right half, or across the cut.
// Time O(n log n), space O(log n).
func longestClimb(heights []int) int {
	return solve(heights, 0, len(heights))
}

func solve(heights []int, start, end int) int {
	if end-start == 1 { // What is small enough to answer at once?
		return 1
	}
	middle := (start + end) / 2           // Divide.
	left := solve(heights, start, middle) // Conquer.
	right := solve(heights, middle, end)
	across := crossing(heights, start, middle, end) // Combine.
	return max(left, right, across)
}

// What can neither half see? This part changes most from problem to problem.
func crossing(heights []int, start, middle, end int) int {
	first, last := middle-1, middle
	if heights[first] >= heights[last] {
		return 0
	}
	for first > start && heights[first-1] < heights[first] {
		first--
	}
	for last+1 < end && heights[last] < heights[last+1] {
		last++
	}
	return last - first + 1
}
