// Idea: keep the lowest last value for each length. They are sorted, and a value improves just one.
// Time O(n log n), space O(n).
class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> tails;
        for (const int value : nums) {
            const auto place = ranges::lower_bound(tails, value);
            if (place == tails.end()) {
                tails.push_back(value);
            } else {
                *place = value;
            }
        }
        return ssize(tails);
    }
};
