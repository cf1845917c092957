# Idea: let a recursive call finish all later groups, and reverse the first group onto its result.
# Time O(n), space O(n / k) for the calls.
class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        after = head
        for _ in range(k):
            if not after:
                return head
            after = after.next
        done, node = self.reverseKGroup(after, k), head
        for _ in range(k):
            rest = node.next
            node.next = done
            done = node
            node = rest
        return done
