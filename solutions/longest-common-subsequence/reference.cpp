// Idea: for two prefixes, pair their last letters if they are equal, or else drop one of them.
// Time O(m n), space O(m n).
class Solution {
public:
    int longestCommonSubsequence(const string& text1, const string& text2) {
        vector<vector<int>> best(text1.size() + 1, vector<int>(text2.size() + 1));
        for (size_t i = 1; i <= text1.size(); ++i) {
            for (size_t j = 1; j <= text2.size(); ++j) {
                if (text1[i - 1] == text2[j - 1]) { best[i][j] = best[i - 1][j - 1] + 1; }
                else { best[i][j] = max(best[i - 1][j], best[i][j - 1]); }
            }
        }
        return best[text1.size()][text2.size()];
    }
};
