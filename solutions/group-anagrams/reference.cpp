// Idea: anagrams are equal once their letters are sorted, so the sorted string names the group.
// Time O(n L log L) for n strings of at most L letters, space O(n L).
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> groups;
        unordered_map<string, size_t> index_of;
        for (const string& text : strs) {
            string key = text;
            ranges::sort(key);
            const auto [entry, is_new] = index_of.try_emplace(key, groups.size());
            if (is_new) {
                groups.emplace_back();
            }
            groups[entry->second].push_back(text);
        }
        return groups;
    }
};
