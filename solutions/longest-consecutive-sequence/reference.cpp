// Idea: with the values in a hash set, count upwards only from those that start a run.
// Time O(n), since each value is counted in one run; space O(n).
class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        const unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (const int start : present) {
            if (present.contains(start - 1)) {
                continue;
            }
            int length = 1;
            while (present.contains(start + length)) {
                ++length;
            }
            longest = max(longest, length);
        }
        return longest;
    }
};
