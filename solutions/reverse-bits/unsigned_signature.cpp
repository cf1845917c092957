// Idea: swap halves, then the halves of each half, and so on down to single bits.
// It has the older signature, which must be accepted too.
// Time O(1), space O(1).
class Solution {
public:
    uint32_t reverseBits(uint32_t n) {
        n = (n >> 16) | (n << 16);
        n = ((n >> 8) & 0x00FF00FF) | ((n & 0x00FF00FF) << 8);
        n = ((n >> 4) & 0x0F0F0F0F) | ((n & 0x0F0F0F0F) << 4);
        n = ((n >> 2) & 0x33333333) | ((n & 0x33333333) << 2);
        return ((n >> 1) & 0x55555555) | ((n & 0x55555555) << 1);
    }
};
