# Idea: the calls return from the last node to the first, while a pointer moves the other way.
# Time O(n), space O(n) for the calls.
class Solution:
    def isPalindrome(self, head: Optional[ListNode]) -> bool:
        front = head

        # Whether `back` and all the nodes after it match their partners.
        def matches(back: Optional[ListNode]) -> bool:
            nonlocal front
            if back is None:
                return True
            if not matches(back.next) or front.val != back.val:
                return False
            front = front.next
            return True

        return matches(head)
