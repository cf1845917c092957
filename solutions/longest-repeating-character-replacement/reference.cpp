// Idea: a window needs its length minus its highest letter count in changes. Only a higher count
// than ever can lengthen the answer, so the window grows or slides, and never shrinks.
// Time O(n), space O(1).
class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int highest = 0;
        int start = 0;
        for (int end = 0; end < ssize(s); ++end) {
            highest = max(highest, ++counts[s[end] - 'A']);
            if (end - start + 1 - highest > k) {
                --counts[s[start] - 'A'];
                ++start;
            }
        }
        return ssize(s) - start;
    }
};
