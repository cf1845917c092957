// Idea: stand on the node before the one in question, with a dummy node before the head.
// Time O(n), space O(1).
impl Solution {
    pub fn drop_negatives(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut dummy = ListNode { val: 0, next: head };
        let mut before = &mut dummy;
        // A node has one owner: take moves it out of its link, and insert puts it back.
        while let Some(node) = before.next.take() {
            // Must the list change here?
            if node.val < 0 {
                before.next = node.next; // Change the link, and stay.
            } else {
                before = before.next.insert(node); // Keep the node, and move on.
            }
        }
        dummy.next
    }
}
