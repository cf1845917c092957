// Mistake: no count is remembered, so every decoding is followed to its end.
class Solution {
public:
    int numDecodings(string s) {
        if (s.empty()) { return 1; }
        if (s[0] == '0') { return 0; }
        int ways = numDecodings(s.substr(1));
        if (s.size() >= 2 && stoi(s.substr(0, 2)) <= 26) { ways += numDecodings(s.substr(2)); }
        return ways;
    }
};
