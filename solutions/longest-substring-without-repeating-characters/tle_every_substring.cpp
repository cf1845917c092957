// Mistake: it builds a set for every substring, and goes on even after a repeat.
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int longest = 0;
        for (int start = 0; start < ssize(s); ++start) {
            for (int end = start + 1; end <= ssize(s); ++end) {
                const set<char> characters(s.begin() + start, s.begin() + end);
                if (ssize(characters) == end - start) {
                    longest = max(longest, end - start);
                }
            }
        }
        return longest;
    }
};
