# Idea: the next node is the smallest of the lists' heads, so keep the heads in a min-heap.
# Time O(k + n log k) for k lists with n nodes in all, space O(k).
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        # The index settles ties, since nodes cannot be compared.
        heads = [(head.val, index, head) for index, head in enumerate(lists) if head]
        heapify(heads)
        before = tail = ListNode()
        while heads:
            _, index, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, index, node.next))
        return before.next
