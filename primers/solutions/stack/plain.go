// Idea: keep the steps that still stand on a stack; a new step can only cancel the top one.
// Time O(n), space O(n).
func shortenRoute(route string) string {
	opposite := map[rune]rune{'N': 'S', 'S': 'N', 'E': 'W', 'W': 'E'}
	var pending []rune // What is still waiting? The top is at the end.
	for _, item := range route {
		// Does this item settle the top one?
		if len(pending) > 0 && pending[len(pending)-1] == opposite[item] {
			pending = pending[:len(pending)-1]
		} else {
			pending = append(pending, item)
		}
	}
	return string(pending) // What do the items that are left mean?
}
