// Mistake: it searches afresh from every start.
class Solution {
public:
    string minWindow(string s, string t) {
        unordered_map<char, int> wanted;
        for (const char letter : t) {
            ++wanted[letter];
        }
        string best;
        for (int start = 0; start < ssize(s); ++start) {
            auto needed = wanted;
            int missing = ssize(t);
            int end = start;
            for (; end < ssize(s) && missing > 0; ++end) {
                missing -= needed[s[end]]-- > 0;
            }
            if (missing == 0 && (best.empty() || end - start < ssize(best))) {
                best = s.substr(start, end - start);
            }
        }
        return best;
    }
};
