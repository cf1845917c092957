// Idea: for two prefixes, keep equal last letters, or else delete, insert or replace at the end.
// Time O(m n), space O(m n).
class Solution {
public:
    int minDistance(const string& word1, const string& word2) {
        const int m = ssize(word1);
        const int n = ssize(word2);
        vector<vector<int>> cost(m + 1, vector<int>(n + 1));
        for (int i = 0; i <= m; ++i) {
            cost[i][0] = i;
        }
        for (int j = 0; j <= n; ++j) {
            cost[0][j] = j;
        }
        for (int i = 1; i <= m; ++i) {
            for (int j = 1; j <= n; ++j) {
                if (word1[i - 1] == word2[j - 1]) {
                    cost[i][j] = cost[i - 1][j - 1];
                } else {
                    cost[i][j] = 1 + min({cost[i - 1][j], cost[i][j - 1], cost[i - 1][j - 1]});
                }
            }
        }
        return cost[m][n];
    }
};
