// Idea: keep the indices of the values that no later one has matched. The oldest is the maximum.
// Time O(n), space O(k) apart from the answer.
class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        deque<int> candidates;
        vector<int> maxima;
        for (int end = 0; end < ssize(nums); ++end) {
            const int value = nums[end];
            while (!candidates.empty() && nums[candidates.back()] <= value) {
                candidates.pop_back();
            }
            candidates.push_back(end);
            if (candidates.front() == end - k) {
                candidates.pop_front();
            }
            if (end >= k - 1) {
                maxima.push_back(nums[candidates.front()]);
            }
        }
        return maxima;
    }
};
