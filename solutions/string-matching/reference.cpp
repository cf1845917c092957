// Idea: the KMP algorithm. border[i] is the length of the longest proper prefix of pattern[0..i]
// that is also its suffix. When a match cannot go on, keep only that part of it, and read on.
// Time O(n + m) for a text of n letters and a pattern of m, space O(m) besides the answer.
class Solution {
public:
    vector<int> findAll(string text, string pattern) {
        const int m = ssize(pattern);
        vector<int> border(m);
        int matched = 0;
        for (int i = 1; i < m; ++i) {
            while (matched > 0 && pattern[i] != pattern[matched]) {
                matched = border[matched - 1];
            }
            if (pattern[i] == pattern[matched]) {
                ++matched;
            }
            border[i] = matched;
        }
        vector<int> starts;
        matched = 0;
        for (int i = 0; i < ssize(text); ++i) {
            while (matched > 0 && text[i] != pattern[matched]) {
                matched = border[matched - 1];
            }
            if (text[i] == pattern[matched]) {
                ++matched;
            }
            if (matched == m) {
                starts.push_back(i - m + 1);
                matched = border[m - 1];
            }
        }
        return starts;
    }
};
