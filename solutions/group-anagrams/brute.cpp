// Idea: count each string's letters, and try every group so far for the same counts.
// Time O(n L + n^2) for n strings of at most L letters, space O(n L).
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> groups;
        vector<array<int, 26>> counts_of;
        for (const string& text : strs) {
            array<int, 26> counts{};
            for (const char letter : text) {
                ++counts[letter - 'a'];
            }
            const auto group = ranges::find(counts_of, counts) - counts_of.begin();
            if (group == ssize(groups)) {
                groups.emplace_back();
                counts_of.push_back(counts);
            }
            groups[group].push_back(text);
        }
        return groups;
    }
};
