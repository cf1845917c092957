# Mistake: the digits are read as a number in both directions, in 64 bits as with a long.
class Solution:
    def isPalindrome(self, head: Optional[ListNode]) -> bool:
        forwards, backwards, power = 0, 0, 1
        while head:
            forwards = (forwards * 10 + head.val) % 2**64
            backwards = (backwards + head.val * power) % 2**64
            power = power * 10 % 2**64
            head = head.next
        return forwards == backwards
