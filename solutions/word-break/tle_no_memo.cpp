// Mistake: a position that failed is not remembered, so it is searched again and again.
class Solution {
public:
    bool wordBreak(const string& s, vector<string>& wordDict, size_t start = 0) {
        for (const string& word : wordDict) {
            if (s.compare(start, word.size(), word) == 0 &&
                wordBreak(s, wordDict, start + word.size())) {
                return true;
            }
        }
        return start == s.size();
    }
};
