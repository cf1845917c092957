// Idea: a prefix that can be split, followed by a word, is another prefix that can be split.
// Time O(n k L) for k words of at most L letters, space O(n).
class Solution {
public:
    bool wordBreak(const string& s, vector<string>& wordDict) {
        vector<bool> splits(s.size() + 1);
        splits[0] = true;
        for (size_t start = 0; start < s.size(); ++start) {
            if (!splits[start]) {
                continue;
            }
            for (const string& word : wordDict) {
                if (s.compare(start, word.size(), word) == 0) {
                    splits[start + word.size()] = true;
                }
            }
        }
        return splits[s.size()];
    }
};
