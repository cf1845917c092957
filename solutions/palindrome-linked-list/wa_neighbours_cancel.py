# Mistake: equal neighbours cancel on a stack, like brackets, even if they are not partners.
class Solution:
    def isPalindrome(self, head: Optional[ListNode]) -> bool:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        if len(values) % 2:
            del values[len(values) // 2]
        stack = []
        for value in values:
            if stack and stack[-1] == value:
                stack.pop()
            else:
                stack.append(value)
        return not stack
