// Idea: stand on the node before the one in question, with a dummy node before the head.
// Time O(n), space O(1).
func dropNegatives(head *ListNode) *ListNode {
	dummy := &ListNode{Next: head}
	before := dummy
	for before.Next != nil {
		node := before.Next
		if node.Val < 0 { // Must the list change here?
			before.Next = node.Next // Change the link, and stay.
		} else {
			before = node // Keep the node, and move on.
		}
	}
	return dummy.Next
}
