# Idea: reverse the second half in place, and compare it with the first half.
# Time O(n), space O(1).
class Solution:
    def isPalindrome(self, head: Optional[ListNode]) -> bool:
        middle = fast = head
        while fast.next and fast.next.next:
            middle = middle.next
            fast = fast.next.next
        second_half = self.reverseList(middle.next)

        front, back = head, second_half
        while back and front.val == back.val:
            front, back = front.next, back.next
        # The caller gets the list back as it was.
        self.reverseList(second_half)
        return back is None

    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        done = None
        while head:
            rest = head.next
            head.next = done
            done = head
            head = rest
        return done
