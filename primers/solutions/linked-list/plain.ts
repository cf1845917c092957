// Idea: stand on the node before the one in question, with a dummy node before the head.
// Time O(n), space O(1).
function dropNegatives(head: ListNode | null): ListNode | null {
    const dummy = new ListNode(0, head);
    let before = dummy;
    while (before.next !== null) {
        const node = before.next;
        // Must the list change here?
        if (node.val < 0) {
            before.next = node.next; // Change the link, and stay.
        } else {
            before = node; // Keep the node, and move on.
        }
    }
    return dummy.next;
}
