# Mistake: the heap holds (value, node), so two equal values make it compare nodes.
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        heads = [(head.val, head) for head in lists if head]
        heapify(heads)
        before = tail = ListNode()
        while heads:
            _, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, node.next))
        return before.next
