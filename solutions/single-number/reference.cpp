// Idea: take the exclusive or of all the values. Each pair cancels, and the single value remains.
// Time O(n), space O(1).
class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int single = 0;
        for (const int value : nums) {
            single ^= value;
        }
        return single;
    }
};
