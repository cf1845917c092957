# Idea: swap the halves, then the halves of each half, and so on down to single bits.
# Time O(1), space O(1).
class Solution:
    def reverseBits(self, n: int) -> int:
        masks = {16: 0x0000FFFF, 8: 0x00FF00FF, 4: 0x0F0F0F0F, 2: 0x33333333, 1: 0x55555555}
        for width, mask in masks.items():
            n = ((n & mask) << width) | ((n >> width) & mask)
        return n
