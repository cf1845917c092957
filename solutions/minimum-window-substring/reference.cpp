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
        int best_start = 0;
        int best_length = 0;
        int start = 0;
        for (int end = 0; end < ssize(s); ++end) {
            const unsigned char entering = s[end];
            if (--needed[entering] >= 0) {
                --missing;
            }
            while (missing == 0) {
                if (best_length == 0 || end - start + 1 < best_length) {
                    best_start = start;
                    best_length = end - start + 1;
                }
                const unsigned char leaving = s[start];
                if (++needed[leaving] > 0) {
                    ++missing;
                }
                ++start;
            }
        }
        return s.substr(best_start, best_length);
    }
};
