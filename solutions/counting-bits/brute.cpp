// Idea: count each number's bits on its own.
// Time O(n log n), space O(1) besides the result.
class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int i = 0; i <= n; ++i) { for (int rest = i; rest > 0; rest /= 2) { ones[i] += rest % 2; } }
        return ones;
    }
};
