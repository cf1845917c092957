// Mistake: each subarray is added up from its start, which takes cubic time.
class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        int count = 0;
        for (int start = 0; start < ssize(nums); ++start) {
            for (int stop = start + 1; stop <= ssize(nums); ++stop) {
                if (accumulate(nums.begin() + start, nums.begin() + stop, 0) == k) {
                    ++count;
                }
            }
        }
        return count;
    }
};
