// Mistake: it grows a new window from every start, and scans the counts at each step.
class Solution {
public:
    int characterReplacement(string s, int k) {
        int longest = 0;
        for (int start = 0; start < ssize(s); ++start) {
            array<int, 26> counts{};
            for (int end = start; end < ssize(s); ++end) {
                ++counts[s[end] - 'A'];
                if (end - start + 1 - ranges::max(counts) > k) {
                    break;
                }
                longest = max(longest, end - start + 1);
            }
        }
        return longest;
    }
};
