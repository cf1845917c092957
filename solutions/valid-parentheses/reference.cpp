// Idea: brackets close in the reverse order of opening, so stack the closing ones that are awaited.
// Time O(n), space O(n).
class Solution {
public:
    bool isValid(string s) {
        stack<char> awaited;
        for (const char bracket : s) {
            if (bracket == '(') {
                awaited.push(')');
            } else if (bracket == '[') {
                awaited.push(']');
            } else if (bracket == '{') {
                awaited.push('}');
            } else if (!awaited.empty() && awaited.top() == bracket) {
                awaited.pop();
            } else {
                return false;
            }
        }
        return awaited.empty();
    }
};
