// Idea: two prefixes make a prefix of s3 if one of them gives its last letter and the rest works.
// Time O(m n), space O(m n).
class Solution {
public:
    bool isInterleave(const string& s1, const string& s2, const string& s3) {
        if (s1.size() + s2.size() != s3.size()) {
            return false;
        }
        vector<vector<bool>> can(s1.size() + 1, vector<bool>(s2.size() + 1));
        for (size_t i = 0; i <= s1.size(); ++i) {
            for (size_t j = 0; j <= s2.size(); ++j) {
                const bool from_s1 = i > 0 && can[i - 1][j] && s1[i - 1] == s3[i + j - 1];
                const bool from_s2 = j > 0 && can[i][j - 1] && s2[j - 1] == s3[i + j - 1];
                can[i][j] = i + j == 0 || from_s1 || from_s2;
            }
        }
        return can[s1.size()][s2.size()];
    }
};
