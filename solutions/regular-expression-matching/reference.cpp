// Idea: for two prefixes, a final starred item takes nothing, or takes the last letter and stays.
// Time O(m n), space O(m n).
class Solution {
public:
    bool isMatch(const string& s, const string& p) {
        const auto fits = [&](size_t i, char symbol) {
            return i > 0 && (symbol == '.' || symbol == s[i - 1]);
        };
        vector<vector<bool>> matches(s.size() + 1, vector<bool>(p.size() + 1));
        matches[0][0] = true;
        for (size_t i = 0; i <= s.size(); ++i) {
            for (size_t j = 1; j <= p.size(); ++j) {
                if (p[j - 1] == '*') {
                    const bool no_copies = matches[i][j - 2];
                    const bool one_more = fits(i, p[j - 2]) && matches[i - 1][j];
                    matches[i][j] = no_copies || one_more;
                } else {
                    matches[i][j] = fits(i, p[j - 1]) && matches[i - 1][j - 1];
                }
            }
        }
        return matches[s.size()][p.size()];
    }
};
