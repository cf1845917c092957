// Idea: walk down one path, and remember the last node that was within the limit.
// Time O(h) for height h, space O(1).
func highestPrice(root *TreeNode, limit int) int {
	best := -1
	node := root
	for node != nil {
		if node.Val <= limit { // Which side can be ruled out?
			best = node.Val // What must be remembered?
			node = node.Right
		} else {
			node = node.Left
		}
	}
	return best
}
