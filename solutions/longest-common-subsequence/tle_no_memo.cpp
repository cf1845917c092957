// Mistake: no result is remembered, so each pair of suffixes is solved again and again.
class Solution {
public:
    int longestCommonSubsequence(string_view text1, string_view text2) {
        if (text1.empty() || text2.empty()) { return 0; }
        if (text1[0] == text2[0]) { return 1 + longestCommonSubsequence(text1.substr(1), text2.substr(1)); }
        return max(longestCommonSubsequence(text1.substr(1), text2), longestCommonSubsequence(text1, text2.substr(1)));
    }
};
