// Idea: pass the tolls paid so far down, and the number of cheap leaves up.
// Time O(n), space O(h) for height h.
func cheapLeaves(root *TreeNode, budget int) int {
	var visit func(node *TreeNode, spent int) int
	visit = func(node *TreeNode, spent int) int {
		if node == nil { // What is the answer for an empty tree?
			return 0
		}
		spent += node.Val // What goes down?
		left := visit(node.Left, spent)
		right := visit(node.Right, spent)
		isLeaf := node.Left == nil && node.Right == nil
		own := 0
		if isLeaf && spent <= budget {
			own = 1
		}
		return left + right + own // What comes up?
	}
	return visit(root, 0)
}
