// Idea: count through all the colourings as numbers in base `colours`, and test each on the edges.
// Time O(m * colours^n) for m edges, space O(n).
class Solution {
public:
    vector<int> colourGraph(int n, vector<vector<int>>& edges, int colours) {
        vector<int> digits(n, 0);
        const auto clashes = [&](const vector<int>& edge) {
            return digits[edge[0]] == digits[edge[1]];
        };
        while (ranges::any_of(edges, clashes)) {
            int place = 0;
            while (place < n && ++digits[place] == colours) {
                digits[place++] = 0;
            }
            if (place == n) {
                return {};
            }
        }
        return digits;
    }
};
