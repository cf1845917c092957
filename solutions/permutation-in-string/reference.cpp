// Idea: slide a window as long as s1 along s2, and compare its letter counts with those of s1.
// Time O(m + n), space O(1) for a fixed alphabet.
class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        array<int, 26> wanted{};
        array<int, 26> window{};
        for (const char letter : s1) {
            ++wanted[letter - 'a'];
        }
        const int length = ssize(s1);
        for (int end = 0; end < ssize(s2); ++end) {
            ++window[s2[end] - 'a'];
            if (end >= length) {
                --window[s2[end - length] - 'a'];
            }
            if (window == wanted) {
                return true;
            }
        }
        return false;
    }
};
