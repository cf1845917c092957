# Idea: the next node is the smallest of the lists' heads, so keep the heads in a min-heap.
# Time O(k + n log k) for k lists with n nodes in all, space O(k).
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        heads = []
        for index, head in enumerate(lists):
            if head:
                # The index settles ties, since nodes cannot be compared.
                heappush(heads, (head.val, index, head))

        dummy = tail = ListNode()
        while heads:
            _, index, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, index, node.next))
        return dummy.next
