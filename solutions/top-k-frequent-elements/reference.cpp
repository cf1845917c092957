// Idea: a count is at most n, so put each value in the bucket of its count, and read from the top.
// Time O(n), space O(n).
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> count_of;
        vector<int> different;
        for (const int value : nums) {
            if (++count_of[value] == 1) {
                different.push_back(value);
            }
        }
        vector<vector<int>> with_count(nums.size() + 1);
        for (const int value : different) {
            with_count[count_of[value]].push_back(value);
        }
        vector<int> top;
        // No tie crosses the k-th place, so whole buckets add up to exactly k values.
        for (int count = ssize(nums); ssize(top) < k; --count) {
            top.insert(top.end(), with_count[count].begin(), with_count[count].end());
        }
        return top;
    }
};
