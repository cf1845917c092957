// Idea: handle a job only when all that it waits for are handled, so that its start is known.
// Time O(n + m) for n jobs and m rules, space O(n + m).
func finishingDays(days []int, rules [][]int) []int {
	n := len(days)
	followers := make([][]int, n)
	unmet := make([]int, n)
	for _, rule := range rules { // What must come before what?
		a, b := rule[0], rule[1]
		followers[a] = append(followers[a], b)
		unmet[b]++
	}
	var ready []int
	for node := 0; node < n; node++ {
		if unmet[node] == 0 {
			ready = append(ready, node)
		}
	}
	finish := slices.Clone(days)
	taken := 0
	for len(ready) > 0 {
		node := ready[0]
		ready = ready[1:]
		taken++
		for _, next := range followers[node] {
			// What does a node pass on to its followers?
			finish[next] = max(finish[next], finish[node]+days[next])
			unmet[next]--
			if unmet[next] == 0 {
				ready = append(ready, next)
			}
		}
	}
	if taken < n { // What if there is a cycle?
		return nil
	}
	return finish
}
