// Idea: two strings are anagrams exactly when each letter occurs equally often in both.
// Time O(n), space O(1).
class Solution {
public:
    bool isAnagram(string s, string t) { return letter_counts(s) == letter_counts(t); }

private:
    static array<int, 26> letter_counts(const string& text) {
        array<int, 26> counts{};
        for (const char letter : text) {
            ++counts[letter - 'a'];
        }
        return counts;
    }
};
