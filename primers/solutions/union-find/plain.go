// Idea: keep each group as a tree, with what is known about the group stored at its root.
// Time nearly O(n + m) for m pairs, space O(n) besides the answer.
func teamSizes(n int, pairs [][]int) []int {
	parent, size := make([]int, n), make([]int, n)
	for node := range parent {
		parent[node], size[node] = node, 1
	}

	var rootOf func(node int) int
	rootOf = func(node int) int {
		if parent[node] != node {
			parent[node] = rootOf(parent[node]) // Compress the path.
		}
		return parent[node]
	}

	var answers []int
	for _, pair := range pairs {
		first, second := rootOf(pair[0]), rootOf(pair[1])
		if first != second {
			if size[first] > size[second] { // The smaller tree goes below.
				first, second = second, first
			}
			parent[first] = second
			size[second] += size[first] // What must be known about a group?
		}
		answers = append(answers, size[second]) // What is asked after each pair?
	}
	return answers
}
