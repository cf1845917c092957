// Mistake: after a match it goes back to the next start, and reads the whole pattern again.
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
                i -= m - 1;
                matched = 0;
            }
        }
        return starts;
    }
};
