// Idea: write from the left, and only ever a parenthesis after which the string can still balance.
// Time O(4^n / sqrt(n)), space O(n) besides the answer.
class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> balanced;
        string text;

        function<void(int, int)> extend = [&](int opened, int closed) {
            if (closed == n) {
                balanced.push_back(text);
                return;
            }
            if (opened < n) {
                text.push_back('(');
                extend(opened + 1, closed);
                text.pop_back();
            }
            if (closed < opened) {
                text.push_back(')');
                extend(opened, closed + 1);
                text.pop_back();
            }
        };
        extend(0, 0);
        return balanced;
    }
};
