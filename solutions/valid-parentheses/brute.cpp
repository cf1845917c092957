// Idea: erase a pair with nothing inside, again and again; a balanced string vanishes.
// Time O(n^2), space O(1).
class Solution {
public:
    bool isValid(string s) {
        while (!s.empty()) {
            const auto place = ranges::adjacent_find(s, [](char left, char right) {
                return (left == '(' && right == ')') || (left == '[' && right == ']') ||
                       (left == '{' && right == '}');
            });
            if (place == s.end()) {
                return false;
            }
            s.erase(place, place + 2);
        }
        return true;
    }
};
