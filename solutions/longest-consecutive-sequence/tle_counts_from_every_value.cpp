// Mistake: it counts upwards from every value, not only from the start of a run.
class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        const unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (const int start : nums) {
            int length = 1;
            while (present.contains(start + length)) {
                ++length;
            }
            longest = max(longest, length);
        }
        return longest;
    }
};
