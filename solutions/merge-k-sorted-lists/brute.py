# Idea: look at the heads of all the lists, take the smallest, and repeat.
# Time O(k + nk) for k lists with n nodes in all, space O(k).
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        heads = [head for head in lists if head]
        dummy = tail = ListNode()
        while heads:
            best = 0
            for index in range(1, len(heads)):
                if heads[index].val < heads[best].val:
                    best = index
            tail.next = heads[best]
            tail = tail.next
            if tail.next:
                heads[best] = tail.next
            else:
                del heads[best]
        return dummy.next
