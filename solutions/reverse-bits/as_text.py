# Idea: write all 32 digits out, and read them backwards.
# Time O(1), space O(1).
class Solution:
    def reverseBits(self, n: int) -> int:
        return int(f"{n:032b}"[::-1], 2)
