// Idea: compare every substring with its reverse.
// Time O(n^3), space O(1).
class Solution {
public:
    int countSubstrings(const string& s) {
        int count = 0;
        for (size_t start = 0; start < s.size(); ++start) {
            for (size_t length = 1; start + length <= s.size(); ++length) {
                const string_view piece = string_view(s).substr(start, length);
                if (equal(piece.begin(), piece.end(), piece.rbegin())) { ++count; }
            }
        }
        return count;
    }
};
