# Mistake: a round of pairs loses the last list when their number is odd.
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        def merged(first: Optional[ListNode], second: Optional[ListNode]) -> Optional[ListNode]:
            before = tail = ListNode()
            while first and second:
                if first.val > second.val:
                    first, second = second, first
                tail.next = first
                tail, first = first, first.next
            tail.next = first or second
            return before.next

        while len(lists) > 1:
            lists = [merged(lists[i], lists[i + 1]) for i in range(0, len(lists) - 1, 2)]
        return lists[0] if lists else None
