// Idea: take bits off the low end of n and append them to the result, 32 times.
// Time O(1), space O(1).
class Solution {
public:
    int reverseBits(int n) {
        int result = 0;
        for (int round = 0; round < 32; ++round) {
            result = (result << 1) | (n & 1);
            n >>= 1;
        }
        return result;
    }
};
