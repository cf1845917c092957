# Idea: merge the lists two at a time, so that each round halves their number.
# Time O(k + n log k) for k lists with n nodes in all, space O(1).
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        gap = 1
        while gap < len(lists):
            for i in range(0, len(lists) - gap, 2 * gap):
                lists[i] = self.merged(lists[i], lists[i + gap])
            gap *= 2
        return lists[0] if lists else None

    def merged(self, first: Optional[ListNode], second: Optional[ListNode]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        while first and second:
            if first.val <= second.val:
                tail.next = first
                first = first.next
            else:
                tail.next = second
                second = second.next
            tail = tail.next
        tail.next = first or second
        return dummy.next
