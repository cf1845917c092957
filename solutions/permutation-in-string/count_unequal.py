# Idea: as the window slides, keep the number of letters whose count differs from that in s1.
# Time O(m + n) for any alphabet, space O(d) for d different letters.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        needed = Counter(s1)
        unequal = len(needed)

        def change(letter: str, amount: int) -> None:
            nonlocal unequal
            if needed[letter] == 0:
                unequal += 1
            needed[letter] += amount
            if needed[letter] == 0:
                unequal -= 1

        length = len(s1)
        for end in range(len(s2)):
            change(s2[end], -1)
            if end >= length:
                change(s2[end - length], 1)
            if unequal == 0:
                return True
        return False
