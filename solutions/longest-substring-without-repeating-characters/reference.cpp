// Idea: slide a window with no repeat; its start jumps past the new character's last occurrence.
// Time O(n), space O(1) for a fixed alphabet.
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        array<int, 128> after_last{};
        int start = 0;
        int longest = 0;
        for (int end = 0; end < ssize(s); ++end) {
            const unsigned char character = s[end];
            start = max(start, after_last[character]);
            after_last[character] = end + 1;
            longest = max(longest, end - start + 1);
        }
        return longest;
    }
};
