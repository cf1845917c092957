// Idea: look at the two ends; one of them can be settled with all its partners, and dropped.
// Time O(n), space O(1).
class Solution {
public:
    int countPairs(vector<int>& prices, int budget) {
        int answer = 0;
        int left = 0;
        int right = ssize(prices) - 1;
        while (left < right) {
            if (prices[left] + prices[right] <= budget) {  // Which end can be settled?
                answer += right - left;                    // What does it add to the answer?
                ++left;
            } else {
                --right;
            }
        }
        return answer;
    }
};
