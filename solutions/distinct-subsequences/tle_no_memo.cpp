// Mistake: no result is remembered, so the ways and the dead ends are visited one by one.
class Solution {
public:
    int numDistinct(string_view s, string_view t) {
        if (t.empty()) {
            return 1;
        }
        if (s.size() < t.size()) {
            return 0;
        }
        const int using_it = s[0] == t[0] ? numDistinct(s.substr(1), t.substr(1)) : 0;
        return numDistinct(s.substr(1), t) + using_it;
    }
};
