// Idea: for each letter of s, cross out one equal letter of t.
// Time O(n^2), space O(1).
class Solution {
public:
    bool isAnagram(string s, string t) {
        for (const char letter : s) {
            const size_t place = t.find(letter);
            if (place == string::npos) {
                return false;
            }
            t.erase(place, 1);
        }
        return t.empty();
    }
};
