// Mistake: each string is tested against every group so far, and each test sorts both strings.
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> groups;
        for (const string& text : strs) {
            const auto group = ranges::find_if(
                groups, [&](const vector<string>& each) { return are_anagrams(each[0], text); });
            if (group == groups.end()) {
                groups.push_back({text});
            } else {
                group->push_back(text);
            }
        }
        return groups;
    }

private:
    static bool are_anagrams(string first, string second) {
        ranges::sort(first);
        ranges::sort(second);
        return first == second;
    }
};
