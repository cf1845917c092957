// Idea: slide a window as long as p along s, and compare its letter counts with those of p.
// Time O(n + m), space O(1) apart from the answer.
class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        array<int, 26> wanted{};
        array<int, 26> window{};
        for (const char letter : p) {
            ++wanted[letter - 'a'];
        }
        const int length = ssize(p);
        vector<int> starts;
        for (int end = 0; end < ssize(s); ++end) {
            ++window[s[end] - 'a'];
            if (end >= length) {
                --window[s[end - length] - 'a'];
            }
            if (window == wanted) {
                starts.push_back(end - length + 1);
            }
        }
        return starts;
    }
};
