// Idea: test every substring, the longest first.
// Time O(n^3), space O(n).
class Solution {
public:
    string longestPalindrome(const string& s) {
        for (size_t length = s.size(); length > 0; --length) {
            for (size_t start = 0; start + length <= s.size(); ++start) {
                string piece = s.substr(start, length);
                if (equal(piece.begin(), piece.end(), piece.rbegin())) { return piece; }
            }
        }
        return "";
    }
};
