// Idea: read every number of 2n bits as a string of parentheses, and keep the balanced ones.
// Time O(n * 4^n), space O(n) besides the answer.
class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> balanced;
        for (int bits = 0; bits < 1 << (2 * n); ++bits) {
            string text;
            int depth = 0;
            for (int bit = 2 * n - 1; bit >= 0 && depth >= 0; --bit) {
                const bool closing = (bits >> bit & 1) == 1;
                text += closing ? ')' : '(';
                depth += closing ? -1 : 1;
            }
            if (depth == 0) {
                balanced.push_back(text);
            }
        }
        return balanced;
    }
};
