// Mistake: no result is remembered, so each pair of suffixes is solved again and again.
class Solution {
public:
    int minDistance(string_view word1, string_view word2) {
        if (word1.empty() || word2.empty()) {
            return word1.size() + word2.size();
        }
        const int paired = minDistance(word1.substr(1), word2.substr(1));
        if (word1[0] == word2[0]) {
            return paired;
        }
        const int deleted = minDistance(word1.substr(1), word2);
        const int inserted = minDistance(word1, word2.substr(1));
        return 1 + min({paired, deleted, inserted});
    }
};
