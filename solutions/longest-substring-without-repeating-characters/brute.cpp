// Idea: from each start, read on until a character repeats.
// Time O(n A) for an alphabet of A characters, space O(A).
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int longest = 0;
        for (int start = 0; start < ssize(s); ++start) {
            bitset<128> seen;
            for (int end = start; end < ssize(s) && !seen[s[end]]; ++end) {
                seen.set(s[end]);
                longest = max(longest, end - start + 1);
            }
        }
        return longest;
    }
};
