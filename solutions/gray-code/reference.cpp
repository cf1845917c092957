// Idea: for each new bit, append the codes so far in reverse order, with that bit set.
// Time O(2^n), space O(1) besides the answer.
class Solution {
public:
    vector<int> grayCode(int n) {
        vector<int> codes{0};
        for (int bit = 0; bit < n; ++bit) {
            const int half = 1 << bit;
            for (int i = half - 1; i >= 0; --i) {
                codes.push_back(half + codes[i]);
            }
        }
        return codes;
    }
};
