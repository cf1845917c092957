# Mistake: every head goes into the heap, even the null head of an empty list.
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        heads = []
        for index, head in enumerate(lists):
            heappush(heads, (head.val, index, head))

        dummy = tail = ListNode()
        while heads:
            _, index, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, index, node.next))
        return dummy.next
