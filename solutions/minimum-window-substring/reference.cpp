// Idea: move the end on until the window covers t, then move the start on until it no longer does.
// Time O(m + n), space O(1) for a fixed alphabet.
class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> needed{};  // Negative for a letter that the window has to spare.
        for (const unsigned char letter : t) {
            ++needed[letter];
        }
        int missing = ssize(t);
        string_view best;
        int start = 0;
        for (int end = 0; end < ssize(s); ++end) {
            const unsigned char entering = s[end];
            if (--needed[entering] >= 0) {
                --missing;
            }
            while (missing == 0) {
                const string_view window = string_view(s).substr(start, end - start + 1);
                if (best.empty() || window.size() < best.size()) {
                    best = window;
                }
                const unsigned char leaving = s[start];
                if (++needed[leaving] > 0) {
                    ++missing;
                }
                ++start;
            }
        }
        return string(best);
    }
};
