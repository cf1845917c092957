# Idea: turn both lists into Python's unbounded integers, add those, and write out the digits.
# Time O((m + n)^2), space O(m + n).
class Solution:
    def addTwoNumbers(self, l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
        def number(node: Optional[ListNode]) -> int:
            return node.val + 10 * number(node.next) if node else 0

        head = None
        for digit in str(number(l1) + number(l2)):
            head = ListNode(int(digit), head)
        return head
