// Idea: grow outwards from every character and every gap; each matching pair is one palindrome.
// Time O(n^2), space O(1).
class Solution {
public:
    int countSubstrings(const string& s) {
        int count = 0;
        for (int centre = 0; centre < ssize(s); ++centre) {
            for (int right : {centre, centre + 1}) {
                int left = centre;
                while (left >= 0 && right < ssize(s) && s[left] == s[right]) {
                    ++count;
                    --left;
                    ++right;
                }
            }
        }
        return count;
    }
};
