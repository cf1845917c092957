// Idea: every palindrome grows from a centre, which is a character or the gap after one.
// Time O(n^2), space O(1) besides the result.
class Solution {
public:
    string longestPalindrome(const string& s) {
        int best_start = 0;
        int best_length = 0;
        for (int centre = 0; centre < ssize(s); ++centre) {
            for (int right : {centre, centre + 1}) {
                int left = centre;
                while (left >= 0 && right < ssize(s) && s[left] == s[right]) {
                    --left;
                    ++right;
                }
                if (const int length = right - left - 1; length > best_length) {
                    best_start = left + 1;
                    best_length = length;
                }
            }
        }
        return s.substr(best_start, best_length);
    }
};
