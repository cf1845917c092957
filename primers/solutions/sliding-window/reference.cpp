// Idea: move the end on by one, then move the start on until the window is valid again.
// Time O(n), space O(1).
class Solution {
public:
    int longestStay(vector<int>& costs, int budget) {
        int total = 0;  // What must you know about the window?
        int start = 0;
        int longest = 0;
        for (int end = 0; end < ssize(costs); ++end) {
            total += costs[end];        // An item enters.
            while (total > budget) {    // Does the window break the rule?
                total -= costs[start];  // An item leaves.
                ++start;
            }
            longest = max(longest, end - start + 1);  // The window is valid: use it.
        }
        return longest;
    }
};
