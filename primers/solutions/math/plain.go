// Idea: count each bell's minutes by a division, and subtract those in which both ring.
// Time O(log min(a, b)), space O(1).
func ringingMinutes(n int, a int, b int) int {
	// How large can a value get? This one may need 64 bits, which int has on a 64-bit machine.
	together := a / commonDivisor(a, b) * b
	// What is easy to count, and what has then been counted twice?
	return n/a + n/b - n/together
}

func commonDivisor(x, y int) int {
	for y != 0 {
		x, y = y, x%y
	}
	return x
}
