// Idea: add one seat at a time, drop a start that cannot be finished, and undo each choice.
// Time O(n) for each call, space O(k) besides the answer.
func seatsApart(n int, k int) [][]int {
	var answers [][]int
	var path []int

	var search func(start int)
	search = func(start int) {
		if len(path) == k { // Is it complete? Record a copy.
			answers = append(answers, slices.Clone(path))
			return
		}
		if start+2*(k-len(path))-1 > n { // Is it hopeless? Prune.
			return
		}
		for seat := start; seat < n; seat++ { // What may come next?
			path = append(path, seat) // Choose.
			search(seat + 2)          // Explore.
			path = path[:len(path)-1] // Undo.
		}
	}
	search(0)
	return answers
}
