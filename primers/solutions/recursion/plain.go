// Idea: a pile that is too large ends as the piles of its two halves together.
// Time O(n), space O(log n) for the calls.

// What does a call promise? The number of piles that n books end as.
func countPiles(n int, limit int) int {
	if n <= limit { // Which inputs need no further call?
		return 1
	}
	left := countPiles(n/2, limit) // Which smaller inputs help?
	right := countPiles(n-n/2, limit)
	return left + right // How do their answers give this one?
}
