// Mistake: it tries all three choices for each star, and does not remember what has failed.
class Solution {
public:
    bool checkValidString(const string& s, int at = 0, int depth = 0) {
        if (depth < 0 || at == ssize(s)) {
            return depth == 0;
        }
        return (s[at] != ')' && checkValidString(s, at + 1, depth + 1)) ||
               (s[at] != '(' && checkValidString(s, at + 1, depth - 1)) ||
               (s[at] == '*' && checkValidString(s, at + 1, depth));
    }
};
