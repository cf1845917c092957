// Idea: a part must reach the last copy of each of its letters, so cut as soon as it has.
// Time O(n), space O(1).
class Solution {
public:
    vector<int> partitionLabels(string s) {
        array<int, 26> last{};
        for (int i = 0; i < ssize(s); ++i) {
            last[s[i] - 'a'] = i;
        }
        vector<int> sizes;
        int start = 0;
        int end = 0;
        for (int i = 0; i < ssize(s); ++i) {
            end = max(end, last[s[i] - 'a']);
            if (i == end) {
                sizes.push_back(end - start + 1);
                start = i + 1;
            }
        }
        return sizes;
    }
};
