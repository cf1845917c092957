// Idea: each letter of s extends the ways to find every prefix of t that needs this letter next.
// Time O(m n), space O(n).
class Solution {
public:
    int numDistinct(const string& s, const string& t) {
        // Counts that never go into the answer may pass even 64 bits. Unsigned ones wrap safely.
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (const char letter : s) {
            for (size_t j = t.size(); j > 0; --j) {
                if (t[j - 1] == letter) {
                    ways[j] += ways[j - 1];
                }
            }
        }
        return ways[t.size()];
    }
};
