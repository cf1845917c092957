// Idea: solve each prefix of the books once, by trying every size of its last shelf.
// Time O(n k), space O(n).
class Solution {
public:
    int lowestBookcase(vector<int>& heights, int k) {
        const int n = ssize(heights);
        // State: best[i] is the answer for the first i books.
        vector<int> best(n + 1, INT_MAX);
        best[0] = 0;                    // Base case.
        for (int i = 1; i <= n; ++i) {  // Order: smaller states first.
            int cost = 0;
            for (int last = 1; last <= min(k, i); ++last) {  // Every last choice.
                cost = max(cost, heights[i - last]);
                best[i] = min(best[i], best[i - last] + cost);  // Recurrence.
            }
        }
        return best[n];  // Answer.
    }
};
