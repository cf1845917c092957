// Idea: the indices that need equally many jumps form a block, whose farthest reach ends the next.
// Time O(n), space O(1).
class Solution {
public:
    int jump(vector<int>& nums) {
        int jumps = 0;
        int end = 0;
        int farthest = 0;
        // No jump starts from the last index.
        for (int i = 0; i < ssize(nums) - 1; ++i) {
            farthest = max(farthest, i + nums[i]);
            if (i == end) {
                ++jumps;
                end = farthest;
            }
        }
        return jumps;
    }
};
