// Idea: shift the bits out one by one. It has the older signature, which must be accepted too.
// Time O(log n), space O(1).
class Solution {
public:
    int hammingWeight(uint32_t n) {
        int ones = 0;
        for (; n != 0; n >>= 1) { ones += n & 1; }
        return ones;
    }
};
