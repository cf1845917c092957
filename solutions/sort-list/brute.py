# Idea: sort the values in an array, and write them back into the nodes.
# Time O(n log n), space O(n).
class Solution:
    def sortList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        values, node = [], head
        while node:
            values.append(node.val)
            node = node.next
        node = head
        for value in sorted(values):
            node.val = value
            node = node.next
        return head
