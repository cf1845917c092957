// Idea: for each worker, search for an augmenting path: a chain of moves that ends at a free job.
// Time O(n (m + e)) for n workers with e skills in all, space O(m).
func mostJobs(m int, skills [][]int) int {
	owner := make([]int, m)
	for job := range owner {
		owner[job] = -1
	}
	seen := make([]bool, m)

	var augment func(worker int) bool
	augment = func(worker int) bool {
		for _, job := range skills[worker] { // Which pairs are allowed? Only this changes.
			if seen[job] {
				continue
			}
			seen[job] = true
			if owner[job] == -1 || augment(owner[job]) { // It is free, or its owner moves.
				owner[job] = worker
				return true
			}
		}
		return false
	}

	matched := 0
	for worker := range skills {
		clear(seen)
		if augment(worker) {
			matched++
		}
	}
	return matched
}
