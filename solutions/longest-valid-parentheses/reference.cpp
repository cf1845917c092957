// Idea: unmatched brackets cut the string into balanced pieces, so keep their indices on a stack.
// Time O(n), space O(n).
class Solution {
public:
    int longestValidParentheses(string s) {
        // The -1 is a cut just before the string, and is never popped.
        vector<int> unmatched{-1};
        int best = 0;
        for (int end = 0; end < ssize(s); ++end) {
            const int top = unmatched.back();
            if (s[end] == ')' && top >= 0 && s[top] == '(') {
                unmatched.pop_back();
                best = max(best, end - unmatched.back());
            } else {
                unmatched.push_back(end);
            }
        }
        return best;
    }
};
