// Idea: from the right, nines become zeros, and the first other digit takes the carry.
// Time O(n), space O(1) apart from the result.
class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        for (int i = ssize(digits) - 1; i >= 0; --i) {
            if (digits[i] < 9) {
                ++digits[i];
                return digits;
            }
            digits[i] = 0;
        }
        digits.insert(digits.begin(), 1);
        return digits;
    }
};
