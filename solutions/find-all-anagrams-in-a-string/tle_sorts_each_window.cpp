// Mistake: each substring is copied and sorted, though it differs from the last by one letter.
class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        ranges::sort(p);
        vector<int> starts;
        for (int start = 0; start + ssize(p) <= ssize(s); ++start) {
            string window = s.substr(start, p.size());
            ranges::sort(window);
            if (window == p) {
                starts.push_back(start);
            }
        }
        return starts;
    }
};
